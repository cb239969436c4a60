"""Moves posted ahead."""

from functools import partial

from rules.commands import ClearQueue, Move, Queue
from rules.model import limits
from rules.model.refusal import Checked, NotYet, Refusal, objection
from rules.model.text import clean, quoted
from rules.moves.turns import attempt, offer_to_holders
from rules.moves.whose import each, movers, own
from rules.names import find_owned
from rules.offer import Offer
from rules.pace import reactions
from rules.state import Combatant, Queued, Subject
from rules.system import AnySystem


def queue(game: AnySystem, command: Queue) -> None:
    words, note = clean(command.words, "An action", limits.WORDS), clean(command.note, "A note", limits.NOTE)
    check = partial(attempt_queue, game, move=Queued(command.verb, words, note))
    each(game, movers(game, command.name, check, Offer("" if note else "queue", f"queue {command.verb}", words)), check)
    game.discreet = True


def attempt_queue(game: AnySystem, who: Subject, move: Queued) -> Checked:
    if not isinstance(who, Combatant):
        raise Refusal(f"{who.name} is a timer, and waits for the GM's /act. Name a combatant.")
    if move.verb == "act" and not game.ends_turn(move.words):
        raise Refusal(
            f"Only an action that ends the turn can be queued, and {quoted(move.words)} is none. Try it without."
        )
    refusal = objection(attempt(game, who, Move(move.verb, words=move.words)))
    if refusal and not isinstance(refusal, NotYet):
        raise refusal
    yield
    who.queued = Queued(move.verb, move.words, move.note)
    game.confide(who, f"Queued for {who.name}'s next turn: {describe_queued(move)}. /queue clear takes it back.")


def describe_queued(move: Queued) -> str:
    text = " ".join(filter(None, [move.verb, move.words, move.note and f"({move.note})"]))
    return f"will be dropped, after a hit or an effect: {text}" if move.spoiled else text


def clear_queue(game: AnySystem, command: ClearQueue) -> None:
    asked = find_owned(game, command.name) if command.name.strip() else own(game)
    queued = [who for who in asked if who.queued_moves]
    if not queued:
        raise Refusal("No move is queued. /queue act or /queue hold sets one.")
    game.discreet = True
    for who in queued:
        who.clear_queue()
        game.confide(who, f"{who.name}'s queued move is cleared.")


def play_queued(game: AnySystem) -> bool:
    """Play or drop one move whose time has come."""
    for who in game.up() if game.fight.phase == "acting" else ():
        if not isinstance(who, Combatant):
            continue
        if who.intent and (pending := who.intent.pending) and (pending.spoiled or not reactions.blockers(game, who)):
            who.intent.pending, who.intent.closed = None, not pending.spoiled
            _play(game, who, pending)
            return True
        if (queued := who.queued) and not reactions.blockers(game, who):
            who.queued = None
            _play(game, who, queued)
            return True
    return False


def _play(game: AnySystem, who: Combatant, queued: Queued) -> None:
    game.dequeued.append(who.id)
    move = attempt(game, who, Move(queued.verb, words=queued.words, note=queued.note))
    reason = f"{who.name} was hurt or given an effect since." if queued.spoiled else objection(move)
    if reason:
        game.confide(who, f"{who.name}'s queued move was dropped: {reason}")
        if not who.hidden and not reactions.is_absent(game, who):  # even if a window still keeps her waiting
            game.called.update(game.players(who))
    elif queued.verb == "hold" or not offer_to_holders(game, who, queued):
        next(move, None)
