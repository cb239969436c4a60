"""Acting by quartile."""

from collections.abc import Iterable

from rules.model.refusal import Refusal, ensure
from rules.model.state import Turn
from rules.model.text import number
from rules.parts.attacks.verdicts import Remark
from rules.parts.turn_list import TurnList, all_turns
from rules.play.game import Game
from rules.play.page import ORDER, Page
from rules.play.part import Facts
from rules.play.turns import TIMER
from rules.systems.future_imperfect.cards import QUARTILES
from rules.systems.future_imperfect.crewmate import Crewmate

_HEADINGS = tuple(f"Quartile {quartile}" for quartile in range(1, QUARTILES + 1))


class Quartiles(TurnList[Crewmate]):
    """A turn's number is its quartile."""

    open_facts = ("defense",)

    def turns_for(self, who: Crewmate) -> Iterable[Turn]:
        return [Turn(who.id, who.quartile)] if who.quartile else []

    def place_in_count(self, turn: Turn) -> tuple[float, ...]:
        return (-(turn.at or 0),)

    def plan_allows_attack(self, game: Game[Crewmate], who: Crewmate) -> bool:
        return who.declared.may_attack

    def take_score(
        self, game: Game[Crewmate], who: Crewmate, score: int, hers: list[Turn]
    ) -> tuple[list[Turn], list[Turn]]:
        if not who.targets:
            raise Refusal(f"{who.name} has no Initiative number to correct. Use /init undo, or /init roll with faces.")
        is_acting = game.fight.phase == "acting"
        if is_acting and who.quartile and not hers:  # her action is spent, whatever the number
            who.score = score
            return [], []
        who.place(score)
        return hers, list(self.turns_for(who)) if is_acting else []

    def facts(self, game: Game[Crewmate], who: Crewmate) -> Facts:
        return {"speed": who.declared.speed, "defense": who.defense}

    def notes(self, game: Game[Crewmate], who: Crewmate, turn: Turn | None) -> list[str]:
        if who.plan is None:
            return [] if game.fight.phase == "declaring" else ["joins in next round"]
        notes = [who.declared.shown] if game.fight.phase == "acting" else []
        if who.declared.defensive and who.is_surprised:
            notes.append("no longer defensive")
        return [*notes, f"defense {who.defense}"] if who.defense else notes

    def section(self, turn: Turn) -> str:
        return "" if turn.at is None else _HEADINGS[int(turn.at) - 1]

    def add_to_page(self, game: Game[Crewmate], page: Page) -> None:
        """The headings give the quartiles, even the empty ones, so the number beside a name is her Initiative."""
        if game.fight.phase != "acting":
            return
        scores = {who.name: who.score for who in game.fight.combatants}
        for rows in page.sections.values():
            for row in rows:
                row.number = row.number and number(scores[row.name] or 0)
        if page.is_whole:
            leading = [ORDER] if ORDER in page.sections else []
            page.sections = {heading: [] for heading in (*leading, *_HEADINGS)} | page.sections

    def place(self, game: Game[Crewmate], turn: Turn) -> str:
        return super().place(game, turn) if turn.kind == TIMER else f"in quartile {number(turn.at or 0)}"

    def audit(self, game: Game[Crewmate]) -> None:
        super().audit(game)
        quartiles = range(1, QUARTILES + 1)
        ensure(all(turn.at is None if turn.kind == TIMER else turn.at in quartiles for turn in all_turns(game)))


def defensive_posture(game: Game[Crewmate], attacker: Crewmate, target: Crewmate) -> list[Remark]:
    return [Remark(f"the target's defense of {target.defense}")] if target.defense else []
