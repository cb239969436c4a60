"""The Initiative Point, which is rolled once unless she asks to roll again."""

from rules.model.refusal import Apply, Refusal
from rules.model.state import Turn
from rules.play.game import Game
from rules.play.initiative import Initiative
from rules.play.move import Move
from rules.systems.novus.hero import Hero


class InitiativePoint(Initiative[Hero]):
    group_stats = ("initiative",)
    faces_example = "10 3 4"

    def formula(self, game: Game[Hero], who: Hero) -> str:
        return f"2d10!{who.initiative:+}"

    def tiebreak(self, who: Hero) -> tuple[float, ...]:
        return (who.initiative,)

    def is_owed(self, game: Game[Hero], who: Hero) -> bool:
        return game.fight.phase == "rolling" and super().is_owed(game, who)

    def is_kept(self, game: Game[Hero], who: Hero) -> bool:
        return not who.rerolls

    def phase_opens(self, game: Game[Hero]) -> None:
        if game.fight.phase == "rolling":
            for who in game.fight.combatants:
                who.rerolls = False

    def notes(self, game: Game[Hero], who: Hero, turn: Turn | None) -> list[str]:
        joined_late = who.score is None and game.fight.phase != "rolling"
        return ["rolls next round"] if who.rerolls or joined_late else []


class Reroll(Move[Hero]):
    phrase = "reroll"
    help = (
        "`/act action:reroll` gives you a new Initiative Point when the next round starts, which is also when late "
        "joiners roll."
    )

    @property
    def label(self) -> str:
        return "Reroll next round"

    def check(self, game: Game[Hero], who: Hero) -> Apply:
        if who.rerolls:
            raise Refusal(f"{who.name} already rolls again when the next round starts.")

        def ask_for_a_reroll() -> None:
            for mate in game.fight.combatants:
                if mate is who or (who.group and mate.group == who.group):
                    mate.rerolls = True
            game.story.tell(who, "will roll again when the next round starts")

        return ask_for_a_reroll
