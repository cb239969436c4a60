"""Future Imperfect: declare, draw a card, then act in one of four quartiles."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Generic

from rules.commands import Table
from rules.kit.declarations import NOTHING, Declarations, Declarer
from rules.kit.turn_list import TIMER, ListedFight
from rules.offer import Offer
from rules.refusal import Checked, NotYet, Refusal, ensure, refuse
from rules.state import C, HitPoints, Roll, Turn, Verb
from rules.stats import Flag, Stat, Value
from rules.system import Facts
from rules.systems.future_imperfect import cards
from rules.systems.future_imperfect.cards import QUARTILES, Card, Reading, split_skill
from rules.systems.future_imperfect.guide import GUIDE
from rules.systems.future_imperfect.plans import MAIN_ACTIONS, SPEEDS, Plan, equipment_in, parse_plan
from rules.text import counted, listed, number, quoted, whole_number

FROM_DECK = "deck"


class Skill(Stat):
    def read(self, text: str) -> Value:
        if not re.fullmatch("[1-5]?d(4|6|8|10|12)", text):
            raise Refusal(
                f"{self.name.capitalize()} is training 1 to 5 and a die from d4 to d12, as in 3d8, not {quoted(text)}."
            )
        return text.removeprefix("1")


class Crewmate(Declarer):
    reflex: Annotated[str, Skill("`d8` for training 1, `3d8` for training 3.", "ref", "2d8", required=True)] = ""
    hp: HitPoints = None
    quick_draw: Annotated[str, Skill("In the same form; Reflex unless given.")] = ""
    surprised: Annotated[bool, Flag("Surprised in the first round.")] = False
    missed: int = 0
    eased: int = 0  # what `missed` took off this round's targets
    failed: bool = False  # drew a CF
    targets: list[int] = []
    impulse: int = 0
    quartile: int = 0

    @property
    def declared(self) -> Plan:
        return parse_plan(self.plan or NOTHING)

    @property
    def skill(self) -> str:
        return self.quick_draw if self.quick_draw and self.declared.quick_draw else self.reflex

    @property
    def defense(self) -> int:
        return split_skill(self.reflex)[0] // 2 - 1 if self.declared.defensive and not self.failed else 0

    @property
    def quartiles_met(self) -> list[int]:
        return [quartile for quartile, target in enumerate(self.targets, 1) if (self.score or 0) >= target]


class CardFight(ListedFight[C], Generic[C]):
    deck: list[Card] = []  # the table's own
    drawn: list[int] = []


class FutureImperfect(Declarations[Crewmate]):
    id = "future-imperfect"
    title = "Future Imperfect"
    guide = GUIDE
    combatant = Crewmate
    fight: CardFight[Crewmate]
    state: ClassVar[Any] = CardFight
    phases = ("declaring", "rolling", "acting")
    open_facts = ("defense",)
    group_stats = ("reflex",)
    table_columns = cards.COLUMNS
    headings = tuple(f"Quartile {quartile}" for quartile in range(1, QUARTILES + 1))
    faces_example = "7, 9 7 5 3, 31"

    # Declare

    def declaration_rank(self, who: Crewmate) -> tuple[float, ...]:
        return *split_skill(who.reflex), who.lot, who.id

    def read_plan(self, who: Crewmate, words: str) -> str:
        plan = parse_plan(words)
        if plan.defensive and who.surprised:
            raise Refusal(f"{who.name} is surprised, so can't be defensive. Leave that out.")
        return plan.text

    def plan_items(self, who: Crewmate) -> Iterable[str]:
        mains = [action for action in MAIN_ACTIONS if action not in SPEEDS]
        numbered = [f"{action} {size}" for action in ("aim", "quick draw") for size in (1, 2, 3, 4)]
        return [*mains, "move", "defensive", *numbered, *SPEEDS]

    def show_plan(self, who: Crewmate) -> str:
        plan = who.declared
        return f"{plan.text} ({plan.speed})" if plan.speed and plan.speed != plan.text else plan.text

    # Draw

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
        self.tell_with(who, f"{who.name} draws {who.score}: {result}", f" ({_card_note(who)})", "roll")

    def _place(self, who: Crewmate, initiative: int) -> None:
        who.score = initiative
        who.quartile = min(who.quartiles_met, default=0)
        who.missed = 0 if who.quartile else who.eased + 1

    def rescore(self, who: Crewmate, score: int) -> None:
        if not who.targets:
            raise Refusal(f"{who.name} has no Initiative number to correct. Use /init undo, or /init roll with faces.")
        had_action, untaken = bool(who.quartile), self.turns_of(who)
        self._place(who, score)
        if untaken or (not had_action and self.fight.phase == "acting"):
            self.replace(who, untaken, self.turns_for(who))

    # Act

    def turns_for(self, who: Crewmate) -> Iterable[Turn]:
        return [Turn(who.id, who.quartile)] if who.quartile else []

    def precedence(self, who: Crewmate, turn: Turn) -> tuple[float, ...]:
        return -(turn.at or 0), who.impulse, who.score or 0

    def act(self, who: Crewmate, words: str) -> Checked:
        equipment = equipment_in(words)
        if words and not equipment:
            raise Refusal(
                "The action was fixed when it was declared. Use a plain /act, or action:with NAME for equipment."
            )
        self.require_up(who)
        yield
        undeclared = ", undeclared: +3 difficulty" if equipment.casefold() not in who.declared.equipment else ""
        self.tell(who, f"{who.name} acts with {equipment}{undeclared}." if equipment else f"{who.name} acts.")
        self.finish_turn(who)

    def hold(self, who: Crewmate, words: str) -> Checked:
        until = whole_number(words, "A quartile", 1, QUARTILES) if words else None
        untaken, acting = self.turns_of(who), self.fight.phase == "acting"
        if not (untaken if acting else who.quartile):
            raise NotYet(f"{who.name} has no action still to take this round. /queue hold waits for the next.")
        reachable = self._reachable(who)
        until = until or next((quartile for quartile in reachable if quartile > who.quartile), None)
        if until not in reachable:
            others = listed(map(str, reachable), "or")
            raise Refusal(
                f"{who.name} is in quartile {who.quartile}, and can move to {others or 'no other: use /act'}."
            )
        yield
        who.quartile = until
        self.leave_turn(who)
        if acting:
            self.replace(who, untaken, self.turns_for(who))
        self.tell(who, f"{who.name} holds until quartile {until}.")

    def _reachable(self, who: Crewmate) -> list[int]:
        now = self.current()
        earliest = now.at or 0 if now else 0
        return [quartile for quartile in who.quartiles_met if quartile >= earliest and quartile != who.quartile]

    def interrupt(self, who: Crewmate, words: str) -> Checked:
        return refuse(
            "Future Imperfect has no moves out of turn. /hold waits for a later quartile, and defensive is declared."
        )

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

    def choices(self, verb: Verb, who: Crewmate, typed: str) -> Iterable[str]:
        if verb == "act":
            return ["", *(f"with {name}" for name in who.declared.equipment)]
        return map(str, range(1, QUARTILES + 1)) if verb == "hold" else super().choices(verb, who, typed)

    def describe(self, verb: Verb, words: str) -> str:
        return f"Hold until quartile {words}" if verb == "hold" else super().describe(verb, words)

    # The board

    def facts(self, who: Crewmate) -> Facts:
        surprised = who.surprised or who.failed
        return {"speed": who.declared.speed, "missed": who.missed, "defense": who.defense, "surprised": surprised}

    def notes(self, who: Crewmate, turn: Turn | None) -> list[str]:
        return [*super().notes(who, turn), *([f"defense {who.defense}"] if who.defense else [])]

    def details(self, who: Crewmate) -> list[str]:
        details = [f"{who.score} against {_card_note(who)}"] if who.targets else []
        details += ["CF, surprised" if who.failed else "surprised"] if who.failed or who.surprised else []
        details += [f"missed {who.missed}"] if who.missed else []
        return [*details, *super().details(who)]

    def section(self, turn: Turn) -> str:
        return super().section(turn) if turn.at is None else self.headings[int(turn.at) - 1]

    def figure(self, turn: Turn) -> str:
        return number(self.who[turn.who].score or 0)

    def place(self, turn: Turn) -> str:
        return super().place(turn) if turn.kind == TIMER else f"in quartile {number(turn.at or 0)}"

    def buttons(self, lineup: list[Turn]) -> list[Offer]:
        return [Offer("Hold", "hold")] if any(turn.at and turn.at < QUARTILES for turn in lineup) else []

    def footer(self) -> str:
        deck = "the table's deck" if self.fight.deck else "the bot's stand-in deck"
        from_deck = {who.roll.formula == FROM_DECK for who in self.fight.combatants if who.roll and not who.hidden}
        if not from_deck and self.fight.manual:
            return f"Cards: typed in, or from {deck}"
        sources = [*(["the table's cards, typed in"] if False in from_deck else []), *([deck] * (from_deck != {False}))]
        return f"Cards: {' and '.join(sources)}"


def _card_note(who: Crewmate) -> str:
    return f"targets {'/'.join(map(number, who.targets))}, impulse {who.impulse}"
