"""Saying whom the fight waits for, and what they should press."""

from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from rules.model.state import Timer
from rules.model.text import listed
from rules.moves.defend import TYPE_THE_DICE, hidden_targets_asked, what_is_asked
from rules.play import waits
from rules.play.awaited import DEFENSE, GM, NEXT_ROUND, REACTION, TURN, Awaited
from rules.play.game import Game
from rules.play.naming import roll_call
from rules.play.people import no_gm_is_here, player_of, present
from rules.play.rounds import owing
from rules.play.turns import current_turn
from rules.play.waits import Ask


class Prompt(Struct):
    what: Awaited
    names: list[str]
    text: str
    hint: str
    seats: list[int]
    addressee: str
    due: float | None
    each: tuple[str, ...] = ()  # a sentence for each of them, if they are asked about different things
    is_news: bool = True  # it was not already awaited before this step


def prompts(game: Game, awaited: list[Ask]) -> list[Prompt]:
    discreet = [] if game.viewer.is_gm else [ask for ask in awaited if ask.is_discreet]
    named = [ask for ask in awaited if not ask.is_discreet] if discreet else awaited
    found = [_prompt(game, list(alike)) for _, alike in groupby(named, key=lambda ask: ask.what)]
    if discreet:
        what = discreet[0].what
        prompt = _prompt(game, [ask for ask in discreet if ask.what is what])
        found.insert(0, replace(prompt, names=[], text=GM.text, hint=what.discreet_hint, each=()))
    return found if game.viewer.is_gm else _calling_the_gm_once(found)


def _calling_the_gm_once(found: list[Prompt]) -> list[Prompt]:
    """Where the GM is asked for something already, a hidden turn needs no "Waiting for the GM" of its own."""
    others = [prompt for prompt in found if prompt.what is not GM]
    hers = next((prompt for prompt in others if prompt.addressee == "GM"), None)
    if hers is None or len(others) == len(found):
        return found
    if hers.names:  # or else it is discreet, and points to More already
        hers.hint += ". Then press More to see what else waits"
    return others


def _prompt(game: Game, asks: list[Ask]) -> Prompt:
    first = asks[0]
    names = list(dict.fromkeys(ask.who.name for ask in asks if ask.who))
    what = first.what
    text, each = _wording(asks) if first.detail or len(names) > 1 else (what.text, ())
    hint = what.hint
    if what is TURN:
        hint = game.system.attack.turn_hint.format(main=game.system.main_label)
    elif what is REACTION:
        hint = hint.format(jump_in=game.system.vocabulary.jump_in)
        players = (game.by_id[ask.who.id] for ask in asks if ask.who and ask.who.owner is not None)
        if any(game.system.attack.check_pass(game, who) for who in players):
            hint += ". A free jump-in comes only after the damage that waits has landed"
    elif what is DEFENSE:
        hint = game.system.attack.early_defense_hint(game, [game.by_id[ask.who.id] for ask in asks if ask.who])
    elif all(ask.needs_dice for ask in asks):
        hint = f"press {TYPE_THE_DICE}, as the bot lacks a stat for the roll"
    elif any(ask.needs_dice for ask in asks):
        hint = f"{hint}, or {TYPE_THE_DICE} when the bot lacks a stat"
    if what is TURN and first.who and len(names) == 1:
        turn = current_turn(game)
        if turn and turn.who_id == first.who.id:
            text = f"is up {game.order.place(game, turn)}."
        if isinstance(first.who, Timer):
            hint = "attack with it or enter what it does, then press Resolve"
        elif why := game.system.attack.why_no_attack(game, game.by_id[first.who.id]):
            hint = f"{first.who.name} {why}. Press {game.system.main_label} when you are done"
    seats = present(game, dict.fromkeys(seat for ask in asks for seat in waits.seats_for(game, ask)))
    due = min(filter(None, (waits.deadline(game, ask) for ask in asks)), default=None)
    if what is NEXT_ROUND and no_gm_is_here(game):
        addressee = "Any player"
    elif all(ask.who is None or player_of(game, ask.who) is None for ask in asks):
        addressee = "GM"
    else:
        addressee = f"{names[0]}'s player" if len(names) == 1 else "Each of you"
    return Prompt(what, names, text, hint, seats, addressee, due, each)


def _wording(asks: list[Ask]) -> tuple[str, tuple[str, ...]]:
    """The words for all of them; and a sentence for each, unless those words can say what all are asked about."""
    what, detail, several = asks[0].what, asks[0].detail, len({ask.who for ask in asks}) > 1
    if all(ask.detail == detail for ask in asks):
        return what.text_about(detail, several), ()
    each = tuple(f"{ask.who.name} {what.text_about(ask.detail)}" for ask in asks if ask.who)
    return what.text_about("", several), each


def secret_prompt(game: Game) -> str:
    """What "Waiting for the GM" stands for, to a GM or to the player of whoever is hidden."""
    if not [subject for subject in game.subjects() if subject.hidden]:
        return ""
    if asked := hidden_targets_asked(game):
        others = roll_call(who.name for who in asked[1:]) if asked[1:] else ""
        return what_is_asked(game, asked[0]) + (f" Also to answer: {others}." if others else "")
    turn = current_turn(game)
    if turn and (subject := game.subject(turn.who_id)).hidden and game.viewer.may_move(subject):
        if game.fight.phase == "declaring":
            return f"{subject.name} declares next."
        return f"{subject.name} is up {game.order.place(game, turn)}."
    hidden = listed(who.name for who in owing(game) if who.hidden and game.viewer.may_move(who))
    return f"Still to roll: {hidden}." if hidden else ""
