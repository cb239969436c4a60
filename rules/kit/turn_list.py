"""An order that is worked out once a round and then played from the top."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import Any, ClassVar, Generic

from rules.model.refusal import ensure
from rules.state import C, Fight, Roll, Subject, Turn
from rules.system import System
from rules.turn_order import JUMP_IN, TIMER, first_turns


class ListedFight(Fight[C], Generic[C]):
    turns: list[Turn] = []  # the first is up. Those of someone who is out stay, in case she comes back in time


class TurnList(System[C]):
    fight: ListedFight[C]
    state: ClassVar[Any] = ListedFight
    stages: ClassVar[dict[str, int]] = {}  # kinds of turn that come before (1) or after (-1) the count

    def turns_for(self, who: C) -> Iterable[Turn]:
        """Her turns in a whole round."""
        return [Turn(who.id, who.score)]

    def precedence(self, who: C, turn: Turn) -> tuple[float, ...]:
        """The highest goes first; by default, by number and then by `tiebreak`."""
        return turn.at or 0, *self.tiebreak(who)

    def tiebreak(self, who: C) -> tuple[float, ...]:
        return ()

    def follows_score(self, turn: Turn) -> bool:
        """Whether a corrected score moves this turn."""
        return turn.kind != JUMP_IN

    def _rank(self, turn: Turn) -> tuple[float, ...]:
        if turn.kind == TIMER:
            return 2, -turn.who
        who = self.who[turn.who]
        return self.stages.get(turn.kind, 0), *self.precedence(who, turn), who.lot, -who.id

    # Building the list

    def open_phase(self) -> None:
        fight = self.fight
        if fight.phase == "acting":
            turns = [turn for who in fight.combatants if who.score is not None for turn in self.turns_for(who)]
            turns += [Turn(timer.id, kind=TIMER) for timer in fight.timers if timer.next_at <= fight.round]
            fight.turns = sorted(turns, key=self._rank, reverse=True)

    def take_roll(self, who: C, roll: Roll) -> None:
        super().take_roll(who, roll)
        if self.fight.phase == "acting":  # a late joiner
            count = self._count()
            for turn in self.turns_for(who):
                if count is None or self._rank(turn) < self._rank(count):
                    self.insert(turn)

    def _count(self) -> Turn | None:
        """The turn that is up, or that was interrupted."""
        return next((turn for turn in self.fight.turns if turn.kind != JUMP_IN), None)

    def insert(self, turn: Turn, may_lead: bool = False) -> None:
        """Put a turn in its place. Unless it `may_lead`, that is never before the turn that is up."""
        turns, rank = self.fight.turns, self._rank(turn)
        count = next((place for place, other in enumerate(turns) if other.kind != JUMP_IN), len(turns))
        start = min(count + (not may_lead), len(turns))
        turns.insert(bisect_left(turns, True, start, key=lambda other: self._rank(other) <= rank), turn)

    def replace(self, who: C, old: list[Turn], new: Iterable[Turn]) -> None:
        """Move some of her turns. If one of them is up, it may stay up; no other comes before the one that is."""
        count = self._count()
        was_up = may_lead = count in old
        for turn in old:
            self.fight.turns.remove(turn)
        for turn in sorted(new, key=self._rank, reverse=True):
            self.insert(turn, may_lead)
            may_lead = False
        if was_up and not ((count := self._count()) and count.who == who.id):
            self.leave_turn(who)

    def rescore(self, who: C, score: int) -> None:
        unrolled, who.score = who.score is None, score
        if self.fight.phase == "acting":
            untaken = [turn for turn in self.turns_of(who) if self.follows_score(turn)]
            parts = {turn.part for turn in untaken}
            self.replace(who, untaken, (turn for turn in self.turns_for(who) if unrolled or turn.part in parts))

    # Playing it

    def turns_of(self, subject: Subject) -> list[Turn]:
        return [turn for turn in self.fight.turns if turn.who == subject.id]

    def _stands(self, turn: Turn) -> bool:
        return turn.kind == TIMER or not self.who[turn.who].out

    def settle(self) -> None:
        turns = self.fight.turns
        while turns and not self._stands(turns[0]):
            del turns[0]

    def current(self) -> Turn | None:
        return self.fight.turns[0] if self.fight.turns else None

    def order(self) -> Iterable[Turn]:
        return filter(self._stands, self.fight.turns)

    def lineup(self) -> list[Turn]:
        return first_turns(self.order())

    def later(self, turn: Turn) -> list[float]:
        who = turn.who
        return [
            other.at for other in self.fight.turns if other.who == who and other is not turn and other.at is not None
        ]

    def end_turn(self, subject: Subject) -> None:
        self.fight.turns.remove(next(turn for turn in self.fight.turns if turn.who == subject.id))

    def drop(self, turn: Turn) -> None:
        """Take a turn away without its being played."""
        subject = self.subject(turn.who)
        if turn is self.turns_of(subject)[0]:
            self.leave_turn(subject)
        self.fight.turns.remove(turn)

    def withdraw(self, subject: Subject, for_good: bool) -> None:
        if for_good:
            self.clear_turns(subject)

    def clear_turns(self, subject: Subject) -> None:
        self.fight.turns = [turn for turn in self.fight.turns if turn.who != subject.id]

    def audit(self) -> None:
        timers = {timer.id for timer in self.fight.timers}
        ensure(all(turn.who in (timers if turn.kind == TIMER else self.who) for turn in self.fight.turns))
        ensure(self.fight.phase in ("acting", "ended") or not self.fight.turns)
