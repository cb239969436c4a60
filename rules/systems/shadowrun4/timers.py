"""Timers in the countdown. One has a score of its own, and ticks there and at every 10 lower."""

from rules.model.state import Timer
from rules.play.game import Game
from rules.systems.shadowrun4.count import GO_FIRST, TURN, Count, Fuse, is_surprise_round
from rules.systems.shadowrun4.runner import Runner
from rules.systems.shadowrun4.turns import begin_turn


def light_fuse(game: Game[Runner], timer: Timer, setter: Runner | None, at: int | None) -> None:
    if at is None:
        at = _number_of_the_turn(game, timer, setter) - TURN
    game.stored(Count).fuses[timer.id] = Fuse(score=at, next_at=at)


def _number_of_the_turn(game: Game[Runner], timer: Timer, setter: Runner | None) -> int:
    """The setter's own, if her turn has one; otherwise the count, as those who see the timer may know it."""
    turn = begin_turn(game, setter) if setter else None
    if is_surprise_round(game):
        return 0
    if turn and (own := turn.score_before if turn.kind == GO_FIRST else turn.at) is not None:
        return int(own)
    is_the_gms_secret = timer.hidden and game.viewer.is_gm
    known = (other for other in game.order.upcoming(game) if is_the_gms_secret or not game.subject(other.who).hidden)
    return next((int(other.at) for other in known if other.at is not None), 0)


def start_round(game: Game) -> None:
    """A tick below 0 comes first in the next round, and then the timer starts again from its own score."""
    for fuse in game.stored(Count).fuses.values():
        if fuse.next_at < 0:
            fuse.first, fuse.next_at = True, fuse.score


def tick(game: Game, timer: Timer) -> None:
    fuse = game.stored(Count).fuses[timer.id]
    timer.ticks -= 1
    if fuse.first:
        fuse.first = False
    else:
        fuse.next_at -= TURN
    game.story.tell(timer, "ticks")


def describe(game: Game, timer: Timer) -> str:
    fuse = game.stored(Count).fuses[timer.id]
    if not fuse.first and fuse.next_at >= 0:
        when = f"at {fuse.next_at}"
    elif not fuse.first and game.fight.phase == "acting":
        when = "first in the next round"
    else:
        when = "first in the round"
    return f"goes off {when}" if timer.ticks == 1 else f"{timer.ticks} ticks to go, the next {when}"
