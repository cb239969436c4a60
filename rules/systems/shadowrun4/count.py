"""What the countdown stores, and the turns that follow from it. Nothing here changes the fight."""

from collections.abc import Iterator

from rules.model.state import Number, Record, Timer, Turn
from rules.parts.shadowrun.fourth import Runner
from rules.parts.shadowrun.open_turns import EXTRA, REGULAR, OpenTurn, OpenTurns, open_turns
from rules.play.game import Game
from rules.play.turns import TIMER

TURN = 10  # what a turn takes off the score


class Fuse(Record):
    """Where a timer stands in the count."""

    score: Number
    next_at: Number
    first: bool = False  # its next tick comes before every turn of this round


class Count(OpenTurns, tag="count"):
    fuses: dict[int, Fuse] = {}  # by timer


def rank(game: Game[Runner], turn: Turn) -> tuple[float, ...]:
    """The highest goes first. Combatants win ties against timers."""
    if turn.kind == TIMER:
        return float("inf") if turn.at is None else turn.at, 0, -turn.who_id
    who = game.by_id[turn.who_id]
    return turn.at or 0, 1, who.fixed_score is None, who.attribute, who.reaction or 0, who.edge, who.roll_off, -who.id


def turns_to_come(game: Game[Runner], who: Runner, without: OpenTurn | None = None) -> Iterator[Turn]:
    """Her turns in this round, besides any that has begun, and besides the turn `without`."""
    if who.out or who.score is None:
        return
    taken = [turn.kind for turn in open_turns(game) if turn.who_id == who.id and (turn.begun or turn is without)]
    if game.fight.round == 0:
        if not who.spent and REGULAR not in taken:
            yield Turn(who.id, who.score)
        return
    if not who.spent:
        for at in range(who.score - TURN if REGULAR in taken else who.score, 0, -TURN):
            yield Turn(who.id, at)
    if who.extra_turn == "bought" and EXTRA not in taken:
        yield Turn(who.id, 1, EXTRA)


def ticks_to_come(game: Game, timer: Timer) -> list[Turn]:
    if game.fight.round == 0:
        return []
    fuse = game.stored(Count).fuses[timer.id]
    numbers: list[int | None] = [None] if fuse.first else []
    numbers += range(fuse.next_at, -1, -TURN)[: timer.ticks]
    return [Turn(timer.id, at, TIMER) for at in numbers[: timer.ticks]]


def next_turns(game: Game[Runner]) -> list[Turn]:
    """Each combatant's first turn that has not begun, in no order."""
    opened = {turn.who_id for turn in open_turns(game)}
    turns = []
    for who in game.fight.combatants:
        if not who.spent and not who.out and who.score and who.score > 0 and who.id not in opened:
            turns.append(Turn(who.id, who.score))  # nearly everyone, so it pays not to ask `turns_to_come`
        elif (not who.spent or who.extra_turn) and (turn := next(turns_to_come(game, who), None)):
            turns.append(turn)
    return turns
