"""The GM's console: the board with its secrets, a list to pick from, and what can be done with those picked.

It has no move of its own. Each button is another command's offer, with the pick as its name.
"""

from typing import NamedTuple

from msgspec import Struct

from rules.model.offers import MOST_CHOICES, Offer, handle
from rules.model.state import Combatant, Subject
from rules.model.text import clipped
from rules.moves.arrivals import Join
from rules.moves.attack import Attack
from rules.moves.away import Away
from rules.moves.corrections import Edit, Remove
from rules.moves.defend import hidden_targets_asked, what_is_asked
from rules.moves.effects import AddEffect, RemoveEffect
from rules.moves.harm import Damage, Heal
from rules.moves.more import More, is_attack_the_usual_move, likeliest_first, table_offers, with_attack_as_main
from rules.moves.queue_form import QueueForm
from rules.moves.screen import Screen
from rules.moves.sheet import ShowSheet
from rules.moves.undo import Undo
from rules.play.awaited import GM
from rules.play.game import Game
from rules.play.naming import roll_call
from rules.play.picks import write_pick
from rules.play.turns import who_is_up
from rules.view.awaited import awaited_of_gm, first_to_answer
from rules.view.board import Board, build_gms_page
from rules.view.prompts import secret_prompt
from rules.view.rows import initiative_dice

_ROW = 5  # buttons
_MOST_MOVERS = 3
_LONGEST_SHEET = 400  # characters
_TAKE_A_PICK = {kind.key for kind in (Damage, Heal, AddEffect, RemoveEffect, Edit)}
_SELDOM_WANTED = {kind.key for kind in (Damage, Heal, AddEffect, Remove, Join, Away)}  # most have a button too


class Entry(NamedTuple):
    """In the list to pick from."""

    name: str
    handle: str
    notes: list[str]
    is_picked: bool


class Button(NamedTuple):
    offer: Offer
    is_greyed: bool = False  # it has nobody to act on


class Console(Struct):
    screen: Screen  # draws it again as it is
    board: Board
    text: str
    above: list[Button]  # the list to pick from
    entries: list[Entry]
    below: list[list[Button]]
    more: list[Offer]  # it starts with what the top row has no room for


def build_console(game: Game, screen: Screen) -> Console:
    board, listed = build_gms_page(game, screen.page)
    for prompt in board.prompts:
        if prompt.what is GM:
            prompt.text, prompt.hint = secret_prompt(game) or prompt.text, "players see only that you are awaited"
    picked = screen.picked(game)
    notes = {row.name: row.notes for rows in reversed(board.sections.values()) for row in reversed(rows)}
    top, left_over = _top_row(game, board, picked)
    attack = _attack(game, picked)
    if game.fight.phase == "acting" and any(is_attack_the_usual_move(game, who) for who in who_is_up(game)):
        *top, offer = with_attack_as_main([*top, attack.offer])
        attack = attack if attack.is_greyed else Button(offer)
    return Console(
        screen=Screen(write_pick(game, picked), board.page),
        board=board,
        text="\n".join([*_unseen_attackers(game), *_unseen_question(game, board, picked), _describe(game, picked)]),
        above=[Button(offer) for offer in top],
        entries=[Entry(one.name, handle(one.name), notes[one.name], one in picked) for one in listed],
        below=_buttons_for(game, picked, attack),
        more=_more(game, picked, left_over),
    )


def _top_row(game: Game, board: Board, picked: list[Subject]) -> tuple[list[Offer], list[Offer]]:
    """And what it has no room for. Refresh gives way first, as picking someone or turning a page does as much."""
    awaited, always = awaited_of_gm(game, board, picked), [Undo().offer("Undo"), *board.page_buttons]
    refresh, room = Screen(page=board.page).offer("Refresh", "menu"), _ROW - len(always)
    if len(awaited) < room:
        return [*awaited, *always, refresh], []
    return [*awaited[:room], *always], [*awaited[room:], refresh]


def _unseen_attackers(game: Game) -> list[str]:
    """The board's title is the players', and doesn't name them."""
    names = game.system.attack.unseen_attackers(game)
    return [f"{roll_call(names)} attacked from hiding."] if names else []


def _unseen_question(game: Game, board: Board, picked: list[Subject]) -> list[str]:
    """What is asked of a hidden target, unless the title has it. It has the first's, while players wait for the GM."""
    hidden, first = hidden_targets_asked(game), first_to_answer(game, picked)
    if not hidden:
        return []
    asked = first if first and first.hidden else hidden[0]
    is_in_the_title = asked is hidden[0] and any(prompt.what is GM for prompt in board.prompts)
    return [] if is_in_the_title else [what_is_asked(game, asked)]


def _describe(game: Game, picked: list[Subject]) -> str:
    if not picked:
        return "Pick one or several from the list." if game.subjects() else "Nobody is in the fight yet."
    if len(picked) == 1 and isinstance(picked[0], Combatant):
        sheet = clipped(ShowSheet(write_pick(game, picked)).menu(game).text, _LONGEST_SHEET)
        return "\n".join([f"Picked: {sheet}", *(f"Initiative: {dice}" for dice in initiative_dice(picked[0]))])
    return f"Picked: {roll_call(subject.name for subject in picked)}."


def _buttons_for(game: Game, picked: list[Subject], attack: Button) -> list[list[Button]]:
    """Four to a row, which is what a phone has room for."""
    combatants = [who for who in picked if isinstance(who, Combatant)]
    names, with_timers = write_pick(game, combatants), write_pick(game, picked)
    are_out = bool(combatants) and all(who.out for who in combatants)
    are_hidden = bool(picked) and all(subject.hidden for subject in picked)
    return [
        [
            attack,
            Button(Damage(names).offer("Damage", "form"), not names),
            Button(Heal(names).offer("Heal", "form"), not names),
            Button(AddEffect(names).offer("Effect", "form"), not names),
        ],
        [
            Button(QueueForm(names).offer("Queue", "form"), not names),
            Button(Edit(names, out=not are_out).offer("Back in" if are_out else "Out"), not names),
            Button(Edit(with_timers, hidden=not are_hidden).offer("Reveal" if are_hidden else "Hide"), not picked),
            Button(Remove(with_timers).offer("Remove"), not picked),
        ],
    ]


def _attack(game: Game, picked: list[Subject]) -> Button:
    """Those picked attack. But while one of the GM's is up and isn't among them, they are its targets."""
    up = [subject for subject in who_is_up(game) if game.viewer.plays(subject)] if game.fight.phase == "acting" else []
    targets = [who for who in picked if isinstance(who, Combatant)]
    if up and targets and set(up).isdisjoint(picked):
        return Button(Attack(target=write_pick(game, targets)).offer("Attack them", "form"))
    return Button(Attack(write_pick(game, picked)).offer("Attack", "form"), not picked and not up)


def _more(game: Game, picked: list[Subject], left_over: list[Offer]) -> list[Offer]:
    """The other moves of whoever is picked or up, and all that a GM can do at the table."""
    movers = picked[:_MOST_MOVERS] or likeliest_first(game)[:1]
    offers = [*left_over, *(More(handle(one.name)).offer(f"{one.name}'s moves…", "menu") for one in movers)]
    pick = write_pick(game, picked)
    for offer in sorted(table_offers(game), key=lambda offer: offer.command in _SELDOM_WANTED):
        if not (pick and offer.command == Remove.key):  # its form only asks whom, and it has a button
            offers.append(offer._replace(values=(pick,)) if pick and offer.command in _TAKE_A_PICK else offer)
    return list({(offer.command, offer.values, offer.how): offer for offer in offers}.values())[:MOST_CHOICES]
