"""Drawing a card, and the quartile that it gives."""

from rules.model.offers import Box
from rules.model.refusal import Refusal, ensure
from rules.model.state import Roll
from rules.play.game import Game
from rules.play.initiative import Initiative
from rules.play.part import Facts
from rules.systems.future_imperfect import cards
from rules.systems.future_imperfect.cards import QUARTILES, Reading
from rules.systems.future_imperfect.crewmate import Crewmate
from rules.systems.future_imperfect.deck import FROM_DECK, deck_in_use, draw_card
from rules.systems.future_imperfect.plans import parse_plan


class Draw(Initiative[Crewmate]):
    faces_example = "7, 9 7 5 3, 31"
    for_one_fight = ("surprised",)

    def formula(self, game: Game[Crewmate], who: Crewmate) -> str:
        """A typed line holds the targets of just one speed."""
        return who.declared.speed or ""

    def tiebreak(self, who: Crewmate) -> tuple[float, ...]:
        return who.impulse, who.score or 0

    def group_key(self, who: Crewmate) -> object:
        return who.reflex, who.quick_draw or who.reflex

    def is_owed(self, game: Game[Crewmate], who: Crewmate) -> bool:
        return game.fight.phase == "rolling" and super().is_owed(game, who) and who.declared.speed is not None

    def boxes(self, game: Game[Crewmate], faces: Box, total: Box) -> list[Box]:
        return [faces._replace(label="Initiative, targets, impulse or CF", required=True)]

    def roll(self, game: Game[Crewmate], who: Crewmate, faces: str = "", total: int | None = None) -> Roll:
        if total is not None:
            raise Refusal(f"A card has no total. Type it as faces:{self.faces_example} (Initiative, targets, impulse).")
        if faces:
            return Roll(self.formula(game, who), 0, cards.read_typed(faces))
        return Roll(FROM_DECK, draw_card(game))

    def shares(self, game: Game[Crewmate], who: Crewmate, roll: Roll) -> bool:
        if roll.formula == FROM_DECK:
            return True
        group = [mate for mate in game.fight.combatants if who.group and mate.group == who.group and not mate.out]
        return {mate.declared.speed for mate in (who, *group)} - {None} == {roll.formula}

    def take(self, game: Game[Crewmate], who: Crewmate, roll: Roll) -> None:
        if who.fixed_score is not None:  # that is her Initiative number, but she needs a card for its targets
            roll = self.roll(game, who)
        who.roll, who.eased = roll, who.missed
        reading = self._read(game, who, roll)
        if reading is None:
            who.failed, who.missed = True, who.missed + 1
            left = "no action or defensive posture" if who.declared.defensive else "no action"
            game.story.tell_details(who, f"draws a CF: surprised, and {left}", gist=f"has {left}", kind="roll")
            return
        who.targets = [target + who.declared.penalty - who.eased for target in reading.targets]
        who.impulse = reading.impulse
        who.place(reading.initiative if who.fixed_score is None else who.fixed_score)
        result = f"quartile {who.quartile}" if who.quartile else "no action"
        game.story.tell(who, f"draws {who.score}: {result}", f" ({', '.join(who.card_notes)})", "roll")

    def _read(self, game: Game[Crewmate], who: Crewmate, roll: Roll) -> Reading | None:
        """None for a CF."""
        if roll.formula == FROM_DECK:
            return cards.read_card(deck_in_use(game)[roll.total], who.skill, self.formula(game, who))
        return Reading(roll.faces[0], roll.faces[1:-1], roll.faces[-1]) if roll.faces else None

    def round_ends(self, game: Game[Crewmate]) -> None:
        for who in game.fight.combatants:
            if who.last_plan:  # she took part in it; a late joiner's first round is still to come
                who.surprised = False
            who.failed, who.targets = False, []
            who.eased = who.impulse = who.quartile = 0
        super().round_ends(game)

    def facts(self, game: Game[Crewmate], who: Crewmate) -> Facts:
        return {"missed": who.missed, "surprised": who.is_surprised}

    def details(self, game: Game[Crewmate], who: Crewmate) -> list[str]:
        details = []
        if who.targets and not who.quartile and game.fight.phase == "acting":
            details.append(f"drew {who.score}")  # with no action she has no turn, and so no number beside her name
        details += who.card_notes
        if who.is_surprised:
            details.append("CF, surprised" if who.failed else "surprised")
        if who.missed:
            details.append(f"missed {who.missed}")
        return details

    def audit(self, game: Game[Crewmate]) -> None:
        for who in game.fight.combatants:
            ensure(len(who.targets) in (0, QUARTILES) and who.quartile <= QUARTILES)
            ensure(not who.roll or len(who.roll.faces) in (0, QUARTILES + 2))
            if who.plan:
                parse_plan(who.plan)
