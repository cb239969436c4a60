"""Attack rolls and saves, and what the conditions do to them."""

from rules.parts.attacks.bonuses import Cause
from rules.parts.attacks.records import Exchange, Rolled, Save
from rules.parts.attacks.totals import roll_damage
from rules.parts.d20.blows import Marks
from rules.parts.d20.checks import Checks, Degree
from rules.parts.d20.conditions import PRONE, UNCONSCIOUS, conditions_of
from rules.play.game import Game
from rules.reading.modifiers import Modifier
from rules.systems.dnd5e.adventurer import DAMAGE_KINDS, SAVES, Adventurer, follows_2014
from rules.systems.dnd5e.conditions import HELPLESS, exhaustion_penalty, hampering_checks, is_dodging

_ADVANTAGE, _DISADVANTAGE = Modifier(advantages=frozenset([1])), Modifier(advantages=frozenset([-1]))
_RANGED = "ranged"
_WORN_OUT_AT = 3  # the level of exhaustion, in the rules of 2014
_WHEN_ATTACKING = {
    **dict.fromkeys(("blinded", "frightened", "poisoned", PRONE, "restrained"), _DISADVANTAGE),
    "invisible": _ADVANTAGE,
}
_WHEN_ATTACKED = {**dict.fromkeys(("blinded", "restrained", *HELPLESS), _ADVANTAGE), "invisible": _DISADVANTAGE}
_NATURALS = {1: Degree.CRITICAL_FAILURE, 20: Degree.CRITICAL_SUCCESS}


class FifthEditionChecks(Checks[Adventurer]):
    example = "Longsword +5 1d8+3 slashing"
    help = (
        "A total of at least `ac` hits. A natural 20 hits and doubles the damage dice, and a natural 1 misses.",
        "`Fireball dc 15 dex half 8d6 fire` asks each target for a save. A success avoids the damage, or with `half` "
        "halves it. Resistance halves, rounding down, and `/damage kind:fire` respects it too.",
        "The conditions give their advantage or disadvantage on attacks. A hit from within 5 feet on someone paralyzed "
        "or unconscious is critical. They, the stunned and the petrified fail Strength and Dexterity saves, and the "
        "restrained have disadvantage on Dexterity saves. The petrified resist every kind of damage, and the "
        "incapacitated can't attack.",
        "`Dodging` gives attacks on you disadvantage, and your Dexterity saves advantage. `Exhaustion 2` takes 2 a "
        "level off every d20; in `2014`, from level 3 it gives disadvantage on attacks and saves instead.",
    )
    kinds = DAMAGE_KINDS
    saves = SAVES
    usual_raise = 5
    helpless = (*HELPLESS, "incapacitated")
    save_degrees = (Degree.SUCCESS, Degree.FAILURE)

    def roll_modifiers(self, game: Game[Adventurer], who: Adventurer) -> list[Cause]:
        penalty = exhaustion_penalty(game, who)
        return super().roll_modifiers(game, who) + ([(Modifier(-penalty), "Exhaustion")] if penalty else [])

    def skill_modifiers(self, game: Game[Adventurer], who: Adventurer) -> list[Cause]:
        return [(_DISADVANTAGE, name.capitalize()) for name in hampering_checks(game, who)]

    def attack_modifiers(
        self, game: Game[Adventurer], who: Adventurer, target: Adventurer, marks: Marks
    ) -> list[Cause]:
        when_attacked = {**_WHEN_ATTACKED, PRONE: _DISADVANTAGE if _RANGED in marks else _ADVANTAGE}
        hers = [(_WHEN_ATTACKING[name], name.capitalize()) for name in conditions_of(who) if name in _WHEN_ATTACKING]
        theirs = [
            (when_attacked[name], f"the target {name}") for name in conditions_of(target) if name in when_attacked
        ]
        if is_dodging(target):
            theirs.append((_DISADVANTAGE, "the target dodging"))
        return hers + _when_worn_out(game, who) + theirs

    def attack_degree(self, rolled: Rolled, armor_class: int | None) -> Degree | None:
        if rolled.natural in _NATURALS:
            return _NATURALS[rolled.natural]
        return None if armor_class is None else _against(rolled, armor_class)

    def roll_critical_damage(self, game: Game[Adventurer], exchange: Exchange) -> list[int]:
        return roll_damage(game, exchange, double_dice=True)

    def makes_hits_critical(self, target: Adventurer, marks: Marks) -> bool:
        return _RANGED not in marks and not conditions_of(target).keys().isdisjoint(("paralyzed", UNCONSCIOUS))

    def save_modifiers(self, game: Game[Adventurer], who: Adventurer, save: Save) -> list[Cause]:
        modifiers = self.roll_modifiers(game, who) + _when_worn_out(game, who)
        if save.stat == "dex_save" and "restrained" in conditions_of(who):
            modifiers.append((_DISADVANTAGE, "Restrained"))
        if save.stat == "dex_save" and is_dodging(who):
            modifiers.append((_ADVANTAGE, "Dodging"))
        return modifiers

    def fails_outright(self, who: Adventurer, save: Save) -> bool:
        return save.stat in ("str_save", "dex_save") and not conditions_of(who).keys().isdisjoint(HELPLESS)

    def save_degree(self, rolled: Rolled, save: Save) -> Degree:
        """A natural 1 or 20 is special only on a death save."""
        if save.is_a_bare_die and rolled.natural in _NATURALS:
            return _NATURALS[rolled.natural]
        return _against(rolled, save.dc)

    def damage_after_save(self, damage: int, degree: Degree, is_for_half: bool) -> int:
        if not degree.succeeds:
            return damage
        return damage // 2 if is_for_half else 0


def _when_worn_out(game: Game[Adventurer], who: Adventurer) -> list[Cause]:
    is_worn_out = follows_2014(game) and conditions_of(who).get("exhaustion", 0) >= _WORN_OUT_AT
    return [(_DISADVANTAGE, "Exhaustion")] if is_worn_out else []


def _against(rolled: Rolled, target_number: int) -> Degree:
    return Degree.SUCCESS if rolled.total >= target_number else Degree.FAILURE
