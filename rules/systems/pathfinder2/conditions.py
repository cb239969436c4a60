"""Conditions that count down or hurt as a turn ends, and the actions that they leave."""

import re

from rules.model import limits
from rules.model.refusal import Refusal, objection
from rules.model.state import Effect, Turn
from rules.model.text import counted, number
from rules.parts.d20.conditions import conditions_of, drop_old_value, open_effects, read_condition
from rules.parts.d20.rule import Rule
from rules.play.effects import end_effect, end_effects
from rules.play.game import Game
from rules.play.harm import hurt
from rules.reading.dice import roll_amount
from rules.reading.macros import Damage, read_damage
from rules.systems.pathfinder2.character import DAMAGE_KINDS, Character

_ACTIONS = 3
_FLAT_CHECK = 15
_WITH_A_VALUE = ("clumsy", "doomed", "drained", "enfeebled", "frightened", "sickened", "slowed", "stunned", "stupefied")
_WORN_OFF_IN_A_TURN = {"frightened": 1, "stunned": _ACTIONS}
_PERSISTENT = re.compile(r"persistent\b:? ?(?:damage\b:? ?)?(.*)", re.IGNORECASE)


class Conditions(Rule[Character]):
    labels = (
        "Off-guard", "Frightened 1", "Frightened 2", "Sickened 1", "Slowed 1", "Stunned 1", "Persistent 1d6 fire",
        "Persistent 1d6 bleed", "Prone", "Grabbed", "Restrained", "Paralyzed", "Unconscious", "Blinded", "Clumsy 1",
        "Concealed", "Confused", "Dazzled", "Drained 1", "Enfeebled 1", "Fatigued", "Fleeing", "Immobilized",
        "Quickened", "Stupefied 1", "Doomed 1", "Shield raised +2 AC", "Cover +2 AC",
    )  # fmt: skip

    def check_effect(self, game: Game[Character], effect: Effect) -> None:
        if _PERSISTENT.match(effect.label) and _persistent_damage(effect) is None:
            raise Refusal("Say how much the persistent damage is, as in: Persistent 1d6 fire")

    def effect_given(self, game: Game[Character], who: Character, effect: Effect) -> None:
        drop_old_value(who, effect, _WITH_A_VALUE)

    def turn_ends(self, game: Game[Character], who: Character) -> None:
        suffer_persistent_damage(game, who)
        who.has_suffered = False
        for effect in open_effects(who):
            name, value = read_condition(effect.label)
            if name in _WORN_OFF_IN_A_TURN:
                _lower(game, who, effect, value - _WORN_OFF_IN_A_TURN[name])

    def carry_over(self, game: Game[Character], ended: Game[Character]) -> None:
        end_effects(game, lambda effect: not effect.hidden and read_condition(effect.label).name in _WORN_OFF_IN_A_TURN)

    def forbids_reaction(self, game: Game[Character], who: Character) -> str:
        conditions = conditions_of(who)
        return next((f"is {name}" for name in ("stunned", "paralyzed", "unconscious") if name in conditions), "")

    def notes(self, game: Game[Character], who: Character, turn: Turn | None) -> list[str]:
        """Actions that are lost to being stunned also count toward being slowed."""
        conditions = conditions_of(who)
        lost = max(conditions.get("stunned", 0), conditions.get("slowed", 0))
        gained = conditions.get("quickened", 0)
        return [counted(max(0, _ACTIONS + gained - lost), "action")] if lost or gained else []

    def details(self, game: Game[Character], who: Character) -> list[str]:
        return [f"wounded {who.wounded}"] if who.wounded else []


def _lower(game: Game[Character], who: Character, effect: Effect, value: int) -> None:
    if value > 0:
        effect.label = f"{read_condition(effect.label).name.capitalize()} {value}"
        game.story.tell(who, f"is now {effect.label}")
    else:
        end_effect(game, who, effect)


def _persistent_damage(effect: Effect) -> Damage | None:
    label = _PERSISTENT.match(effect.label)
    return read_damage(label[1]) if label and not objection(read_damage, label[1]) else None


def suffer_persistent_damage(game: Game[Character], who: Character) -> None:
    """It comes once for each turn of hers."""
    effects = [] if who.has_suffered else open_effects(who)
    who.has_suffered = who.has_suffered or any(map(_persistent_damage, effects))
    for effect in effects:
        damage = _persistent_damage(effect)
        if damage is None or who.out or effect not in who.effects:
            continue
        amount = min(max(0, roll_amount(damage.amount, game.dice).total), limits.SCORE)
        kind = next((kind for kind in DAMAGE_KINDS if kind in damage.words.split()), game.system.harm.kinds[0])
        game.story.tell(who, f"suffers {effect.label}")
        hurt(game, who, amount, kind)
        if not who.out and effect in who.effects:
            _try_to_end(game, who, effect)


def _try_to_end(game: Game[Character], who: Character, effect: Effect) -> None:
    face = game.dice(20)
    game.story.tell_details(who, f"rolls {number(face)} on the flat check, against {_FLAT_CHECK}", kind="roll")
    if face >= _FLAT_CHECK:
        end_effect(game, who, effect)
