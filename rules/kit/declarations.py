"""A phase in which everyone declares a plan, in order. A plan given early stays sealed until its place comes."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, TypeVar

from rules.kit.turn_list import TurnList
from rules.model.refusal import Checked, Refusal, ensure
from rules.model.text import listed
from rules.state import Combatant, Phase, Record, Turn, Verb
from rules.system import AnySystem

NOTHING = "nothing"
SAME = "same"


class Sealed(Record):
    plan: str
    against: list[int] = []
    note: str = ""


class Declarer(Combatant):
    plan: str | None = None
    sealed: Sealed | None = None
    last_plan: str = ""
    against: list[int] = []  # her plan's targets, until they have been asked to defend


D = TypeVar("D", bound=Declarer)


class Declarations(TurnList[D]):
    phases: ClassVar[tuple[Phase, ...]] = ("rolling", "declaring", "acting")

    @abstractmethod
    def read_plan(self, who: D, words: str) -> str:
        """The plan in its standard spelling, if it is legal for her."""

    @abstractmethod
    def declaration_rank(self, who: D) -> tuple[float, ...]:
        """The lowest declares first."""

    @abstractmethod
    def plan_items(self, who: D) -> Iterable[str]:
        """Items to try adding to a plan."""

    def plan_heading(self, item: str) -> str:
        """The list that an item is offered in."""
        return "Add to the plan"

    def declares(self, who: D) -> bool:
        return who.plan is None and not who.out

    def adopt(self, who: D, plan: str | None) -> None:
        who.plan = plan

    def targets(self, who: D) -> list[Combatant]:
        return [self.who[target] for target in who.against if target in self.who]

    def aim(self, who: D) -> list[str]:
        """Such as "against Orc", if her plan has a target that players see."""
        names = listed(target.name for target in self.targets(who) if not target.hidden)
        return [f"against {names}"] if names else []

    def show_plan(self, who: D) -> str:
        return who.plan or ""

    def seal(self, who: D, words: str, targets: Iterable[Combatant] = (), note: str = "") -> Checked:
        """Every plan is sealed; `settle` reveals it when its place comes, which may be at once."""
        if who.plan is not None:
            raise Refusal(f"{who.name} has already declared this round. If that was a slip, use /init undo.")
        if not self.declares(who):
            raise Refusal(f"{who.name} joins in when the next round starts, and can declare then.")
        if not words:
            example = next(iter(self.plan_items(who)))
            raise Refusal(f"Say what {who.name} will do, such as action:{example} or action:nothing.")
        if words.casefold() == SAME and not who.last_plan:
            raise Refusal(f"{who.name} declared nothing last round to repeat. Press Declare, or type a plan.")
        plan = self.read_plan(who, who.last_plan if words.casefold() == SAME else words)
        yield
        who.sealed = Sealed(plan, [target.id for target in targets], note)

    @contextmanager
    def changing(self, who: D) -> Iterator[None]:
        """A plan that the change makes illegal is asked for again."""
        with super().changing(who):
            yield
        plan = who.sealed.plan if who.sealed else who.plan
        if self.fight.phase != "declaring" or plan is None:
            return
        try:
            self.read_plan(who, plan)
        except Refusal:
            (self.confide if who.sealed else self.tell)(who, f"{who.name} has to declare again.")
            who.sealed = None
            who.moves += 1
            self.adopt(who, None)

    def open_phase(self) -> None:
        super().open_phase()
        for who in self.fight.combatants:
            who.sealed = None  # she went out before her place came

    def _undeclared(self) -> list[D]:
        return [who for who in self.fight.combatants if self.declares(who)]

    def settle(self) -> None:
        if self.fight.phase != "declaring":
            super().settle()
            return
        for who in sorted(self._undeclared(), key=self.declaration_rank):
            if who.sealed is None:
                return
            sealed, who.sealed = who.sealed, None
            self.adopt(who, sealed.plan)
            who.against = sealed.against
            self.tell(who, f"{who.name} declares {', '.join([self.show_plan(who), *self.aim(who)])}.")
            if sealed.note:
                self.tell(who, sealed.note, "note")

    def current(self) -> Turn | None:
        if self.fight.phase != "declaring":
            return super().current()
        who = min(self._undeclared(), key=self.declaration_rank, default=None)
        return Turn(who.id, kind="declaration") if who else None

    def order(self) -> Iterable[Turn]:
        if self.fight.phase != "declaring":
            return super().order()
        return [Turn(who.id, kind="declaration") for who in sorted(self._undeclared(), key=self.declaration_rank)]

    def end_round(self) -> None:
        super().end_round()
        for who in self.fight.combatants:
            who.last_plan, who.against = who.plan or "", []
            self.adopt(who, None)

    def choices(self, verb: Verb, who: D, typed: str) -> Iterable[str]:
        """A plan completes item by item: what is typed up to its last comma stays."""
        if verb != "declare" or self.fight.phase != "declaring":
            return [""]
        if stem := typed.rpartition(",")[0].strip():
            return [f"{stem}, {item}" for item in self.plan_items(who)]
        return [SAME, *self.plan_items(who), NOTHING]

    def notes(self, who: D, turn: Turn | None) -> list[str]:
        return [self.show_plan(who), *self.aim(who)] if who.plan else []

    def section(self, turn: Turn) -> str:
        return "To declare" if turn.kind == "declaration" else ""

    def audit(self) -> None:
        super().audit()
        ensure(self.fight.phase in ("declaring", "ended") or not any(who.sealed for who in self.fight.combatants))


def declaring(game: AnySystem) -> Declarations[Any] | None:
    """The game, if it is in a declaration phase."""
    return game if game.fight.phase == "declaring" and isinstance(game, Declarations) else None
