"""The top row of the GM's console: what the fight waits for from the GM, and what she can do meanwhile."""

from itertools import islice

from rules.model.offers import Offer
from rules.model.state import Combatant, Subject
from rules.moves import all_commands
from rules.moves.attack import Attack, AttackAgain
from rules.moves.common.together import given_to, naming
from rules.moves.corrections import Edit
from rules.moves.defend import Defend, asked_alike, asked_among, missing_stats, targets_asked, ways_to_answer
from rules.moves.initiative import roll_buttons
from rules.moves.more import More
from rules.moves.queue_form import QueueForm
from rules.moves.turn import Act, Hold, Interrupt, end_label
from rules.moves.undo import Undo
from rules.play import waits
from rules.play.game import Game
from rules.play.names import in_turn_order
from rules.play.picks import write_pick
from rules.play.picture import Picture
from rules.play.rounds import owing
from rules.play.turns import is_own_hidden_turn, who_is_up
from rules.view.board import Board
from rules.view.serving import serving

_HAVE_THEIR_OWN_PLACE = {Attack.key, Defend.key, QueueForm.key, More.key, Undo.key}
_PLACES = {Hold.key: 0, AttackAgain.key: 2}  # a move out of turn comes between them


def awaited_of_gm(game: Game, board: Board, picked: list[Subject]) -> list[Offer]:
    """The most pressing first: an answer to an attack, then a turn, then whatever else a GM can press."""
    picked = in_turn_order(game, picked)
    is_awaited = board.phase == "setup" or any(game.viewer.seat in prompt.seats for prompt in board.prompts)
    distinct: dict[object, Offer] = {}
    buttons = [*_with_no_squeeze(game), *board.buttons]
    for offer in (*_for_her_own(game, buttons), *buttons):
        is_someones_attack = offer.command == Attack.key and any(offer.values)  # unlike the plain Attack below the list
        if offer.command not in _HAVE_THEIR_OWN_PLACE or is_someones_attack:
            distinct.setdefault((offer.command, offer.how, offer.values[1:]), offer)
    offers = _answers(game, picked)
    for offer in sorted(distinct.values(), key=_place):
        if served := serving(game, offer, picked):
            offers.append(served._replace(main=served.main and (is_awaited or served.command == Act.key)))
    return offers


def _with_no_squeeze(game: Game) -> list[Offer]:
    """Every button that the board would have, if it had room for them all."""
    picture = Picture(game, waits.asks(game))
    return [offer for command in all_commands().values() for offer in command.buttons(picture)]


def _place(offer: Offer) -> tuple[bool, int]:
    """The same for a hidden NPC as for any other, so that no button changes places with another."""
    is_out_of_turn = (offer.command, offer.how) == (Interrupt.key, "play")
    return not offer.main, 0 if offer.main else 1 if is_out_of_turn else _PLACES.get(offer.command, 3)


def _for_her_own(game: Game, buttons: list[Offer]) -> list[Offer]:
    """Buttons that the board may lack: it has none for the hidden, and none for a hold that is seldom wanted."""
    offers = roll_buttons() if any(map(game.viewer.plays, owing(game))) else []
    who = next(filter(game.viewer.plays, who_is_up(game)), None)
    if who and game.fight.phase == "acting":
        offers.append(Act().offer(end_label(game.system, who), main=True))
        if not any(offer.command == Hold.key for offer in buttons):
            offers += [hold._replace(values=("", *hold.values[1:])) for hold in islice(Hold.entries_for(game, who), 1)]
    return [*offers, AttackAgain().offer("Again")] if is_own_hidden_turn(game) else offers


def first_to_answer(game: Game, picked: list[Subject]) -> Combatant | None:
    """The first of those whose answer the row has buttons for."""
    return next(iter(asked_among(game, picked) or targets_asked(game)), None)


def _answers(game: Game, picked: list[Subject]) -> list[Offer]:
    """For her, and for the others who are picked and are asked the same. The table's dice are for one alone."""
    who = first_to_answer(game, picked)
    if who is None:
        return []
    alike, offers = asked_alike(game, who, picked), []
    for offer in ways_to_answer(game, who, with_stances=True):
        served = [who] if offer.how == "form" else alike
        is_plain = not picked and not offer.main and offer.how != "play"  # the button before it has named her
        offers.append(given_to(game, offer if is_plain else naming(offer, served), served))
    if missing := missing_stats(game, who):
        lacking = [one for one in alike if missing_stats(game, one) == missing]
        add = Edit(write_pick(game, lacking)).offer("Add the missing stat", "form")
        offers.append(naming(add, lacking) if picked else add)
    return offers
