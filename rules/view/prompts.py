"""Saying whom the fight waits for, and what they should press."""

from itertools import groupby
from typing import NamedTuple

from msgspec import Struct

from rules.model.state import Timer
from rules.model.text import listed
from rules.moves.defend import TYPE_THE_DICE, hidden_targets_asked
from rules.moves.turn import main_label
from rules.parts.attacks.part import attacks_of, stances_of
from rules.play import waits
from rules.play.game import Game
from rules.play.people import no_gm_is_here, player_of, present
from rules.play.rounds import owing
from rules.play.turns import current_turn
from rules.play.waits import Ask, Awaited


class Prompt(Struct):
    what: Awaited
    names: list[str]
    text: str
    hint: str
    seats: list[int]
    addressee: str
    due: float | None
    is_news: bool = True  # it was not already awaited before this step


class _Wording(NamedTuple):
    after_one_name: str
    after_several: str
    hint: str


_WORDINGS = {
    "roll": _Wording("has to roll.", "have to roll.", "press Roll"),
    "declaration": _Wording("declares next.", "declare next.", "press Declare. Others may declare early, in secret"),
    "turn": _Wording("is up.", "are up, in any order.", "press Attack, or {main} when you are done"),
    "reaction": _Wording("may jump in first.", "may jump in first.", "press Jump in, or Pass"),
    "defense": _Wording("has to defend.", "have to defend.", "roll a defense, or press Pass"),
    "attack": _Wording("has to defend.", "have to defend.", "press Defend"),
    "soak": _Wording("has to roll a soak.", "have to roll a soak.", "roll the soak, or type its hits"),
    "verdict": _Wording("may be hit.", "may be hit.", "press Hit or Miss"),
    "hit": _Wording("may react.", "may react.", "press Take it, or Raise AC"),
    "save": _Wording("has to save.", "have to save.", "press Save"),
    "check": _Wording("has to roll.", "have to roll.", "press Roll it"),
    "damage": _Wording("may spend Edge.", "may spend Edge.", "press Take it, or Edge to better a roll"),
    "cut in": _Wording("may cut in by Edge.", "may cut in by Edge.", "press Edge to jump in first, or Pass"),
    "gm": _Wording("Waiting for the GM.", "", "press More to see what waits"),
    "skip": _Wording("Nobody has a move this round.", "", "press Skip for the next round"),
    "round": _Wording("This round has nothing left for anyone to do.", "", "press Next round"),
    "bot": _Wording("The bot has more moves to make.", "", "it goes on by itself"),
}
_ATTACK_OR_TABLE = "press Attack, or {main} for an attack that the table has rolled"
_BEFORE_A_DETAIL = {"verdict": " by", "hit": " to", "check": ""}


def prompts(game: Game, awaited: list[Ask]) -> list[Prompt]:
    return [_prompt(game, list(alike)) for _, alike in groupby(awaited, key=lambda ask: ask.what)]


def _prompt(game: Game, asks: list[Ask]) -> Prompt:
    first = asks[0]
    names = list(dict.fromkeys(ask.who.name for ask in asks if ask.who))
    wording = _WORDINGS[first.what]
    text, hint = wording.after_several if len(names) > 1 else wording.after_one_name, wording.hint
    if first.what == "turn":
        hint = _ATTACK_OR_TABLE if attacks_of(game).hitting.spends_the_turn else hint
        hint = hint.format(main=main_label(game.system))
    elif all(ask.needs_dice for ask in asks):
        hint = f"press {TYPE_THE_DICE}, as the bot lacks a stat for the roll"
    elif first.what == "attack" and len(stances_of(game.system)) > 1:
        hint += ", or Defenses for full defense and others"
    if first.detail and all(ask.detail == first.detail for ask in asks):
        text = f"{text.removesuffix('.')}{_BEFORE_A_DETAIL.get(first.what, ' against')} {first.detail}."
    if first.what == "turn" and first.who and len(names) == 1:
        turn = current_turn(game)
        if turn and turn.who == first.who.id:
            text = f"is up {game.order.place(game, turn)}."
        if isinstance(first.who, Timer):
            hint = "attack with it or enter what it does, then press Resolve"
        elif why := game.system.attack.why_no_attack(game, game.who[first.who.id]):
            hint = f"{first.who.name} {why}. Press {main_label(game.system)} when you are done"
    seats = present(game, dict.fromkeys(seat for ask in asks for seat in waits.seats_for(game, ask)))
    due = min(filter(None, (waits.deadline(game, ask) for ask in asks)), default=None)
    if first.what == "round" and no_gm_is_here(game):
        addressee = "Any player"
    elif all(ask.who is None or player_of(game, ask.who) is None for ask in asks):
        addressee = "GM"
    else:
        addressee = f"{names[0]}'s player" if len(names) == 1 else "Each of you"
    return Prompt(first.what, names, text, hint, seats, addressee, due)


def secret_prompt(game: Game) -> str:
    """What "Waiting for the GM" stands for, to a GM or to the player of whoever is hidden."""
    if not [subject for subject in game.subjects() if subject.hidden]:
        return ""
    if asked := [who.name for who in hidden_targets_asked(game)]:
        return f"{listed(asked)} {'has' if len(asked) == 1 else 'have'} an attack to answer."
    turn = current_turn(game)
    if turn and (subject := game.subject(turn.who)).hidden and game.viewer.may_move(subject):
        if game.fight.phase == "declaring":
            return f"{subject.name} declares next."
        return f"{subject.name} is up {game.order.place(game, turn)}."
    hidden = listed(who.name for who in owing(game) if who.hidden and game.viewer.may_move(who))
    return f"Still to roll: {hidden}." if hidden else ""
