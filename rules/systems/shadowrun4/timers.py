"""Timers in the countdown. One has a score of its own, and ticks there and at every 10 lower."""

from rules.model.state import Timer
from rules.play.game import Game
from rules.systems.shadowrun4.count import TURN, Count


def start_round(game: Game) -> None:
    """A tick below 0 comes first in the next round, and then the timer starts again from its own score."""
    for fuse in game.stored(Count).fuses.values():
        if fuse.next_at < 0:
            fuse.first, fuse.next_at = True, fuse.score


def note_tick(game: Game, timer: Timer) -> None:
    fuse = game.stored(Count).fuses[timer.id]
    if fuse.first:
        fuse.first = False
    else:
        fuse.next_at -= TURN


def describe(game: Game, timer: Timer) -> str:
    fuse = game.stored(Count).fuses[timer.id]
    if not fuse.first and fuse.next_at >= 0:
        when = f"at {fuse.next_at}"
    elif not fuse.first and game.fight.phase == "acting":
        when = "first in the next round"
    else:
        when = "first in the round"
    return f"goes off {when}" if timer.ticks == 1 else f"{timer.ticks} ticks to go, the next {when}"
