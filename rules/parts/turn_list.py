"""An order that is worked out once a round, and then played from the top."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Annotated, Any

from msgspec import Meta

from rules.model import limits
from rules.model.refusal import ensure
from rules.model.state import C, Record, Subject, Timer, Turn
from rules.parts.placing import hidden_ids, place_turns, put_off_hidden_turns
from rules.play.game import Game
from rules.play.harm import changing
from rules.play.initiative import precedence
from rules.play.order import Order, Rank
from rules.play.turns import JUMP_IN, TIMER, block_at_the_head, is_in_a_block, leave_turn

DELAYED = "delayed"  # a kind of turn, which goes ahead of others at its number
LAST_CALL = "last call"  # another: a held turn that comes up as no other is left
BEFORE_THE_COUNT, AFTER_THE_COUNT = 1, -1  # stages
_TIMERS_STAGE = 2


class Turns(Record, tag="turns"):
    turns: list[Turn] = []  # the first is up. Those of someone who is out stay, in case she comes back in time
    # Those whose turns are gone, but have yet to be swept out. One sweep then serves a whole group.
    cleared: Annotated[set[int], Meta(max_length=limits.COMBATANTS + limits.TIMERS)] = set()


class TurnList(Order[C]):
    record = Turns

    def __init__(self, among_equals: Callable[[Game[Any], Any], Rank] = precedence) -> None:
        self._among_equals = among_equals

    def turns_for(self, who: C) -> Iterable[Turn]:
        """Her turns in a whole round."""
        return [Turn(who.id, who.score)]

    def place_in_count(self, turn: Turn) -> tuple[float, ...]:
        """The highest goes first. The initiative's tie-break follows."""
        return turn.at or 0, turn.kind == DELAYED

    def first_turn_of(self, who: C) -> Turn:
        return next((turn for turn in self.turns_for(who) if turn.at is not None), Turn(who.id, who.score))

    def follows_score(self, turn: Turn) -> bool:
        """Whether a corrected score moves this turn."""
        return turn.kind != JUMP_IN

    def rank(self, game: Game[C], turn: Turn) -> tuple[float, ...]:
        if turn.kind == TIMER:
            return _TIMERS_STAGE, -turn.who_id
        who = game.by_id[turn.who_id]
        return turn.stage, *self.place_in_count(turn), *self._among_equals(game, who)

    def place(self, game: Game[C], turn: Turn) -> str:
        return "for the last call on a held turn" if turn.kind == LAST_CALL else super().place(game, turn)

    def describe_timer(self, game: Game[C], timer: Timer) -> str:
        last_round = timer.set_in + timer.ticks
        return "goes off in this round" if last_round <= game.fight.round else f"goes off in round {last_round}"

    # Building the list

    def phase_opens(self, game: Game[C]) -> None:
        fight = game.fight
        if fight.phase == "acting":
            turns = [turn for who in fight.combatants if who.score is not None for turn in self.turns_for(who)]
            turns += [Turn(timer.id, kind=TIMER) for timer in fight.timers if timer.set_in + timer.ticks <= fight.round]
            all_turns(game)[:] = sorted(turns, key=lambda turn: self.rank(game, turn), reverse=True)

    def rolled_initiative(self, game: Game[C], who: C) -> None:
        """A late joiner takes only the turns that come after the one that is up."""
        if game.fight.phase != "acting":
            return
        count = turn_at_the_count(game)
        if count and game.subject(count.who_id).hidden and not who.hidden:
            # Whether she gets a turn must not tell her the hidden one's number, so the next visible turn decides.
            hidden = hidden_ids(game)
            count = next(
                (turn for turn in self.upcoming(game) if turn.kind != JUMP_IN and turn.who_id not in hidden), None
            )
            if count is None and all_turns(game)[0].kind != JUMP_IN:  # behind a jump-in, nobody knows that it waits
                return
        hers = self.turns_for(who)
        self.insert(game, *(turn for turn in hers if count is None or self.rank(game, turn) < self.rank(game, count)))

    def insert(self, game: Game[C], *new: Turn, may_lead: bool = False) -> None:
        """Put turns in their places. Unless one `may_lead`, those are never before the turn that is up."""
        place_turns(game, all_turns(game), new, partial(self.rank, game), may_lead)

    def replace(self, game: Game[C], who: C, old: list[Turn], new: Iterable[Turn]) -> None:
        """Move some of her turns. If one of them is up, it may stay up; no other comes before the one that is."""
        was_up = turn_at_the_count(game) in old
        for turn in old:
            all_turns(game).remove(turn)
        self.insert(game, *new, may_lead=was_up)
        count = turn_at_the_count(game)
        if was_up and (count is None or count.who_id != who.id):
            leave_turn(who)

    def _exchange(self, game: Game[C], gone: set[Turn], new: Iterable[Turn], may_lead: bool = False) -> None:
        all_turns(game)[:] = [turn for turn in all_turns(game) if turn not in gone]
        self.insert(game, *new, may_lead=may_lead)

    def take_score(self, game: Game[C], who: C, score: int, hers: list[Turn]) -> tuple[list[Turn], list[Turn]]:
        """Give her a corrected score. Returns which of her turns that takes away, and those that it gives instead."""
        had_rolled, who.score = who.score is not None, score
        turn = self.current(game)
        if turn and turn.who_id == who.id and turn.stage == AFTER_THE_COUNT:
            turn.at = score
        elif game.fight.phase == "acting":
            untaken = [turn for turn in hers if self.follows_score(turn)]
            parts = {turn.part for turn in untaken}
            return untaken, [turn for turn in self.turns_for(who) if not had_rolled or turn.part in parts]
        return [], []

    def rescore(self, game: Game[C], who: C, score: int) -> None:
        self.replace(game, who, *self.take_score(game, who, score, turns_of(game, who)))

    def rescore_all(self, game: Game[C], members: Sequence[C], score: int) -> None:
        """As if one after another, but the list is changed only when a new turn comes to lead it, and at the end."""
        turns_by_id: dict[int, list[Turn]] = {}
        for turn in all_turns(game):
            turns_by_id.setdefault(turn.who_id, []).append(turn)
        gone: set[Turn] = set()
        new: list[Turn] = []
        highest: tuple[float, ...] = ()  # of the new turns' ranks
        line = _at_the_count(game, gone)
        count = next(line, None)
        for who in members:
            with changing(game, who):
                taken, given = self.take_score(game, who, score, turns_by_id.get(who.id, []))
            gone.update(taken)
            new += given
            highest = max([highest, *(self.rank(game, turn) for turn in given)])
            if was_up := count in gone:
                count = next(line, None)
            if count is None or (was_up and self.rank(game, count) <= highest):
                self._exchange(game, gone, new, may_lead=True)
                new, highest, line = [], (), _at_the_count(game, gone)
                count = next(line, None)
            if was_up and (count is None or count.who_id != who.id):
                leave_turn(who)
        self._exchange(game, gone, new)

    # Playing it

    def settle(self, game: Game[C]) -> None:
        stored = game.stored(Turns)
        turns = stored.turns
        while turns and (turns[0].who_id in stored.cleared or not stands(game, turns[0])):
            del turns[0]
        if turns and is_in_a_block(game, turns[0]) and (hidden := hidden_ids(game)):
            put_off_hidden_turns(game, all_turns(game), hidden)

    def after_settling(self, game: Game[C]) -> None:
        all_turns(game)  # so that what is saved has been swept

    def current(self, game: Game[C]) -> Turn | None:
        turns = game.stored(Turns).turns  # the first is never one that was cleared
        return turns[0] if turns else None

    def without_turns(self, game: Game[C]) -> set[int]:
        """Those whose turns stay in the list, but will pass unless something changes."""
        return {who.id for who in game.fight.combatants if who.out}

    def upcoming(self, game: Game[C]) -> list[Turn]:
        passed_over = self.without_turns(game)
        return (
            [turn for turn in all_turns(game) if turn.who_id not in passed_over] if passed_over else all_turns(game)[:]
        )

    def block(self, game: Game[C]) -> Iterator[Subject]:
        return block_at_the_head(game, self.upcoming(game))

    def later(self, game: Game[C], rows: list[Turn]) -> dict[int, list[float]]:
        numbers: dict[int, list[float]] = {turn.who_id: [] for turn in rows}
        for turn in all_turns(game):
            if turn.who_id in numbers and turn.at is not None and turn not in rows:
                numbers[turn.who_id].append(turn.at)
        return numbers

    def end_turn(self, game: Game[C], who: C) -> None:
        all_turns(game).remove(next_turn_of(game, who))

    def withdraw(self, game: Game[C], subject: Subject, for_good: bool) -> None:
        if for_good:
            clear_turns(game, subject)

    def audit(self, game: Game[C]) -> None:
        timers = {timer.id for timer in game.fight.timers}
        ensure(all(turn.who_id in (timers if turn.kind == TIMER else game.by_id) for turn in all_turns(game)))
        ensure("acting" in (game.fight.phase, game.fight.ended_in) or not all_turns(game))


