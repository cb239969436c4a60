"""The conditions, and being bloodied."""

from rules.model.state import Turn
from rules.parts.d20.conditions import conditions_of
from rules.parts.d20.rule import Rule
from rules.play.game import Game
from rules.play.part import Facts
from rules.play.system import HEALTH
from rules.systems.dnd5e.adventurer import Adventurer

HELPLESS = ("paralyzed", "petrified", "stunned", "unconscious")


def is_incapacitated(who: Adventurer) -> bool:
    return not conditions_of(who).keys().isdisjoint(("incapacitated", *HELPLESS))


def _is_bloodied(who: Adventurer) -> bool:
    return who.hp is not None and 2 * who.damage >= who.hp


class Conditions(Rule[Adventurer]):
    labels = (
        "Blinded", "Charmed", "Deafened", "Exhaustion", "Frightened", "Grappled", "Incapacitated", "Invisible",
        "Paralyzed", "Petrified", "Poisoned", "Prone", "Restrained", "Stunned", "Unconscious",
    )  # fmt: skip
    open_facts = ("bloodied",)

    def forbids_reaction(self, game: Game[Adventurer], who: Adventurer) -> str:
        return "is incapacitated" if is_incapacitated(who) else ""

    def facts(self, game: Game[Adventurer], who: Adventurer) -> Facts:
        return {"bloodied": _is_bloodied(who)}

    def notes(self, game: Game[Adventurer], who: Adventurer, turn: Turn | None) -> list[str]:
        is_shown_anyway = who.owner is not None or HEALTH in game.fight.options
        return ["bloodied"] if _is_bloodied(who) and not is_shown_anyway else []
