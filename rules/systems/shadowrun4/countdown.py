"""The countdown: the highest score is up, and every turn takes 10 off."""

import heapq
from collections.abc import Iterable, Iterator
from functools import partial

from rules.model import limits
from rules.model.refusal import ensure
from rules.model.state import Combatant, Subject, Timer, Turn
from rules.model.text import counted, number
from rules.play.game import Game
from rules.play.order import Order, first_turns
from rules.play.part import Facts
from rules.play.turns import JUMP_IN, TIMER, is_in_a_block
from rules.systems.shadowrun4 import count, timers, turns
from rules.systems.shadowrun4.count import EXTRA, GO_FIRST, REGULAR, Count, OpenTurn, open_turn_of, open_turns
from rules.systems.shadowrun4.runner import Runner

_MOST_AUTOMATIC_TURNS = 100  # in one step, as other fights wait while it is played


class Countdown(Order[Runner]):
    record = Count

    # Who comes when

    def settle(self, game: Game[Runner]) -> None:
        opened = open_turns(game)
        if any(is_in_a_block(game, turn) for turn in opened):  # blocks may have been turned on since it came up
            game.stored(Count).in_a_block = True
        while not (opened and opened[0].begun):
            best = _next_up(game)
            if opened and best and (opened[0].who, opened[0].kind) == (best.who, best.kind):
                return
            if opened:
                _displace(game, opened.pop(0))
            elif best is None:
                return
            elif not _passes_by_itself(game, best):
                _open(game, best)
                return
            elif game.step.automatic_turns < _MOST_AUTOMATIC_TURNS:
                game.step.automatic_turns += 1
                _open(game, best)
            else:
                game.step.is_cut_short = True
                return

    def current(self, game: Game[Runner]) -> OpenTurn | None:
        opened = open_turns(game)
        return opened[0] if opened else None

    def upcoming(self, game: Game[Runner]) -> Iterable[Turn]:
        if game.fight.phase != "acting":
            return []
        hers = (count.turns_to_come(game, who) for who in game.fight.combatants if not who.spent or who.extra_turn)
        ticks = (count.ticks_to_come(game, timer) for timer in count.ticking_timers(game))
        return _after_open_turns(game, heapq.merge(*hers, *ticks, key=partial(count.rank, game), reverse=True))

    def first_in_line(self, game: Game[Runner]) -> Iterable[Turn]:
        return self.lineup(game)  # High scores give each of them hundreds of turns.

    def lineup(self, game: Game[Runner]) -> list[Turn]:
        if game.fight.phase != "acting":
            return []
        ranked = sorted(count.next_turns(game), key=partial(count.rank, game), reverse=True)
        return first_turns([*open_turns(game), *ranked])

    def later(self, game: Game[Runner], turn: Turn) -> list[float]:
        begun = [other for other in open_turns(game) if other.who == turn.who and other.begun]
        hers = [*begun, *count.turns_to_come(game, game.who[turn.who])]
        return [other.at for other in hers[1:] if other.at is not None]

    # Turns going by

    def phase_opens(self, game: Game[Runner]) -> None:
        if game.fight.phase == "acting" and game.fight.round:
            timers.start_round(game)

    def begin_turn(self, game: Game[Runner], who: Runner) -> None:
        turns.begin_turn(game, who)

    def rolled_in_turn(self, game: Game[Runner], who: Runner) -> bool:
        turn = turns.begin_turn(game, who)
        is_first_roll, turn.rolled = not turn.rolled, True
        return is_first_roll

    def end_turn(self, game: Game[Runner], who: Runner) -> None:
        turns.end_turn(game, who)

    def can_jump_in(self, game: Game[Runner], who: Runner) -> bool:
        return not who.untasked

    def rescore(self, game: Game[Runner], who: Runner, score: int) -> None:
        if not count.is_surprise_round(game):
            who.spent = False
        who.score = score
        turns.shift_score(game, who, 0)

    def withdraw(self, game: Game[Runner], subject: Subject, for_good: bool) -> None:
        for turn in [turn for turn in open_turns(game) if turn.who == subject.id]:
            open_turns(game).remove(turn)
            if not turn.begun:
                turns.displace(game, turn)
            elif turn.kind == EXTRA:
                game.who[turn.who].extra_turn = "gone"
        if isinstance(subject, Runner):
            turns.shift_score(game, subject, 0)
        else:
            del game.stored(Count).fuses[subject.id]

    def round_ends(self, game: Game[Runner]) -> None:
        game.stored(Count).in_a_block = False
        for who in game.fight.combatants:
            who.spent, who.extra_turn, who.free_used_early = False, "", False

    def audit(self, game: Game[Runner]) -> None:
        opened, fuses = open_turns(game), game.stored(Count).fuses
        standing = {who.id for who in game.fight.combatants if not who.out}
        ensure(fuses.keys() == {timer.id for timer in game.fight.timers})
        ensure(all(max(fuse.score, fuse.next_at) <= limits.SCORE for fuse in fuses.values()))
        ensure(all((who.score or 0) <= limits.SCORE for who in game.fight.combatants))
        ensure(all(turn.kind in (REGULAR, EXTRA, JUMP_IN, GO_FIRST, TIMER) for turn in opened))
        ensure(all(turn.who in (fuses if turn.kind == TIMER else standing) for turn in opened))
        ensure(all(turn.begun for turn in opened[1:]))
        ensure("acting" in (game.fight.phase, game.fight.ended_in) or not opened)

    # Timers

    def start_timer(self, game: Game[Runner], timer: Timer, setter: Combatant | None, at: int | None) -> None:
        timers.light_fuse(game, timer, game.who[setter.id] if setter else None, at)

    def describe_timer(self, game: Game[Runner], timer: Timer) -> str:
        return timers.describe(game, timer)

    # The board

    def place(self, game: Game[Runner], turn: Turn) -> str:
        if turn.at is None:
            return "ahead of everyone" if turn.kind == GO_FIRST else super().place(game, turn)
        if count.is_surprise_round(game):
            return f"with {counted(int(turn.at), 'hit')}"
        return f"at {number(turn.at)}, with an extra turn" if turn.kind == EXTRA else f"at {number(turn.at)}"

    def facts(self, game: Game[Runner], who: Runner) -> Facts:
        return {"debt": who.debt, "free": who.free}

    def notes(self, game: Game[Runner], who: Runner, turn: Turn | None) -> list[str]:
        notes = ["full defense"] if who.full_defense else []
        if who.holding and turn and not who.untasked:  # with no turn, her row is under that heading
            notes.append("holding")
        opened = open_turn_of(game, who) if who.intent and not who.intent.closed else None
        return [*notes, "has rolled"] if opened and opened.rolled else notes

    def details(self, game: Game[Runner], who: Runner) -> list[str]:
        details = [] if who.mode == "physical" else [str(who.mode)]
        if who.debt:
            details.append(f"debt {who.debt}")
        if not who.free and open_turn_of(game, who):
            details.append("free action used")
        return details


