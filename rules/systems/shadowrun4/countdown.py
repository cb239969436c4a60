"""The countdown: the highest score is up, and every turn takes 10 off."""

import heapq
from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, Generic

from rules.model import limits
from rules.model.refusal import ensure
from rules.state import C, Fight, Subject, Timer, Turn
from rules.system import System
from rules.systems.shadowrun4.runner import Runner
from rules.turn_order import JUMP_IN, TIMER, first_turns

TURN = 10
REGULAR, EXTRA, GO_FIRST = "", "extra turn", "going first"


class OpenTurn(Turn):
    """A turn that has come up. Until it has begun, a change of scores can displace it."""

    begun: bool = False
    rolled: bool = False
    had_hold: bool = False
    had_free: bool = False
    tested: list[int] = []  # who has tried an Edge test to jump into it
    score_before: int | None = None  # of someone going first


class CountdownFight(Fight[C], Generic[C]):
    open_turns: list[OpenTurn] = []  # the one that is up, then those that it interrupted


class Countdown(System[Runner]):
    fight: CountdownFight[Runner]
    state: ClassVar[Any] = CountdownFight

    @property
    def surprise_round(self) -> bool:
        return self.fight.round == 0 and self.running

    # Who comes when

    def rank(self, turn: Turn) -> tuple[float, ...]:
        if turn.kind == TIMER:
            return float("inf") if turn.at is None else turn.at, 0, -turn.who
        who = self.who[turn.who]
        return turn.at or 0, 1, who.attribute, who.reaction or 0, who.edge, who.lot, -who.id

    def to_come(self, who: Runner, without: OpenTurn | None = None) -> Iterator[Turn]:
        """Her turns this round, besides any that has begun, and besides the turn `without`."""
        if who.out or who.score is None:
            return
        taken = [turn.kind for turn in self.fight.open_turns if turn.who == who.id and (turn.begun or turn is without)]
        if self.fight.round == 0:
            if not who.spent and REGULAR not in taken:
                yield Turn(who.id, who.score)
            return
        if not who.spent:
            for at in range(who.score - TURN * (REGULAR in taken), 0, -TURN):
                yield Turn(who.id, at)
        if who.extra_turn == "bought" and EXTRA not in taken:
            yield Turn(who.id, 1, EXTRA)

    def ticks_to_come(self, timer: Timer) -> list[Turn]:
        if self.fight.round == 0:
            return []
        numbers = [*([None] if timer.first else []), *range(timer.next_at, -1, -TURN)]
        return [Turn(timer.id, at, TIMER) for at in numbers[: timer.ticks]]

    def _sequences(self) -> list[Iterator[Turn]]:
        begun = {turn.who for turn in self.fight.open_turns if turn.begun}
        ticks = (iter(self.ticks_to_come(timer)) for timer in self.fight.timers if timer.id not in begun)
        return [*(self.to_come(who) for who in self.fight.combatants if not who.spent or who.extra_turn), *ticks]

    def _next_turns(self) -> list[Turn]:
        return [turn for turns in self._sequences() if (turn := next(turns, None))]

    def current(self) -> OpenTurn | None:
        return self.fight.open_turns[0] if self.fight.open_turns else None

    def _in_order(self, counted: Iterable[Turn]) -> Iterator[Turn]:
        """Open turns come first. One that has not begun is also the first of those that are counted."""
        rest, turn = iter(counted), self.current()
        if turn and not turn.begun:
            next(rest, None)
        yield from self.fight.open_turns
        yield from rest

    def order(self) -> Iterable[Turn]:
        if self.fight.phase != "acting":
            return []
        return self._in_order(heapq.merge(*self._sequences(), key=self.rank, reverse=True))

    def lineup(self) -> list[Turn]:
        if self.fight.phase != "acting":
            return []
        return first_turns(self._in_order(sorted(self._next_turns(), key=self.rank, reverse=True)))

    def later(self, turn: Turn) -> list[float]:
        opened = [other for other in self.fight.open_turns if other.who == turn.who and other.begun]
        return [other.at for other in [*opened, *self.to_come(self.who[turn.who])][1:] if other.at is not None]

    def count(self) -> int | None:
        """The number of the turn that is up, or of the one that it interrupted."""
        return next((int(turn.at) for turn in self.order() if turn.at is not None), None)

    # Turns coming up

    def settle(self) -> None:
        turns = self.fight.open_turns
        while not (turns and turns[0].begun):
            best = max(self._next_turns(), key=self.rank, default=None)
            if turns and best and (turns[0].who, turns[0].kind) == (best.who, best.kind):
                return
            if turns:
                self._displace(turns.pop(0))
            elif best is None:
                return
            elif isinstance(subject := self.subject(best.who), Runner):
                turns.append(self.come_up(subject, best))
                if subject.untasked:
                    self.keep_turn(subject)
                    self.tell(subject, f"{subject.name} holds, waiting for a task.")
                else:
                    return
            elif subject.ticks > 1:
                self._tick(subject)
            else:
                turns.append(OpenTurn(best.who, best.at, TIMER))
                return

    def come_up(self, who: Runner, turn: Turn) -> OpenTurn:
        opened = OpenTurn(who.id, turn.at, turn.kind, had_hold=who.holding, had_free=who.free)
        who.holding, who.free, who.free_used_early = False, not who.free_used_early, False
        return opened

    def _displace(self, turn: OpenTurn) -> None:
        """She has lost and gained nothing. If she used a free action meanwhile, it was the first that she had."""
        if who := self.who.get(turn.who):
            who.free_used_early = not who.free and not turn.had_free
            who.holding, who.free = turn.had_hold, who.free and turn.had_free

    def _tick(self, timer: Timer) -> None:
        timer.ticks -= 1
        if timer.first:
            timer.first = False
        else:
            timer.next_at -= TURN
        self.tell(timer, f"{timer.name} ticks.")

    def open_phase(self) -> None:
        for who in self.fight.combatants if self.fight.phase == "rolling" and self.surprise_round else ():
            who.score, who.spent = None, False  # one that the GM set beforehand is no number of hits
        for timer in self.fight.timers if self.fight.phase == "acting" and self.fight.round else ():
            if timer.next_at < 0:
                timer.first, timer.next_at = True, timer.at

    # Turns going by

    def turn_of(self, subject: Subject) -> OpenTurn | None:
        return next((turn for turn in self.fight.open_turns if turn.who == subject.id), None)

    def has_begun(self, who: Runner, kind: str) -> bool:
        return any(turn.who == who.id and turn.kind == kind and turn.begun for turn in self.fight.open_turns)

    def begin_turn(self, who: Runner) -> OpenTurn:
        turn = self.turn_of(who)
        if turn is None:  # in a block, she moves ahead of the turn that leads it
            turn = self.come_up(who, next(self.to_come(who)))
            self.fight.open_turns.append(turn)
        turn.begun = True
        return turn

    def cut_in(self, turn: OpenTurn) -> None:
        if interrupted := self.current():
            interrupted.begun = True
        turn.begun = True
        self.fight.open_turns.insert(0, turn)

    def end_turn(self, subject: Subject) -> None:
        who = self.who[subject.id]
        turn = self.begin_turn(who)
        self.fight.open_turns.remove(turn)
        if turn.kind == EXTRA:
            who.extra_turn = "gone"
        elif turn.kind == REGULAR and self.surprise_round:
            who.spent = True
        elif turn.kind == REGULAR:
            self.shift(who, -TURN)

    def keep_turn(self, who: Runner) -> None:
        self.end_turn(who)
        self.leave_turn(who)
        who.holding = True

    def shift(self, who: Runner, change: int) -> None:
        """Move her score. A turn that has begun follows it; otherwise, at 0 or less she is spent for the round."""
        if who.score is None:
            return
        who.score = min(who.score + change, limits.SCORE)  # as it sets the number of turns
        turn = next((turn for turn in self.fight.open_turns if turn.who == who.id and turn.kind == REGULAR), None)
        if turn:
            turn.at = who.score
        if who.score <= 0 and not self.surprise_round and not (turn and turn.begun):
            who.spent = True

    def borrow_turn(self, who: Runner) -> str:
        """Pay for a move out of turn with her next turn, and say how."""
        turn = None if self.surprise_round else next(self.to_come(who), None)
        if turn is None:
            who.debt += TURN
            return "10 off the next roll"
        if turn.kind == EXTRA:
            who.extra_turn = "gone"
            return "the extra turn"
        self.shift(who, -TURN)
        return "10 off the score"

    def rescore(self, who: Runner, score: int) -> None:
        if not self.surprise_round:
            who.spent = False
        who.score = score
        self.shift(who, 0)

    def withdraw(self, subject: Subject, for_good: bool) -> None:
        for turn in [turn for turn in self.fight.open_turns if turn.who == subject.id]:
            self.fight.open_turns.remove(turn)
            if not turn.begun:
                self._displace(turn)
            elif turn.kind == EXTRA:
                self.who[turn.who].extra_turn = "gone"
        if isinstance(subject, Runner):
            self.shift(subject, 0)
        for spirit in self.fight.combatants if for_good else ():
            if spirit.master == subject.id:
                spirit.master, spirit.untasked = None, False

    def end_round(self) -> None:
        super().end_round()
        for who in self.fight.combatants:
            who.spent, who.extra_turn, who.summoned, who.free_used_early = False, "", False, False
            who.holding &= self.fight.round > 0

    def audit(self) -> None:
        turns, timers = self.fight.open_turns, {timer.id for timer in self.fight.timers}
        ensure(all(turn.kind in (REGULAR, EXTRA, JUMP_IN, GO_FIRST, TIMER) for turn in turns))
        ensure(all(turn.who in timers if turn.kind == TIMER else not self.who[turn.who].out for turn in turns))
        ensure(all(turn.begun for turn in turns[1:]))
        ensure(self.fight.phase in ("acting", "ended") or not turns)
