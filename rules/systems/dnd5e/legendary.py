"""Legendary actions, which are taken during the turns of others."""

from rules.model.offers import Offer, handle
from rules.model.refusal import Apply, Refusal
from rules.model.text import counted
from rules.parts.d20.rule import Rule
from rules.play.game import Game
from rules.play.move import Move
from rules.play.part import Facts
from rules.play.picture import Picture
from rules.play.shortlists import Shortlist
from rules.play.turns import is_up
from rules.systems.dnd5e.adventurer import Adventurer
from rules.systems.dnd5e.conditions import is_incapacitated
from rules.systems.dnd5e.initiative import Surprise


def _uses_left(who: Adventurer) -> int:
    return max(0, who.legendary - who.legendary_spent)


@Shortlist
def _with_a_free_attack(among: list[Adventurer]) -> list[Adventurer]:
    return [who for who in among if who.has_legendary_attack]


class LegendaryUses(Rule[Adventurer]):
    def turn_starts(self, game: Game[Adventurer], who: Adventurer) -> None:
        who.legendary_spent = 0

    def turn_ends(self, game: Game[Adventurer], who: Adventurer) -> None:
        for other in _with_a_free_attack(game):
            # An attack that was lost to a hidden turn would give that turn away.
            if other.hidden or not who.hidden:
                other.has_legendary_attack = False

    def check_free_attack(self, game: Game[Adventurer], who: Adventurer) -> Apply | None:
        def use_it() -> None:
            who.has_legendary_attack = False

        return use_it if who.has_legendary_attack else None

    def facts(self, game: Game[Adventurer], who: Adventurer) -> Facts:
        return {"legendary": _uses_left(who)}

    def details(self, game: Game[Adventurer], who: Adventurer) -> list[str]:
        return [f"legendary {_uses_left(who)}/{who.legendary}"] if who.legendary else []


class LegendaryAction(Move[Adventurer]):
    verb = "interrupt"
    phrase = "legendary"
    help = (
        "`/interrupt action:legendary` spends a legendary use. One attack in the same turn, by **Legendary attack** or "
        "`/attack`, then costs no reaction. The uses return as your turn starts."
    )

    @property
    def label(self) -> str:
        return "Legendary action"

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        """For the attack that a use has just paid for."""
        for who in picture.combatants:
            if isinstance(who, Adventurer) and who.has_legendary_attack and not who.out:
                return [Offer("Legendary attack", "attack", (handle(who.name),), "form")]
        return []

    def check(self, game: Game[Adventurer], who: Adventurer) -> Apply:
        if not who.legendary:
            raise Refusal(f"{who.name} has no legendary actions. /init edit stats:legendary 3 gives some.")
        if game.fight.phase != "acting" or is_up(game, who):
            raise Refusal(f"{who.name} can take a legendary action only during another's turn.")
        if not _uses_left(who):
            raise Refusal(f"{who.name} has no legendary use left. They return as their turn starts.")
        if is_incapacitated(who) or Surprise().sits_out(game, who):
            raise Refusal(f"{who.name} can take no legendary action while incapacitated or surprised.")

        def take_it() -> None:
            who.legendary_spent += 1
            who.has_legendary_attack = True
            game.story.tell(who, "takes a legendary action", f", with {counted(_uses_left(who), 'use')} left")

        return take_it
