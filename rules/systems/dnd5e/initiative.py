"""The roll, which is made once, and what surprise does to it or to the first turn."""

from rules.model.state import Turn
from rules.parts.d20.conditions import conditions_of
from rules.parts.d20.rule import Rule
from rules.play.game import Game
from rules.play.initiative import Initiative
from rules.systems.dnd5e.adventurer import Adventurer, follows_2014
from rules.systems.dnd5e.conditions import exhaustion_penalty, hampering_checks, is_incapacitated


class DexterityCheck(Initiative[Adventurer]):
    group_stats = ("initiative_bonus", "advantage")
    faces_example = "14"

    def formula(self, game: Game[Adventurer], who: Adventurer) -> str:
        has_advantage, has_disadvantage = who.advantage, bool(hampering_checks(game, who))
        if not follows_2014(game):
            has_advantage = has_advantage or "invisible" in conditions_of(who)
            has_disadvantage = has_disadvantage or who.surprised or is_incapacitated(who)
        bonus = who.initiative_bonus - exhaustion_penalty(game, who)
        if has_advantage == has_disadvantage:
            return f"d20{bonus:+}"
        return f"2d20{'kh' if has_advantage else 'kl'}1{bonus:+}"

    def tiebreak(self, who: Adventurer) -> tuple[float, ...]:
        return (who.initiative_bonus,)

    def is_kept(self, game: Game[Adventurer], who: Adventurer) -> bool:
        return True


class Surprise(Rule[Adventurer]):
    """In the rules of 2014, she can neither act nor react until her first turn has gone by."""

    for_one_fight = ("surprised",)

    def sitting_out(self, game: Game[Adventurer], among: list[Adventurer]) -> list[Adventurer]:
        return [who for who in among if who.surprised and self.sits_out(game, who)]

    def sits_out(self, game: Game[Adventurer], who: Adventurer) -> bool:
        return who.surprised and not who.has_had_a_turn and follows_2014(game)

    def forbids_reaction(self, game: Game[Adventurer], who: Adventurer) -> str:
        return "is surprised until their first turn has gone by" if self.sits_out(game, who) else ""

    def turn_ends(self, game: Game[Adventurer], who: Adventurer) -> None:
        if self.sits_out(game, who):
            game.story.tell(who, "is surprised, and loses the turn")
        who.has_had_a_turn = True

    def notes(self, game: Game[Adventurer], who: Adventurer, turn: Turn | None) -> list[str]:
        return ["surprised"] if game.fight.phase == "acting" and self.sits_out(game, who) else []
