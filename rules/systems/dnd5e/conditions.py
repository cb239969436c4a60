"""The conditions, and being bloodied."""

from rules.model.state import Effect, Turn
from rules.parts.d20.conditions import conditions_of, drop_old_value
from rules.parts.d20.rule import Rule
from rules.play.game import Game
from rules.play.part import Facts
from rules.play.system import HEALTH
from rules.systems.dnd5e.adventurer import Adventurer, follows_2014

HELPLESS = ("paralyzed", "petrified", "stunned", "unconscious")
_PER_LEVEL, _LAST_LEVEL = 2, 6  # of exhaustion


def is_incapacitated(who: Adventurer) -> bool:
    return not conditions_of(who).keys().isdisjoint(("incapacitated", *HELPLESS))


def is_dodging(who: Adventurer) -> bool:
    """It is of no use to someone who can't move."""
    conditions = conditions_of(who).keys()
    is_free = not is_incapacitated(who) and conditions.isdisjoint(("grappled", "restrained"))
    return is_free and not conditions.isdisjoint(("dodge", "dodging"))


def exhaustion_penalty(game: Game[Adventurer], who: Adventurer) -> int:
    return 0 if follows_2014(game) else _PER_LEVEL * min(conditions_of(who).get("exhaustion", 0), _LAST_LEVEL)


def hampering_checks(game: Game[Adventurer], who: Adventurer) -> list[str]:
    """Her conditions that give disadvantage on an ability check, which initiative is too."""
    hampering = ("frightened", "poisoned", *(["exhaustion"] if follows_2014(game) else []))
    return [name for name in conditions_of(who) if name in hampering]


def _is_bloodied(who: Adventurer) -> bool:
    return who.hp is not None and 2 * who.damage >= who.hp


class Conditions(Rule[Adventurer]):
    labels = (
        "Blinded", "Charmed", "Deafened", "Exhaustion 1", "Frightened", "Grappled", "Incapacitated", "Invisible",
        "Paralyzed", "Petrified", "Poisoned", "Prone", "Restrained", "Stunned", "Unconscious", "Dodging",
        "Shield +5 AC", "Cover +2 AC",
    )  # fmt: skip
    open_facts = ("bloodied",)

    def effect_given(self, game: Game[Adventurer], who: Adventurer, effect: Effect) -> None:
        drop_old_value(who, effect, ["exhaustion"])

    def forbids_reaction(self, game: Game[Adventurer], who: Adventurer) -> str:
        return "is incapacitated" if is_incapacitated(who) else ""

    def facts(self, game: Game[Adventurer], who: Adventurer) -> Facts:
        return {"bloodied": _is_bloodied(who)}

    def notes(self, game: Game[Adventurer], who: Adventurer, turn: Turn | None) -> list[str]:
        is_shown_anyway = who.owner is not None or HEALTH in game.fight.options
        return ["bloodied"] if _is_bloodied(who) and not is_shown_anyway else []
