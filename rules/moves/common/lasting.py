"""How long an effect lasts, as people say it: "2 rounds", "end of Orc", "save" or "sustained by Ash"."""

import re

from rules.model import limits
from rules.model.offers import MOST_CHOICES
from rules.model.refusal import Refusal
from rules.model.state import Anchor, Combatant, Effect
from rules.model.text import clean, counted, quoted, whole_number
from rules.play.effects import tie_to_place
from rules.play.game import Game
from rules.play.names import find_one, in_turn_order
from rules.play.turns import is_up

_A_COUNT = re.compile(r"(?:for )?([0-9]+) ?(round|turn)s?", re.IGNORECASE)
_A_SAVE = re.compile(r"(?:a )?save[ds]?(?: ends)?", re.IGNORECASE)
_A_TURN = re.compile(r"(?:the )?(start|beginning|end) of (.+?)(?:['’]s(?: next)? turn)?", re.IGNORECASE)
_SUSTAINED = re.compile(r"(?:sustained|concentration) by (.+)", re.IGNORECASE)


def ways_to_last(game: Game) -> list[str]:
    """For a list: the usual ones, and then the turns of as many combatants as there is room for."""
    standing = [who for who in game.fight.combatants if not who.out and game.viewer.sees(who)]
    ways = [*(counted(count, "round") for count in (1, 2, 3, 5, 10)), "1 turn", "2 turns", "save ends"]
    for who in in_turn_order(game, standing):
        ways += [f"start of {who.name}'s turn", f"end of {who.name}'s turn"]
        if game.viewer.may_move(who) and (is_up(game, who) or who.owner is not None):
            ways.append(f"{game.system.vocabulary.sustained_by} {who.name}")
    return ways


def usual_ways_to_last(game: Game) -> list[str]:
    return ways_to_last(game)[:MOST_CHOICES]


def make_it_last(game: Game, effect: Effect, ways: str) -> None:
    """Of several ways, with commas between them, whichever comes first ends it."""
    for words in clean(ways, "How long it lasts", limits.WORDS).split(","):
        _add_way(game, effect, re.sub("^until ", "", words.strip(), flags=re.IGNORECASE))


def _add_way(game: Game, effect: Effect, words: str) -> None:
    if count := _A_COUNT.fullmatch(words):
        (last_for_rounds if count[2].casefold() == "round" else last_for_turns)(game, effect, count[1])
    elif _A_SAVE.fullmatch(words):
        effect.until_save = True
    elif turn := _A_TURN.fullmatch(words):
        _anchor(game, effect, find_one(game, turn[2]), at_its_end=turn[1].casefold() == "end")
    elif sustained := _SUSTAINED.fullmatch(words):
        have_sustained(game, effect, sustained[1])
    else:
        raise Refusal(f"I can't tell when {quoted(words)} is. Use start of NAME, end of NAME, save, or 2 rounds.")


def last_for_rounds(game: Game, effect: Effect, rounds: int | str) -> None:
    first_round = game.fight.round if game.running else 1
    effect.last_place = game.order.present_place(game) if game.fight.phase == "acting" else []
    effect.last_round = first_round + whole_number(rounds, "Rounds") - (0 if effect.last_place else 1)


def last_for_turns(game: Game, effect: Effect, turns: int | str) -> None:
    effect.turns = whole_number(turns, "Turns")


def have_sustained(game: Game, effect: Effect, name: str) -> None:
    who = find_one(game, name)
    if not game.viewer.may_move(who):
        raise Refusal(f"{who.name} is not yours, so only their player or the GM can have them sustain an effect.")
    if who.out:
        raise Refusal(f"{who.name} is out, and can't sustain an effect.")
    effect.by = who.id


def _anchor(game: Game, effect: Effect, who: Combatant, at_its_end: bool) -> None:
    is_in_her_turn = game.fight.phase == "acting" and is_up(game, who) and game.order.counts_for_effects(game, who)
    effect.anchor = Anchor(who.id, "end" if at_its_end else "start", not_this_turn=is_in_her_turn)
    if who.out:
        tie_to_place(game, [effect.anchor], who)
