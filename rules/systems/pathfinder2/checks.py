"""The four degrees of success, and the penalties on attacks, saves and AC."""

from rules.parts.attacks.bonuses import Cause
from rules.parts.attacks.records import Exchange, Rolled, Save
from rules.parts.attacks.totals import roll_damage
from rules.parts.d20.blows import Marks
from rules.parts.d20.checks import Checks, Degree
from rules.parts.d20.conditions import PRONE, UNCONSCIOUS, conditions_of
from rules.parts.d20.rule import Rule
from rules.play.game import Game
from rules.play.part import Facts
from rules.reading.dice import read_amount
from rules.reading.modifiers import Modifier
from rules.systems.pathfinder2.character import DAMAGE_KINDS, Character
from rules.systems.pathfinder2.criticals import critical_amounts, without_traits

_CRITICAL_MARGIN = 10
_STEPS = {1: -1, 20: 1}  # by the natural roll
_PENALTIES_TO = {
    "ac": ("clumsy", "fatigued", UNCONSCIOUS),
    "reflex": ("clumsy", "fatigued", UNCONSCIOUS),
    "fortitude": ("drained", "fatigued"),
    "will": ("stupefied", "fatigued"),
}
_OFF_GUARD = ("off-guard", "flat-footed", "confused", "grabbed", "paralyzed", PRONE, "restrained")
_WHEN_OFF_GUARD, _WHEN_PRONE, _WHEN_UNCONSCIOUS = 2, 2, 4
_PER_ATTACK, _PER_AGILE_ATTACK = 5, 4
_HALVES = {Degree.CRITICAL_SUCCESS: 0, Degree.SUCCESS: 1, Degree.FAILURE: 2, Degree.CRITICAL_FAILURE: 4}


class AttacksThisTurn(Rule[Character]):
    open_facts = ("attacks",)

    def turn_starts(self, game: Game[Character], who: Character) -> None:
        who.attacks_made = 0

    def turn_ends(self, game: Game[Character], who: Character) -> None:
        if not who.readied:  # a readied attack has the penalty that she had when she readied it
            who.attacks_made = 0

    def facts(self, game: Game[Character], who: Character) -> Facts:
        return {"attacks": who.attacks_made}


class DegreesOfSuccess(Checks[Character]):
    example = "Rapier +9 1d6+4 piercing"
    help = (
        "Beating AC or a DC by 10 is critical, as is missing a DC by 10. A natural 20 or 1 moves the result one step. "
        "A critical hit doubles the damage, and a macro can be marked `deadly d8` or `fatal d10`.",
        "Your second and later attacks in a turn take −5 and −10, or −4 and −8 if the macro is marked `agile`.",
        "`Fireball dc 21 basic reflex 6d6 fire` asks each target for a basic save: none, half, all or double.",
    )
    kinds = DAMAGE_KINDS
    saves = ("fortitude", "reflex", "will")
    usual_raise = 2
    attacks_a_turn = 3
    doubles_all_damage = True
    helpless = ("paralyzed", "petrified", UNCONSCIOUS)
    save_degrees = tuple(reversed(Degree))

    def check_damage(self, damage: str) -> None:
        super().check_damage(without_traits(damage))
        for amount in critical_amounts(damage):
            read_amount(amount)

    def roll_critical_damage(self, game: Game[Character], exchange: Exchange) -> list[int]:
        return roll_damage(game, exchange, critical_amounts(exchange.damage))

    def roll_modifiers(self, game: Game[Character], who: Character) -> list[Cause]:
        return super().roll_modifiers(game, who) + _status_penalty(who)

    def change_of_dc(self, who: Character) -> int:
        return sum(modifier.flat for modifier, _ in _status_penalty(who))

    def attack_modifiers(self, game: Game[Character], who: Character, target: Character, marks: Marks) -> list[Cause]:
        modifiers = [(Modifier(-_WHEN_PRONE), "Prone")] if PRONE in conditions_of(who) else []
        if who.attacks_made:
            each = _PER_AGILE_ATTACK if "agile" in marks else _PER_ATTACK
            modifiers.append((Modifier(-each * min(who.attacks_made, 2)), "the multiple attack penalty"))
        return modifiers

    def count_attack(self, game: Game[Character], who: Character) -> None:
        if who.turn_begun:
            who.attacks_made += 1

    def armor_class(self, who: Character) -> int | None:
        armor_class = super().armor_class(who)
        if armor_class is None:
            return None
        is_off_guard = not conditions_of(who).keys().isdisjoint(_OFF_GUARD)
        status = sum(modifier.flat for modifier, _ in _status_penalty(who, "ac"))
        return armor_class + status - (_WHEN_OFF_GUARD if is_off_guard else 0)

    def attack_degree(self, rolled: Rolled, armor_class: int | None) -> Degree | None:
        return None if armor_class is None else _degree(rolled, armor_class)

    def save_modifiers(self, game: Game[Character], who: Character, save: Save) -> list[Cause]:
        if save.is_a_bare_die:  # nothing changes a flat check
            return []
        return super().roll_modifiers(game, who) + _status_penalty(who, save.stat)

    def save_degree(self, rolled: Rolled, save: Save) -> Degree:
        return _degree(rolled, save.dc)

    def damage_after_save(self, damage: int, degree: Degree, is_for_half: bool) -> int:
        return damage * _HALVES[degree] // 2


def _degree(rolled: Rolled, dc: int) -> Degree:
    margin = rolled.total - dc
    if margin >= 0:
        degree = Degree.CRITICAL_SUCCESS if margin >= _CRITICAL_MARGIN else Degree.SUCCESS
    else:
        degree = Degree.CRITICAL_FAILURE if margin <= -_CRITICAL_MARGIN else Degree.FAILURE
    moved = degree + _STEPS.get(rolled.natural, 0)
    return Degree(min(max(moved, Degree.CRITICAL_FAILURE), Degree.CRITICAL_SUCCESS))


def _status_penalty(who: Character, stat: str = "") -> list[Cause]:
    """On her AC or a save, or with no `stat` on any other roll. Only the worst one counts."""
    conditions = conditions_of(who)
    if UNCONSCIOUS in conditions:
        conditions[UNCONSCIOUS] = _WHEN_UNCONSCIOUS
    penalties = [(conditions.get(name, 0), name) for name in ("frightened", "sickened", *_PENALTIES_TO.get(stat, ()))]
    size, name = max(penalties)
    return [(Modifier(-size), name.capitalize())] if size else []
