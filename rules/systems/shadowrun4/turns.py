"""Turns of the countdown coming up, beginning and being paid for."""

from rules.model import limits
from rules.model.state import Turn
from rules.play.game import Game
from rules.play.turns import JUMP_IN, leave_turn, lose_hold
from rules.systems.shadowrun4.count import (
    EXTRA,
    REGULAR,
    TURN,
    OpenTurn,
    is_surprise_round,
    open_turn_of,
    open_turns,
    turns_to_come,
)
from rules.systems.shadowrun4.runner import Runner


def come_up(game: Game[Runner], who: Runner, turn: Turn) -> OpenTurn:
    """A turn brings a free action, and ends a hold."""
    opened = OpenTurn(who.id, turn.at, turn.kind, had_hold=who.holding, had_free=who.free)
    if not who.untasked:  # a spirit that waits for a task holds again at once
        lose_hold(game, who, "as their next turn has come")
    who.holding, who.free, who.free_used_early = False, not who.free_used_early, False
    return opened


def displace(game: Game[Runner], turn: OpenTurn) -> None:
    """She has lost and gained nothing. If she used a free action meanwhile, it was the first that she had."""
    who = game.who.get(turn.who)
    if who is None:
        return
    who.free_used_early = not who.free and not turn.had_free
    who.holding, who.free = turn.had_hold, who.free and turn.had_free


def begin_turn(game: Game[Runner], who: Runner) -> OpenTurn:
    turn = open_turn_of(game, who)
    if turn is None:  # in a block, she moves ahead of the turn that leads it
        turn = come_up(game, who, next(turns_to_come(game, who)))
        open_turns(game).append(turn)
    _begin(game, turn)
    return turn


def _begin(game: Game[Runner], turn: OpenTurn) -> None:
    """Full defense, and the count of defenses, last until now: she may have had attacks to answer as it came up."""
    who = game.who.get(turn.who)
    if who and not turn.begun and turn.kind != JUMP_IN:
        who.full_defense, who.defenses = False, 0
    turn.begun = True


def cut_in(game: Game[Runner], turn: OpenTurn) -> None:
    turns = open_turns(game)
    if turns:
        _begin(game, turns[0])
    _begin(game, turn)
    turns.insert(0, turn)


def end_turn(game: Game[Runner], who: Runner) -> None:
    turn = begin_turn(game, who)
    open_turns(game).remove(turn)
    if turn.kind == EXTRA:
        who.extra_turn = "gone"
    elif turn.kind == REGULAR and is_surprise_round(game):
        who.spent = True
    elif turn.kind == REGULAR:
        shift_score(game, who, -TURN)


def keep_turn(game: Game[Runner], who: Runner) -> None:
    end_turn(game, who)
    leave_turn(who)
    who.holding = True


def shift_score(game: Game[Runner], who: Runner, change: int) -> None:
    """A turn that has begun follows her score. Otherwise, at 0 or less she is spent for the round."""
    if who.score is None:
        return
    who.score = min(who.score + change, limits.SCORE)  # capped, as it sets the number of turns
    turn = next((turn for turn in open_turns(game) if turn.who == who.id and turn.kind == REGULAR), None)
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
