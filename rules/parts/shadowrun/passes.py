"""A round that is played in passes, in each of which nobody has more than one turn. A turn's `part` is its pass."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar

from rules.model import limits
from rules.model.refusal import ensure
from rules.model.state import Combatant, Number, Record, Subject, Tally, Timer, Turn
from rules.parts.shadowrun import leading
from rules.parts.shadowrun.live_order import LiveOrder
from rules.parts.shadowrun.open_turns import (
    REGULAR,
    OpenTurn,
    OpenTurns,
    close_turns_of,
    number_for_timer,
    open_turns,
    ticking_timers,
)
from rules.parts.shadowrun.runners import S
from rules.parts.shadowrun.scores import is_surprise_round
from rules.parts.shadowrun.spirits import has_outrolled_master
from rules.play.game import Game
from rules.play.initiative import precedence
from rules.play.part import Part
from rules.play.turns import TIMER

LATE_RULING = (
    "A late joiner, or someone who is back in, takes only the turns after the one that is up. A spirit that outrolls "
    "its master also has a turn in the present pass. While a hidden combatant is up, the next visible turn decides; "
    "with none left, a late joiner starts in the pass after the last one that players saw."
)

_A_PASS = 100 * limits.SCORE  # in a rough rank, where even half of one outweighs any score


class Fuse(Record):
    """Where a timer stands in the passes."""

    score: Number
    after: Tally = 0  # the pass of this round in which it was set or last ticked
    has_ticked: bool = False  # in this round


class Passes(OpenTurns, tag="passes"):
    number: Tally = 1  # of the pass that is being played
    done: dict[int, Tally] = {}  # by combatant: the last pass in which she has no turn left
    fuses: dict[int, Fuse] = {}  # by timer

    def done_by(self, who: Subject) -> int:
        return self.done.get(who.id, self.number - 1)

    def finish(self, who: Subject, number: int) -> None:
        """She has no more turns up to and including this pass."""
        self.done[who.id] = max(self.done_by(who), number)


class PassRules(Part[S], ABC):
    """What an edition says about its passes."""

    timer_delay: ClassVar[int] = 0  # how far below its setter's turn a timer is

    @abstractmethod
    def turns_from(self, game: Game[S], who: S, first: int) -> Iterator[Turn]:
        """The turns that her score and her passes give her, in this pass and in later ones."""

    @abstractmethod
    def turns_after(self, game: Game[S], runners: list[S]) -> list[Turn]:
        """The first of those for each of these, after the pass that she is done with. Every move asks for a crowd's."""

    @abstractmethod
    def ticks(self, game: Game[S], timer: Timer, fuse: Fuse) -> Iterable[Turn]:
        """The places in the rest of this round where the timer would tick."""

    def next_ticks(self, game: Game[S], timers: Sequence[Timer], rival: Turn | None) -> list[Turn]:
        """The first of those, for each timer that has one. Only those ahead of a `rival` have to be right."""
        fuses = game.stored(Passes).fuses
        return [tick for timer in timers for tick in list(self.ticks(game, timer, fuses[timer.id]))[:1]]

    @abstractmethod
    def describe_timer(self, game: Game[S], timer: Timer, fuse: Fuse) -> str:
        pass

    def goes_first(self, who: S) -> bool:
        """Whether she is ahead of higher scores in a pass."""
        return False

    def going_first(self, game: Game[S]) -> set[int]:
        """All of those."""
        return set()

    def passes_end(self, game: Game[S], count: int) -> None:
        """So many passes are over, as a turn of a later one has come up."""