def _next_up(game: Game[Runner]) -> Turn | None:
    """The highest turn, except that a hidden one waits for the end of a block, as a gap would give it away."""
    candidates = count.next_turns(game)
    best = count.highest(game, candidates)
    if best and game.stored(Count).in_a_block and game.subject(best.who).hidden:
        seen = count.highest(game, [turn for turn in candidates if not game.subject(turn.who).hidden])
        if seen and is_in_a_block(game, seen):
            return seen
    return best


def _passes_by_itself(game: Game[Runner], turn: Turn) -> bool:
    """A tick that isn't the timer's last does, and so does the turn of a spirit that waits for a task."""
    subject = game.subject(turn.who)
    return subject.ticks > 1 if isinstance(subject, Timer) else subject.untasked


def _open(game: Game[Runner], turn: Turn) -> None:
    """Let a turn come up, and play it if it passes by itself."""
    subject = game.subject(turn.who)
    game.stored(Count).in_a_block = is_in_a_block(game, turn)
    if isinstance(subject, Timer):
        if subject.ticks > 1:
            timers.tick(game, subject)
        else:
            open_turns(game).append(OpenTurn(turn.who, turn.at, TIMER))
        return
    open_turns(game).append(turns.come_up(game, subject, turn))
    if subject.untasked:
        turns.keep_turn(game, subject)
        game.story.tell(subject, "holds, waiting for a task")


def _displace(game: Game[Runner], turn: OpenTurn) -> None:
    turns.displace(game, turn)
    if turn.had_hold:
        game.story.tell(game.subject(turn.who), "is no longer up, and has the held turn back")


def _after_open_turns(game: Game[Runner], counted_turns: Iterable[Turn]) -> Iterator[Turn]:
    """Open turns come first. One that has not begun is among the counted turns too, and is left out there."""
    opened = open_turns(game)
    yield from opened
    twice = opened[0].who if opened and not opened[0].begun else None
    for turn in counted_turns:
        if turn.who == twice:
            twice = None
        else:
            yield turn
