"""Drawing a card, and the quartile that it gives."""

from typing import Any, ClassVar

from rules.commands import Table
from rules.kit.declarations import Declarations
from rules.model.refusal import Refusal, ensure
from rules.model.text import counted
from rules.state import Roll
from rules.systems.future_imperfect import cards
from rules.systems.future_imperfect.cards import QUARTILES, Card, Reading
from rules.systems.future_imperfect.crewmate import CardFight, Crewmate
from rules.systems.future_imperfect.plans import parse_plan

FROM_DECK = "deck"


class Draw(Declarations[Crewmate]):
    fight: CardFight[Crewmate]
    state: ClassVar[Any] = CardFight
    table_columns = cards.COLUMNS
    faces_example = "7, 9 7 5 3, 31"
    takes_totals = False

    @property
    def deck(self) -> list[Card]:
        return self.fight.deck or cards.stand_in_deck()

    def load_table(self, rows: Table) -> None:
        if self.fight.phase == "rolling" and self.fight.drawn:
            raise Refusal("Cards are being drawn from the present deck. Load the new one once everyone has drawn.")
        self.fight.deck, self.fight.drawn = cards.read_deck(rows), []
        self.tell(None, f"The GM loads the table's deck, of {counted(len(self.deck), 'card')}.")

    def owes_roll(self, who: Crewmate) -> bool:
        return self.fight.phase == "rolling" and super().owes_roll(who) and who.declared.speed is not None

    def formula(self, who: Crewmate) -> str:
        """A typed line holds the targets of just one speed."""
        return who.declared.speed or ""

    def group_key(self, who: Crewmate) -> object:
        return who.reflex, who.quick_draw or who.reflex

    def make_roll(self, who: Crewmate, faces: str = "", total: int | None = None) -> Roll:
        if total is not None:
            raise Refusal(f"A card has no total. Type it as faces:{self.faces_example} (Initiative, targets, impulse).")
        if faces:
            return Roll(self.formula(who), 0, cards.read_typed(faces))
        drawn = self.fight.drawn
        if len(drawn) >= len(self.deck):  # more combatants than cards
            drawn.clear()
        place = self.dice(len(self.deck) - len(drawn)) - 1
        for gone in sorted(drawn):
            place += gone <= place
        drawn.append(place)
        return Roll(FROM_DECK, place)

    def shares(self, who: Crewmate, roll: Roll) -> bool:
        if roll.formula == FROM_DECK:
            return True
        group = [mate for mate in self.fight.combatants if who.group and mate.group == who.group and not mate.out]
        return {mate.declared.speed for mate in (who, *group)} - {None} == {roll.formula}

    def take_roll(self, who: Crewmate, roll: Roll) -> None:
        who.roll, who.eased = roll, who.missed
        if roll.formula == FROM_DECK:
            reading = cards.read_card(self.deck[roll.total], who.skill, self.formula(who))
        else:
            reading = Reading(roll.faces[0], roll.faces[1:-1], roll.faces[-1]) if roll.faces else None
        if reading is None:
            who.failed, who.missed = True, who.missed + 1
            self.tell_details(
                who, f"{who.name} draws a CF: surprised, and no action.", f"{who.name} has no action.", "roll"
            )
            return
        who.targets = [target + who.declared.penalty - who.eased for target in reading.targets]
        who.impulse = reading.impulse
        self._place(who, reading.initiative)
        result = f"quartile {who.quartile}" if who.quartile else "no action"
        self.tell_with(who, f"{who.name} draws {who.score}: {result}", f" ({', '.join(who.card_notes)})", "roll")

    def _place(self, who: Crewmate, initiative: int) -> None:
        who.score = initiative
        who.quartile = min(who.quartiles_met, default=0)
        who.missed = 0 if who.quartile else who.eased + 1

    def rescore(self, who: Crewmate, score: int) -> None:
        if not who.targets:
            raise Refusal(f"{who.name} has no Initiative number to correct. Use /init undo, or /init roll with faces.")
        untaken, acting = self.turns_of(who), self.fight.phase == "acting"
        if acting and who.quartile and not untaken:  # her action is spent, whatever the number
            who.score = score
            return
        self._place(who, score)
        if acting:
            self.replace(who, untaken, self.turns_for(who))

    def end_round(self) -> None:
        for who in self.fight.combatants:
            who.surprised &= who.plan is None
            who.failed, who.targets = False, []
            who.eased = who.impulse = who.quartile = 0
        self.fight.drawn = []
        super().end_round()

    def audit(self) -> None:
        super().audit()
        deck = self.fight.deck
        rows = [list(cards.COLUMNS), *(card.split("|") for card in deck)]
        ensure(not deck or deck == cards.read_deck(dict(enumerate(rows, 1))))
        ensure(len(set(self.fight.drawn) & set(range(len(self.deck)))) == len(self.fight.drawn))
        for who in self.fight.combatants:
            ensure(len(who.targets) in (0, QUARTILES))
            ensure(not who.roll or len(who.roll.faces) in (0, QUARTILES + 2))
            ensure(all(parse_plan(plan) for plan in (who.plan, who.sealed and who.sealed.plan) if plan))

    def footer(self) -> str:
        deck = "the table's deck" if self.fight.deck else "the bot's stand-in deck"
        from_deck = {who.roll.formula == FROM_DECK for who in self.fight.combatants if who.roll and not who.hidden}
        if not from_deck and self.fight.manual:
            return f"Cards: typed in, or from {deck}"
        sources = [*(["typed in"] if False in from_deck else []), *([deck] * (from_deck != {False}))]
        return f"Cards: {' and '.join(sources)}"