def turn_list(game: Game[C]) -> TurnList[C]:
    """For a move that puts turns into the list."""
    order = game.order
    assert isinstance(order, TurnList)
    return order


def all_turns(game: Game) -> list[Turn]:
    stored = game.stored(Turns)
    if cleared := stored.cleared:
        stored.turns, stored.cleared = [turn for turn in stored.turns if turn.who_id not in cleared], set()
    return stored.turns


def turns_of(game: Game, subject: Subject) -> list[Turn]:
    return [turn for turn in all_turns(game) if turn.who_id == subject.id]


def next_turn_of(game: Game, subject: Subject) -> Turn:
    """For someone who is up, the turn that she is up for."""
    return next(turn for turn in all_turns(game) if turn.who_id == subject.id)


def stands(game: Game, turn: Turn) -> bool:
    return turn.kind == TIMER or not game.by_id[turn.who_id].out


def drop_turn(game: Game, turn: Turn) -> None:
    """Take a turn away without its being played."""
    subject = game.subject(turn.who_id)
    if turn is next_turn_of(game, subject):
        leave_turn(subject)
    all_turns(game).remove(turn)


def last_places_of(game: Game, subject: Subject, count: int) -> list[int]:
    """Where her last turns are in the list, the very last first."""
    turns = all_turns(game)
    return list(islice((place for place in reversed(range(len(turns))) if turns[place].who_id == subject.id), count))


def drop_last_turns(game: Game, subject: Subject, count: int) -> None:
    turns = all_turns(game)
    if places := last_places_of(game, subject, count):
        if turns[places[-1]] is next_turn_of(game, subject):
            leave_turn(subject)
        for place in places:
            del turns[place]


def clear_turns(game: Game, subject: Subject) -> None:
    """Any that lead the list go at once, and the rest when `all_turns` is next asked for."""
    stored = game.stored(Turns)
    turns, cleared = stored.turns, stored.cleared
    if turns:
        cleared.add(subject.id)
        del turns[: next((place for place, turn in enumerate(turns) if turn.who_id not in cleared), len(turns))]


def turn_at_the_count(game: Game) -> Turn | None:
    """The turn that is up, or that was interrupted."""
    return next((turn for turn in all_turns(game) if turn.kind != JUMP_IN), None)


def _at_the_count(game: Game, gone: set[Turn]) -> Iterator[Turn]:
    """The turns that come up one after another, while more and more are `gone`."""
    return (turn for turn in all_turns(game) if turn.kind != JUMP_IN and turn not in gone)