class PassOrder(LiveOrder[S]):
    record = Passes

    def __init__(self, rules: PassRules[S]) -> None:
        self.rules = rules

    def parts(self) -> Sequence[Part[Any]]:
        return [self, self.rules]

    # Who comes when

    def turns_to_come(self, game: Game[S], who: S, without: OpenTurn | None = None) -> Iterator[Turn]:
        if who.out or who.score is None:
            return iter(())
        return self.rules.turns_from(game, who, next_pass_of(game, who, without))

    def next_turn_of(self, game: Game[S], who: S) -> Turn | None:
        """For someone who is out, the turn that she would have."""
        return None if who.score is None else next(self.rules.turns_from(game, who, next_pass_of(game, who)), None)

    def next_turns(self, game: Game[S]) -> list[Turn]:
        runners = [who for who in game.fight.combatants if who.score is not None and not who.out]
        turns = []
        if begun := {turn.who_id for turn in open_turns(game) if turn.begun}:
            turns = [turn for who in runners if who.id in begun and (turn := self.next_turn_of(game, who))]
            runners = [who for who in runners if who.id not in begun]
        return turns + self.rules.turns_after(game, runners)

    def later(self, game: Game[S], rows: list[Turn]) -> dict[int, list[float]]:
        if any(turn.begun for turn in open_turns(game)):
            return super().later(game, rows)
        return {  # Each of these rows then has her next turn, so her others are those of later passes.
            row.who_id: [turn.at for turn in self.rules.turns_from(game, who, row.part + 1) if turn.at is not None]
            for row in rows
            if (who := game.by_id.get(row.who_id))
        }

    def next_ticks(self, game: Game[S], rival: Turn | None = None) -> list[Turn]:
        return (
            self.rules.next_ticks(game, ticking_timers(game), rival) if game.fight.timers and game.fight.round else []
        )

    def ticks_to_come(self, game: Game[S], timer: Timer) -> list[Turn]:
        if game.fight.round == 0:
            return []
        return list(self.rules.ticks(game, timer, game.stored(Passes).fuses[timer.id]))[: timer.ticks]

    def rank(self, game: Game[S], turn: Turn) -> tuple[float, ...]:
        """Combatants win ties against timers."""
        if turn.kind == TIMER:
            return -turn.part, False, turn.at or 0, 0, -turn.who_id
        who = game.by_id[turn.who_id]
        return -turn.part, self.rules.goes_first(who), turn.at or 0, 1, *precedence(game, who)

    def rough_ranks(self, game: Game[S], turns: list[Turn]) -> list[float]:
        ahead = self.rules.going_first(game)
        return [(turn.at or 0) - _A_PASS * (turn.part - 0.5 if turn.who_id in ahead else turn.part) for turn in turns]

    def place_in_count(self, turn: Turn) -> tuple[float, ...]:
        return -turn.part, turn.at or 0

    def first_turn_of(self, who: S) -> Turn:
        return Turn(who.id, super().first_turn_of(who).at, part=1)

    # Turns going by

    def turn_opens(self, game: Game[S], turn: Turn) -> None:
        passes = game.stored(Passes)
        if turn.part <= passes.number:
            return
        if game.subject(turn.who_id).hidden and leading.highest(game, self, only_seen=True) is None:
            return  # players could tell from their scores that something has had another pass
        for who in game.fight.combatants:
            hers = next(self.turns_to_come(game, who), None)
            # A hidden turn that was put off until after a block stays hers, even if its pass is over by then.
            passes.finish(who, min(hers.part if hers else turn.part, turn.part) - 1)
        self.rules.passes_end(game, turn.part - passes.number)
        passes.number, leading.looks(game).last = turn.part, None
        passes.done = {who: last for who, last in passes.done.items() if last != turn.part - 1}  # that goes unsaid

    def settle(self, game: Game[S]) -> None:
        """Someone who is out misses the turns that go by, so that she can't make up for them once she is back."""
        super().settle(game)
        for turn in open_turns(game):  # a pass that was kept from the players begins once its combatant is revealed
            if turn.part > game.stored(Passes).number and not game.subject(turn.who_id).hidden:
                self.turn_opens(game, turn)
        may_have_fallen = leading.plays_many_turns(game) or [who for who in game.fight.combatants if who.out]
        # A turn that she lost while only a hidden one was open would give that one away.
        if may_have_fallen and any(not game.subject(turn.who_id).hidden for turn in open_turns(game)):
            self._miss_turns_gone_by(game, leading.watching(game, self, "fallen"))

    def rolled_initiative(self, game: Game[S], who: S) -> None:
        super().rolled_initiative(game, who)
        if open_turns(game) and not has_outrolled_master(game, who):
            leading.looks(game).late_joiners.add(who.id)
            self._miss_turns_gone_by(game, partial(self.next_turn_of, game, who))

    def _miss_turns_gone_by(self, game: Game[S], next_in_question: Callable[[], Turn | None]) -> None:
        """Whether she gets a turn must not tell her a hidden one's number, so the first visible turn decides."""
        passes = game.stored(Passes)
        counted = (turn for turn in passes.open_turns if turn.kind in (REGULAR, TIMER))
        seen = (turn for turn in counted if not game.subject(turn.who_id).hidden)
        count = next(seen, None) or leading.highest_before_joining(game, self)
        while turn := next_in_question():
            is_past = self.rank(game, turn) > self.rank(game, count) if count else turn.part <= passes.number
            if not is_past:
                break
            passes.finish(game.by_id[turn.who_id], turn.part)

    def use_up(self, game: Game[S], who: S, turn: OpenTurn) -> None:
        game.stored(Passes).finish(who, turn.part)

    def shift_score(self, game: Game[S], who: S, change: int) -> None:
        """A turn of hers that is open follows her score."""
        if who.score is None:
            return
        before, who.score = who.score, min(who.score + change, limits.SCORE)
        for turn in open_turns(game):
            if turn.who_id == who.id and turn.at is not None:
                turn.at += who.score - before

    def rescore(self, game: Game[S], who: S, score: int) -> None:
        if who.score is None:
            who.score = score
        self.shift_score(game, who, score - who.score)

    def withdraw(self, game: Game[S], subject: Subject, for_good: bool) -> None:
        passes = game.stored(Passes)
        for turn in close_turns_of(game, subject):
            passes.finish(subject, turn.part)
        if for_good:
            passes.done.pop(subject.id, None)
            passes.fuses.pop(subject.id, None)

    def round_ends(self, game: Game[S]) -> None:
        super().round_ends(game)
        passes = game.stored(Passes)
        passes.number, passes.done = 1, {}
        passes.fuses = {timer: Fuse(fuse.score) for timer, fuse in passes.fuses.items()}

    def audit(self, game: Game[S]) -> None:
        super().audit(game)
        passes = game.stored(Passes)
        ensure(1 <= passes.number <= limits.SCORE and passes.done.keys() <= game.by_id.keys())
        ensure(passes.fuses.keys() == {timer.id for timer in game.fight.timers})
        ensure(all(0 <= turn.part <= limits.SCORE for turn in passes.open_turns))

    # Timers

    def start_timer(self, game: Game[S], timer: Timer, setter: Combatant | None, at: int | None) -> None:
        passes = game.stored(Passes)
        own = self.begun_turn(game, game.by_id[setter.id]) if setter else None
        if at is None:
            at = number_for_timer(game, timer, own) - self.rules.timer_delay
        is_in_a_pass = game.fight.phase == "acting"
        passes.fuses[timer.id] = Fuse(at, after=max(passes.number, own.part if own else 0) if is_in_a_pass else 0)

    def note_tick(self, game: Game[S], timer: Timer, turn: Turn) -> None:
        fuse = game.stored(Passes).fuses[timer.id]
        fuse.after, fuse.has_ticked = turn.part, True

    def describe_timer(self, game: Game[S], timer: Timer) -> str:
        return self.rules.describe_timer(game, timer, game.stored(Passes).fuses[timer.id])

    # The board

    def section(self, turn: Turn) -> str:
        if turn.at is not None:
            return f"Pass {turn.part}"
        return "At the round's end" if turn.kind == TIMER else ""

    def place(self, game: Game[S], turn: Turn) -> str:
        if turn.at is None and turn.kind == TIMER:
            return "at the round's end"
        place = super().place(game, turn)
        return place if turn.at is None or is_surprise_round(game) else f"{place}, in pass {turn.part}"


def next_pass_of(game: Game, who: Subject, without: OpenTurn | None = None) -> int:
    """The first pass in which she could still have a turn, besides one that has begun, and besides `without`."""
    passes = game.stored(Passes)
    last = passes.done_by(who)
    for turn in passes.open_turns:
        if turn.who_id == who.id and (turn.begun or turn is without):
            last = max(last, turn.part)
    return last + 1
