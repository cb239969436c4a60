"""Attack rolls and saves, and what the conditions do to them."""

from rules.model.state import Rolled
from rules.parts.attacks.bonuses import Cause
from rules.parts.attacks.records import Save
from rules.parts.d20.checks import Checks, Degree, Marks
from rules.parts.d20.conditions import PRONE, UNCONSCIOUS, conditions_of
from rules.play.game import Game
from rules.reading.modifiers import Modifier
from rules.systems.dnd5e.adventurer import DAMAGE_KINDS, SAVES, Adventurer
from rules.systems.dnd5e.conditions import HELPLESS

_ADVANTAGE, _DISADVANTAGE = Modifier(advantages=frozenset([1])), Modifier(advantages=frozenset([-1]))
_RANGED = "ranged"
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
        "restrained have disadvantage on Dexterity saves.",
    )
    kinds = DAMAGE_KINDS
    saves = SAVES
    save_degrees = (Degree.SUCCESS, Degree.FAILURE)
    doubles_dice = True

    def attack_modifiers(
        self, game: Game[Adventurer], who: Adventurer, target: Adventurer, marks: Marks
    ) -> list[Cause]:
        when_attacked = {**_WHEN_ATTACKED, PRONE: _DISADVANTAGE if _RANGED in marks else _ADVANTAGE}
        hers = [(_WHEN_ATTACKING[name], name.capitalize()) for name in conditions_of(who) if name in _WHEN_ATTACKING]
        theirs = [
            (when_attacked[name], f"the target {name}") for name in conditions_of(target) if name in when_attacked
        ]
        return hers + theirs

    def attack_degree(self, rolled: Rolled, armor_class: int | None) -> Degree | None:
        if rolled.natural in _NATURALS:
            return _NATURALS[rolled.natural]
        return None if armor_class is None else _against(rolled, armor_class)

    def makes_hits_critical(self, target: Adventurer, marks: Marks) -> bool:
        return _RANGED not in marks and not conditions_of(target).keys().isdisjoint(("paralyzed", UNCONSCIOUS))

    def save_modifiers(self, who: Adventurer, save: Save) -> list[Cause]:
        is_hampered = save.stat == "dex_save" and "restrained" in conditions_of(who)
        return self.roll_modifiers(who) + ([(_DISADVANTAGE, "Restrained")] if is_hampered else [])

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


def _against(rolled: Rolled, target_number: int) -> Degree:
    return Degree.SUCCESS if rolled.total >= target_number else Degree.FAILURE
