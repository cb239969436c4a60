"""An order that is worked out afresh after every change, so that a wound can reorder the round."""

import heapq
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from rules.model import limits
from rules.model.refusal import Apply, ensure
from rules.model.state import Timer, Turn
from rules.model.text import counted
from rules.parts.optional import ScoredTimers
from rules.parts.shadowrun import leading
from rules.parts.shadowrun.blocks import Block
from rules.parts.shadowrun.open_turns import (
    EXTRA,
    GO_FIRST,
    REGULAR,
    OpenTurn,
    OpenTurns,
    after_open_turns,
    begin,
    come_up,
    displace,
    open_turn_of,
    open_turns,
    ticking_timers,
)
from rules.parts.shadowrun.runners import S
from rules.parts.shadowrun.scores import is_surprise_round
from rules.parts.shifting import ShiftingOrder
from rules.play.announcing import Declaration
from rules.play.game import Game
from rules.play.order import Order, Rank
from rules.play.part import Facts
from rules.play.turns import JUMP_IN, TIMER, is_in_a_block, leave_turn

_MOST_AUTOMATIC_TURNS = 100  # in one step, as other fights wait while it is played


class LiveOrder(Order[S], ShiftingOrder, ScoredTimers):
    """It stores only the open turns. A subclass says which turns are to come, and what taking one costs."""

    @abstractmethod
    def turns_to_come(self, game: Game[S], who: S, without: OpenTurn | None = None) -> Iterator[Turn]:
        """Her turns in this round, in order, besides any that has begun, and besides the turn `without`."""

    def next_turn_of(self, game: Game[S], who: S) -> Turn | None:
        return next(self.turns_to_come(game, who), None)

    @abstractmethod
    def next_turns(self, game: Game[S]) -> list[Turn]:
        """The first of those for each combatant, in no order."""

    @abstractmethod
    def ticks_to_come(self, game: Game[S], timer: Timer) -> list[Turn]:
        """A timer's ticks in this round, in order."""

    def next_ticks(self, game: Game[S], rival: Turn | None = None) -> list[Turn]:
        """The first of those for each timer. Only those ahead of a `rival`, whom players see, have to be right."""
        return [turn for timer in ticking_timers(game) for turn in self.ticks_to_come(game, timer)[:1]]

    @abstractmethod
    def rank(self, game: Game[S], turn: Turn) -> Rank:
        """The highest goes first."""

    @abstractmethod
    def rough_ranks(self, game: Game[S], turns: list[Turn]) -> list[float]:
        """Each one's rank without its tie-breaks, as one number."""

    @abstractmethod
    def use_up(self, game: Game[S], who: S, turn: OpenTurn) -> None:
        """She has taken this turn, or holds it."""

    @abstractmethod
    def note_tick(self, game: Game[S], timer: Timer, turn: Turn) -> None:
        """A tick other than its last has gone by."""

    @abstractmethod
    def shift_score(self, game: Game[S], who: S, change: int) -> None:
        pass

    def turn_opens(self, game: Game[S], turn: Turn) -> None:
        """This turn or tick is the next in the order."""

    # Who comes when

    def settle(self, game: Game[S]) -> None:
        opened, leading.looks(game).last = open_turns(game), None
        if any(is_in_a_block(game, turn) for turn in opened):  # blocks may have been turned on since it came up
            game.stored(OpenTurns).in_a_block = True
        while not (opened and opened[0].begun):
            best = self._next_up(game)
            if (
                opened
                and best
                and (opened[0].who_id, opened[0].kind, opened[0].part) == (best.who_id, best.kind, best.part)
            ):
                return
            if opened:
                self._displace(game, opened.pop(0))
            elif best is None:
                return
            elif not _passes_by_itself(game, best):
                self._open(game, best)
                return
            elif game.step.automatic_turns < _MOST_AUTOMATIC_TURNS:
                game.step.automatic_turns += 1
                self._open(game, best)
            else:
                game.step.is_cut_short = True
                return

    def _displace(self, game: Game[S], turn: OpenTurn) -> None:
        """If only hidden turns come first, hers goes on after them as it was, with no fresh free action."""
        who = game.by_id.get(turn.who_id)
        had_used_free = who is not None and not who.free
        displace(game, turn)
        if who and had_used_free:
            seen = leading.highest(game, self, only_seen=True)
            who.free_used_early = who.free_used_early or (seen is not None and seen.who_id == who.id)

    def _next_up(self, game: Game[S]) -> Turn | None:
        """The highest turn, except that a hidden one waits for the end of a block, as a gap would give it away."""
        best = leading.highest(game, self)
        if best and game.stored(OpenTurns).in_a_block and game.subject(best.who_id).hidden:
            seen = leading.highest(game, self, only_seen=True)
            if seen and (is_in_a_block(game, seen) or _is_ahead_of_a_block(game, seen)):
                return seen
        return best

    def _open(self, game: Game[S], turn: Turn) -> None:
        """Let a turn come up, and play it if it passes by itself."""
        subject = game.subject(turn.who_id)
        if not _is_ahead_of_a_block(game, turn):
            game.stored(OpenTurns).in_a_block = is_in_a_block(game, turn)
        self.turn_opens(game, turn)
        if not isinstance(subject, Timer):
            open_turns(game).append(come_up(game, subject, turn))
            if subject.untasked:
                self.keep_turn(game, subject)
                game.story.tell(subject, "holds, waiting for a task")
        elif subject.ticks > 1:
            subject.ticks -= 1
            self.note_tick(game, subject, turn)
            game.story.tell(subject, "ticks")
        else:
            open_turns(game).append(OpenTurn(turn.who_id, turn.at, TIMER, turn.part))

    def current(self, game: Game[S]) -> OpenTurn | None:
        opened = game.stored(OpenTurns).open_turns
        return opened[0] if opened else None

    def is_cutting_in(self, game: Game[S]) -> bool:
        return any(turn.kind in (JUMP_IN, GO_FIRST) for turn in open_turns(game)[:1])

    def upcoming(self, game: Game[S]) -> Iterable[Turn]:
        if game.fight.phase != "acting":
            return []
        hers = (self.turns_to_come(game, who) for who in game.fight.combatants)
        ticks = (self.ticks_to_come(game, timer) for timer in ticking_timers(game))
        return after_open_turns(game, heapq.merge(*hers, *ticks, key=partial(self.rank, game), reverse=True))

    def block(self, game: Game[S]) -> Block[S]:
        return Block(game, self)

    def lineup(self, game: Game[S], rows: int | None = None) -> list[Turn]:
        if game.fight.phase != "acting":
            return []
        return leading.lineup(game, self, rows or limits.COMBATANTS + limits.TIMERS)

    def later(self, game: Game[S], rows: list[Turn]) -> dict[int, list[float]]:
        begun, numbers = [turn for turn in open_turns(game) if turn.begun], {}
        for who in filter(None, [game.by_id.get(turn.who_id) for turn in rows]):
            hers: list[Turn] = [turn for turn in begun if turn.who_id == who.id] if begun else []
            hers += self.turns_to_come(game, who)
            numbers[who.id] = [turn.at for turn in hers[1:] if turn.at is not None]
        return numbers

    # Once turns are being played, only these can raise one

    def changed(self, game: Game[S], who: S, before: S) -> None:
        leading.reconsider(game, who)

    def rolled_initiative(self, game: Game[S], who: S) -> None:
        leading.reconsider(game, who)

    def phase_opens(self, game: Game[S]) -> None:
        leading.looks(game).rankings = {}

    # Turns going by

    def begun_turn(self, game: Game[S], who: S) -> OpenTurn:
        """The turn that she is up for, which has now begun, unless she has an attack to answer first."""
        turn = open_turn_of(game, who)
        if turn is None:  # in a block, she moves ahead of the turn that leads it
            turn = come_up(game, who, next(self.turns_to_come(game, who)))
            open_turns(game).append(turn)
        elif game.system.attack.is_under_attack(game, who):  # or a timer would save her place from its wounds
            return turn
        begin(game, turn)
        return turn

    def begin_turn(self, game: Game[S], who: S) -> None:
        self.begun_turn(game, who)

    def check_declaration(self, game: Game[S], who: S, declaration: Declaration) -> Apply:
        announce = super().check_declaration(game, who, declaration)

        def begin_with_it() -> None:
            announce()
            self.begin_turn(game, who)

        return begin_with_it

    def rolled_in_turn(self, game: Game[S], who: S) -> bool:
        turn = self.begun_turn(game, who)
        is_first_roll, turn.rolled = not turn.rolled, True
        return is_first_roll

    def end_turn(self, game: Game[S], who: S) -> None:
        turn = self.begun_turn(game, who)
        open_turns(game).remove(turn)
        self.use_up(game, who, turn)
        if turn.kind != JUMP_IN:  # those against someone who cut into this turn were not made "since" it
            who.defenses = 0

    def keep_turn(self, game: Game[S], who: S) -> None:
        self.end_turn(game, who)
        leave_turn(who)
        who.holding = True

    def can_jump_in(self, game: Game[S], who: S) -> bool:
        return not who.untasked

    def round_ends(self, game: Game[S]) -> None:
        game.stored(OpenTurns).in_a_block = False
        for who in game.fight.combatants:
            who.free_used_early = who.defense_outlasts_turn = False

    def audit(self, game: Game[S]) -> None:
        opened, timers = open_turns(game), {timer.id for timer in game.fight.timers}
        standing = {who.id for who in game.fight.combatants if not who.out}
        ensure(all((who.score or 0) <= limits.SCORE for who in game.fight.combatants))
        ensure(all(turn.kind in (REGULAR, EXTRA, JUMP_IN, GO_FIRST, TIMER) for turn in opened))
        ensure(all(turn.who_id in (timers if turn.kind == TIMER else standing) for turn in opened))
        ensure(all(turn.begun for turn in opened[1:]))
        ensure("acting" in (game.fight.phase, game.fight.ended_in) or not opened)

    # The board

    def place(self, game: Game[S], turn: Turn) -> str:
        if turn.kind == GO_FIRST:
            return "first, by Edge"
        if turn.at is not None and is_surprise_round(game):
            return f"with {counted(int(turn.at), 'hit')}"
        return super().place(game, turn)

    def facts(self, game: Game[S], who: S) -> Facts:
        return {"free": who.free}

    def notes(self, game: Game[S], who: S, turn: Turn | None) -> list[str]:
        notes = ["full defense"] if who.full_defense and not _has_outlived_full_defense(game, who) else []
        is_under_that_heading = turn is None and game.fight.phase == "acting"
        if who.holding and not who.untasked and not is_under_that_heading:
            notes.append("holding")
        opened = open_turn_of(game, who) if who.intent and not who.intent.closed else None
        return [*notes, "has rolled"] if opened and opened.rolled else notes

    def details(self, game: Game[S], who: S) -> list[str]:
        return ["free action used"] if not who.free and open_turn_of(game, who) else []


def live_order(game: Game) -> LiveOrder[Any]:
    order = game.system.order
    assert isinstance(order, LiveOrder)
    return order


def _has_outlived_full_defense(game: Game[S], who: S) -> bool:
    """Her turn has come, and she has no attack to answer first. It is still stored, in case she is displaced."""
    turn = None if who.keeps_full_defense else open_turn_of(game, who)
    return turn is not None and not turn.begun and not game.system.attack.is_under_attack(game, who)


def _is_ahead_of_a_block(game: Game[S], turn: Turn) -> bool:
    """A player who goes ahead of the count neither starts a block nor ends one, so hidden turns stay where they are."""
    return turn.stage > 0 and is_in_a_block(game, Turn(turn.who_id, turn.at))


def _passes_by_itself(game: Game[S], turn: Turn) -> bool:
    """A tick that isn't the timer's last does, and so does the turn of a spirit that waits for a task."""
    subject = game.subject(turn.who_id)
    return subject.ticks > 1 if isinstance(subject, Timer) else subject.untasked
