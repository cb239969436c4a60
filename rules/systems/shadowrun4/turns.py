"""Paying for the countdown's turns."""

from rules.model import limits
from rules.parts.shadowrun.fourth import Runner
from rules.parts.shadowrun.open_turns import EXTRA, REGULAR, open_turns
from rules.parts.shadowrun.scores import is_surprise_round
from rules.play.game import Game
from rules.systems.shadowrun4.count import TURN, turns_to_come


def shift_score(game: Game[Runner], who: Runner, change: int) -> None:
    """A turn that has begun follows her score. Otherwise, at 0 or less she is spent for the round."""
    if who.score is None:
        return
    who.score = min(who.score + change, limits.SCORE)  # capped, as it sets the number of turns
    turn = next((turn for turn in open_turns(game) if turn.who_id == who.id and turn.kind == REGULAR), None)
    if turn:
        turn.at = who.score
    if who.score <= 0 and not is_surprise_round(game) and not (turn and turn.begun):
        who.spent = True


def borrow_turn(game: Game[Runner], who: Runner) -> str:
    """Pay for a move out of turn with her next turn, and say how."""
    turn = None if is_surprise_round(game) else next(turns_to_come(game, who), None)
    if turn is None:
        who.debt += TURN
        return "10 off the next roll"
    if turn.kind == EXTRA:
        who.extra_turn = "gone"
        return "the extra turn"
    shift_score(game, who, -TURN)
    return "10 off the score"
