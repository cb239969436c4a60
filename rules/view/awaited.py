"""The top row of the GM's console: what the fight waits for from the GM."""

from rules.model.offers import Offer, handle
from rules.model.refusal import objection
from rules.model.state import Subject
from rules.moves import command_for
from rules.moves.attack import Attack
from rules.moves.defend import Defend, answer_offers, targets_asked
from rules.moves.more import More, awaited_offers
from rules.moves.queue_form import QueueForm
from rules.moves.turn import Act
from rules.moves.undo import Undo
from rules.play.game import Game
from rules.play.naming import roll_call
from rules.play.picks import write_pick
from rules.view.board import Board

_HAVE_THEIR_OWN_PLACE = {Attack.key, QueueForm.key, More.key, Undo.key}


def awaited_of_gm(game: Game, board: Board, picked: list[Subject]) -> list[Offer]:
    """The most pressing first: an NPC's answer, then its turn, then whatever else on the board a GM can press."""
    asked = sorted(targets_asked(game), key=lambda who: who not in picked)
    named = [*(answer_offers(game, asked[0]) if asked else ()), *awaited_offers(game)]
    offers = [_for_all_picked(game, offer, picked) for offer in named]
    is_awaited = board.phase == "setup" or any(game.viewer.seat in prompt.seats for prompt in board.prompts)
    for offer in sorted(board.buttons, key=lambda offer: not offer.main):
        if _would_work(game, offer):
            offers.append(offer._replace(main=offer.main and is_awaited))
    distinct: dict[object, Offer] = {}
    for offer in offers:
        if offer.command not in _HAVE_THEIR_OWN_PLACE:
            distinct.setdefault((offer.command, offer.how, offer.values[1:]), offer)
    return list(distinct.values())


def _for_all_picked(game: Game, offer: Offer, picked: list[Subject]) -> Offer:
    """If it ends a turn or answers an attack for one of several who are picked, it does so for each of them."""
    is_for_one_of_them = any(offer.values[:1] == (handle(subject.name),) for subject in picked)
    if len(picked) < 2 or not is_for_one_of_them or offer.how != "play" or offer.command not in (Act.key, Defend.key):
        return offer
    label = f"{offer.label.partition(':')[0]}: {roll_call(subject.name for subject in picked)}"
    return offer._replace(label=label, values=(write_pick(game, picked), *offer.values[1:]))


def _would_work(game: Game, offer: Offer) -> bool:
    if offer.command in _HAVE_THEIR_OWN_PLACE:
        return False
    command = command_for(offer)
    return not objection({"play": command.check, "menu": command.menu, "form": command.form}[offer.how], game)
