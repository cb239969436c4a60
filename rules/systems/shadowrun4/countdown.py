"""The countdown: the highest score is up, and every turn takes 10 off."""

from collections.abc import Iterator
from math import inf

from rules.model import limits
from rules.model.refusal import ensure
from rules.model.state import Combatant, Subject, Timer, Turn
from rules.parts.shadowrun.fourth import Runner
from rules.parts.shadowrun.live_order import LiveOrder
from rules.parts.shadowrun.open_turns import EXTRA, REGULAR, OpenTurn, close_turns_of, number_for_timer
from rules.parts.shadowrun.scores import is_surprise_round
from rules.play.game import Game
from rules.play.part import Facts
from rules.systems.shadowrun4 import count, timers, turns
from rules.systems.shadowrun4.count import TURN, Count, Fuse


class Countdown(LiveOrder[Runner]):
    record = Count

    # Who comes when

    def turns_to_come(self, game: Game[Runner], who: Runner, without: OpenTurn | None = None) -> Iterator[Turn]:
        return count.turns_to_come(game, who, without)

    def ticks_to_come(self, game: Game[Runner], timer: Timer) -> list[Turn]:
        return count.ticks_to_come(game, timer)

    def next_turns(self, game: Game[Runner]) -> list[Turn]:
        return count.next_turns(game)

    def rank(self, game: Game[Runner], turn: Turn) -> tuple[float, ...]:
        return count.rank(game, turn)

    def rough_ranks(self, game: Game[Runner], turns: list[Turn]) -> list[float]:
        return [inf if turn.at is None else turn.at for turn in turns]

    # Turns going by

    def phase_opens(self, game: Game[Runner]) -> None:
        super().phase_opens(game)
        if game.fight.phase == "acting" and game.fight.round:
            timers.start_round(game)

    def use_up(self, game: Game[Runner], who: Runner, turn: OpenTurn) -> None:
        if turn.kind == EXTRA:
            who.extra_turn = "gone"
        elif turn.kind == REGULAR and is_surprise_round(game):
            who.spent = True
        elif turn.kind == REGULAR:
            turns.shift_score(game, who, -TURN)

    def shift_score(self, game: Game[Runner], who: Runner, change: int) -> None:
        turns.shift_score(game, who, change)

    def rescore(self, game: Game[Runner], who: Runner, score: int) -> None:
        if not is_surprise_round(game):
            who.spent = False
        who.score = score
        turns.shift_score(game, who, 0)

    def withdraw(self, game: Game[Runner], subject: Subject, for_good: bool) -> None:
        for turn in close_turns_of(game, subject):
            if turn.kind == EXTRA:
                game.by_id[turn.who_id].extra_turn = "gone"
        if isinstance(subject, Runner):
            turns.shift_score(game, subject, 0)
        else:
            del game.stored(Count).fuses[subject.id]

    def round_ends(self, game: Game[Runner]) -> None:
        super().round_ends(game)
        for who in game.fight.combatants:
            who.spent, who.extra_turn = False, ""

    def audit(self, game: Game[Runner]) -> None:
        super().audit(game)
        fuses = game.stored(Count).fuses
        ensure(fuses.keys() == {timer.id for timer in game.fight.timers})
        ensure(all(max(fuse.score, fuse.next_at) <= limits.SCORE for fuse in fuses.values()))

    # Timers

    def start_timer(self, game: Game[Runner], timer: Timer, setter: Combatant | None, at: int | None) -> None:
        if at is None:
            own = self.begun_turn(game, game.by_id[setter.id]) if setter else None
            at = number_for_timer(game, timer, own) - TURN
        game.stored(Count).fuses[timer.id] = Fuse(score=at, next_at=at)

    def note_tick(self, game: Game[Runner], timer: Timer, turn: Turn) -> None:
        timers.note_tick(game, timer)

    def describe_timer(self, game: Game[Runner], timer: Timer) -> str:
        return timers.describe(game, timer)

    # The board

    def place(self, game: Game[Runner], turn: Turn) -> str:
        place = super().place(game, turn)
        return f"{place}, with an extra turn" if turn.kind == EXTRA else place

    def facts(self, game: Game[Runner], who: Runner) -> Facts:
        return {"debt": who.debt, **super().facts(game, who)}

    def details(self, game: Game[Runner], who: Runner) -> list[str]:
        debt = [f"debt {who.debt}"] if who.debt else []
        return [*debt, *super().details(game, who)]
