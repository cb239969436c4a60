"""What a rule system decides. Each method defaults to the plainest answer, so a system says only how it differs.

Most systems extend `rules.kit.turn_list.TurnList`, which answers everything about the order of turns.
"""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar, NamedTuple

from rules.commands import Table
from rules.model.refusal import Checked, Refusal, refuse
from rules.model.text import number, one_of
from rules.offer import Offer
from rules.reading.dice import roll_expression
from rules.reading.stats import Sheet, Stats, sheet_of
from rules.state import C, Combatant, Fight, Phase, Roll, Timer, Turn, Verb
from rules.turn_order import TurnOrder

Facts = dict[str, Any]


class Guide(NamedTuple):
    """A system's page, in Markdown, for /help and for the docs."""

    summary: str
    moves: Sequence[str]
    rulings: Sequence[str] = ()


class System(TurnOrder[C]):
    id: ClassVar[str]
    title: ClassVar[str]
    guide: ClassVar[Guide]
    combatant: ClassVar[type[Combatant]]
    state: ClassVar[Any] = Fight  # generic in its combatant
    options: ClassVar[dict[str, str]] = {}
    option_examples: ClassVar[tuple[str, ...]] = ()  # of options that `read_option` takes besides those
    phases: ClassVar[tuple[Phase, ...]] = ("rolling", "acting")
    harm_kinds: ClassVar[tuple[str, ...]] = ("hits",)
    open_facts: ClassVar[tuple[str, ...]] = ()  # those that players see of an NPC
    headings: ClassVar[tuple[str, ...]] = ()  # sections that the board shows even when they are empty
    group_stats: ClassVar[tuple[str, ...]] = ()  # those that a group must share
    table_columns: ClassVar[tuple[str, ...]] = ()  # the header of a spreadsheet that `load_table` reads
    holds_at_deadline: ClassVar[bool] = False
    has_surprise: ClassVar[bool] = False
    takes_totals: ClassVar[bool] = True  # in place of the faces of a roll
    faces_example: ClassVar[str] = "4 6"

    # Stats and options

    @classmethod
    def sheet(cls) -> Sheet:
        return sheet_of(cls.combatant)

    @classmethod
    def read_option(cls, words: str) -> str:
        if not cls.options:
            raise Refusal(f"{cls.title} has no options. Leave them out.")
        return one_of(words, list(cls.options), "an option")

    @classmethod
    def missing_stats(cls, given: Stats) -> list[str]:
        return [stat.name for stat in cls.sheet().stats.values() if stat.required and stat.field not in given]

    @classmethod
    def check_stats(cls, who: C) -> None:
        """Refuse stats that are each in range, but don't go together."""

    def group_key(self, who: C) -> object:
        return [getattr(who, field) for field in self.group_stats]

    @contextmanager
    def changing(self, who: C) -> Iterator[None]:
        """Wraps any change to her stats or wounds, to draw the consequences."""
        was_down = self.is_down(who)
        yield
        if self.is_down(who) != was_down:
            self.set_out(who, not was_down)

    def bind(self, who: C, master: C) -> None:
        raise Refusal(f"{self.title} has no spirits or sprites. Leave master out.")

    def load_table(self, rows: Table) -> None:
        raise NotImplementedError

    def audit(self) -> None:
        """Refuse a state from a file that play could never have reached."""

    # Rolls

    @abstractmethod
    def formula(self, who: C) -> str:
        """Her initiative roll, as a dice expression."""

    def owes_roll(self, who: C) -> bool:
        return who.roll is None and who.score is None and not who.out

    def make_roll(self, who: C, faces: str = "", total: int | None = None) -> Roll:
        formula = self.formula(who)
        if total is not None:
            return Roll(formula, total)
        with self.table_dice(faces):
            return Roll(formula, *roll_expression(formula, self.dice))

    def shares(self, who: C, roll: Roll) -> bool:
        """Whether a roll by another of her group serves for her."""
        return roll.formula == self.formula(who)

    def take_roll(self, who: C, roll: Roll) -> None:
        who.roll, who.score = roll, roll.total
        self.tell_with(who, f"{who.name} rolls {number(roll.total)}", roll.shown and f": {roll.shown}", "roll")

    def keeps_roll(self, who: C) -> bool:
        return "keep" in self.fight.options

    @abstractmethod
    def rescore(self, who: C, score: int) -> None:
        """The GM corrects her score."""

    # The round

    def open_phase(self) -> None:
        pass

    @abstractmethod
    def settle(self) -> None:
        """After any change, work out who is up, and play whatever happens by itself."""

    def end_round(self) -> None:
        for who in self.fight.combatants:
            if not self.keeps_roll(who):
                who.roll = who.score = None

    # Moves. Each reads its words before it asks who is up, so that a queued move is checked when it is queued.

    def act(self, who: C, words: str) -> Checked:
        if words:
            raise Refusal(f"In {self.title}, /act takes no action. Describe what {who.name} does in note.")
        self.require_up(who)
        yield
        self.tell(who, f"{who.name} acts.")
        self.finish_turn(who)

    def hold(self, who: C, words: str) -> Checked:
        return refuse(f"{self.title} has no holding. /act ends the turn.")

    def interrupt(self, who: C, words: str) -> Checked:
        return refuse(f"{self.title} has no moves out of turn. Wait for your turn, then use /act.")

    def edge(self, who: C, words: str) -> Checked:
        return refuse(f"{self.title} has no Edge. Use /act, or see /help for this system's moves.")

    def declare(self, who: C, words: str) -> Checked:
        """Announce what she is about to do with the turn that she is up for."""
        self.require_up(who)
        yield

    def pass_turn(self, who: C) -> None:
        self.tell(who, f"{who.name} passes.")
        self.finish_turn(who)

    def ends_turn(self, words: str) -> bool:
        """Whether /act with these words uses up the turn."""
        return True

    def jumps_in(self, verb: Verb, words: str) -> bool:
        """Whether this is a move for holders."""
        return verb == "interrupt"

    def can_jump_in(self, who: C) -> bool:
        return False

    def note_roll(self, who: C) -> bool:
        """She used /roll while up, after declaring. Returns whether that changes anything."""
        return False

    def choices(self, verb: Verb, who: C, typed: str) -> Iterable[str]:
        """Words to try with a move. Only the legal ones are offered."""
        return [""]

    def describe(self, verb: Verb, words: str) -> str:
        """A choice's label in a menu."""
        return words[:1].upper() + words[1:] or verb.capitalize()

    # Harm

    def is_down(self, who: C) -> bool:
        return who.hp is not None and who.damage >= who.hp

    def hurt(self, who: C, amount: int, kind: str) -> None:
        who.damage += amount
        self.tell_details(who, f"{who.name} takes {amount} damage{_hp_left(who)}.", f"{who.name} is hit.")

    def heal(self, who: C, amount: int, kind: str) -> None:
        healed = min(amount, who.damage)
        who.damage -= healed
        self.tell_details(who, f"{who.name} heals {healed}{_hp_left(who)}.", f"{who.name} is healed.")

    # Timers

    def wind(self, timer: Timer, setter: C | None, at: int | None) -> None:
        if at is not None:
            raise Refusal(f"In {self.title} a timer counts rounds, so it has no score. Use ticks, not at.")
        timer.next_at = self.fight.round + timer.ticks

    def timer_note(self, timer: Timer) -> str:
        return f"goes off in round {timer.next_at}"

    # The board. `notes` and `buttons` are public, so they must not depend on a secret.

    def facts(self, who: C) -> Facts:
        return {}

    def notes(self, who: C, turn: Turn | None) -> list[str]:
        """What everyone sees beside her name, in the row for this turn."""
        return ["holding"] if who.holding else []

    def details(self, who: C) -> list[str]:
        """What players see of each other, but not of an NPC."""
        if who.hp is not None:
            return [f"{number(who.hp - who.damage)}/{who.hp} hp"]
        return [f"{who.damage} damage"] if who.damage else []

    def section(self, turn: Turn) -> str:
        """The heading that a turn is listed under."""
        return ""

    def figure(self, turn: Turn) -> str:
        """The number beside her name."""
        return number(turn.at or 0)

    def place(self, turn: Turn) -> str:
        """Completes "Wisp is up"."""
        if turn.at is None:
            return "with a held turn" if turn.who in self.who else "before any turn"
        return f"at {number(turn.at)}"

    def buttons(self, lineup: list[Turn]) -> list[Offer]:
        """Offered beside Act. `lineup` holds only the turns that players see."""
        return []

    def chart(self, turns: list[Turn]) -> list[str]:
        """Lines to show in a fixed-width font, for the visible turns on the page."""
        return []

    def footer(self) -> str:
        return ""


AnySystem = System[Any]


def _hp_left(who: Combatant) -> str:
    return "" if who.hp is None else f" ({number(who.hp - who.damage)}/{who.hp} hp)"
