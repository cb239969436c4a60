"""The top row of the GM's console: what the fight waits for from the GM."""

from itertools import takewhile

from rules.model.offers import Offer, handle
from rules.model.refusal import objection
from rules.model.state import Combatant, Subject
from rules.moves import command_for
from rules.moves.attack import Attack, AttackAgain
from rules.moves.corrections import Edit
from rules.moves.declare import Declare
from rules.moves.defend import Defend, answer_offers, missing_stats, targets_asked
from rules.moves.more import More, awaited_offers
from rules.moves.queue_form import QueueForm
from rules.moves.turn import Act, Hold
from rules.moves.undo import Undo
from rules.play.game import Game
from rules.play.naming import roll_call
from rules.play.picks import write_pick
from rules.play.turns import is_own_hidden_turn
from rules.view.board import Board

_HAVE_THEIR_OWN_PLACE = {Attack.key, QueueForm.key, More.key, Undo.key}


def awaited_of_gm(game: Game, board: Board, picked: list[Subject]) -> list[Offer]:
    """The most pressing first: an NPC's answer, then its turn, then whatever else on the board a GM can press."""
    asked = first_to_answer(game, picked)
    offers = [*(_answers(game, asked) if asked else ()), *awaited_offers(game)]
    is_awaited = board.phase == "setup" or any(game.viewer.seat in prompt.seats for prompt in board.prompts)
    unseen_again = [AttackAgain().offer("Again")] if is_own_hidden_turn(game) else []  # the public board has none
    # A hold comes second, as it does for a hidden NPC, so that no button changes places with another.
    for offer in sorted([*board.buttons, *unseen_again], key=lambda one: (not one.main, one.command != Hold.key)):
        if _would_work(game, offer):
            offers.append(offer._replace(main=offer.main and is_awaited))
    distinct: dict[object, Offer] = {}
    for offer in offers:
        if offer.command not in _HAVE_THEIR_OWN_PLACE:
            distinct.setdefault((offer.command, offer.how, offer.values[1:]), offer)
    return [_for_those_picked(game, offer, picked) for offer in distinct.values()]


def first_to_answer(game: Game, picked: list[Subject]) -> Combatant | None:
    """The NPC whose answer the row has buttons for."""
    return min(targets_asked(game), key=lambda who: who not in picked, default=None)


def _answers(game: Game, who: Combatant) -> list[Offer]:
    offers = answer_offers(game, who)
    if missing_stats(game, who):
        offers.insert(1, Edit(write_pick(game, [who])).offer("Add the missing stat", "form"))
    return offers


def _for_those_picked(game: Game, offer: Offer, picked: list[Subject]) -> Offer:
    """A button that declares, ends or holds a turn, or answers an attack does so for all of those picked who can."""
    if not picked:
        return offer
    if (offer.command, offer.how) == (Declare.key, "menu"):
        pick = write_pick(game, [subject for subject in picked if Declare().may_name(game, subject)])
        return offer._replace(values=(pick,)) if pick else offer
    able: list[Subject] = []
    if offer.command in (Act.key, Hold.key) and offer.how == "play":
        in_order = dict.fromkeys(game.subject(turn.who) for turn in game.order.lineup(game))
        able += takewhile(picked.__contains__, in_order)
    elif (offer.command, offer.how) == (Defend.key, "play"):
        able += [who for who in targets_asked(game) if who in picked]
    named = offer.values[0] if offer.values else ""  # the public board's Hold names nobody, and means whoever is up
    if len(able) < 2 or named not in ("", handle(able[0].name)):
        return offer
    label = f"{offer.label.partition(':')[0]}: {roll_call(subject.name for subject in able)}"
    return offer._replace(label=label, values=(write_pick(game, able), *offer.values[1:]))


def _would_work(game: Game, offer: Offer) -> bool:
    if offer.command in _HAVE_THEIR_OWN_PLACE:
        return False
    command = command_for(offer)
    refusal = objection({"play": command.check, "menu": command.menu, "form": command.form}[offer.how], game)
    if refusal is None:
        return True
    asks_which = len(refusal.instead) > 1 and all(choice.command == offer.command for choice in refusal.instead)
    return asks_which and not offer.main
