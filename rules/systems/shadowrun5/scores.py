"""The roll, and the passes that take 10 off every score."""

from collections.abc import Iterable, Iterator

from rules.model.state import Roll, Timer, Turn
from rules.model.text import number
from rules.parts.attacks.records import awaiting_defense
from rules.parts.shadowrun import later
from rules.parts.shadowrun.live_order import live_order
from rules.parts.shadowrun.open_turns import REGULAR, open_turn_of
from rules.parts.shadowrun.passes import Fuse, Passes, PassRules
from rules.parts.shadowrun.scores import RunnerInitiative, is_surprise_round, set_score, tell_new_score
from rules.parts.turn_list import BEFORE_THE_COUNT
from rules.play.game import Game
from rules.play.part import Facts
from rules.play.turns import TIMER
from rules.systems.shadowrun5.runner import Runner

_PER_PASS = 10
_FOR_SURPRISE = 10


class Scores(RunnerInitiative[Runner]):
    group_stats = later.GROUP_STATS
    open_facts = ("surprised",)
    until_rest = ("blitzes",)  # as the Edge that bought it stays spent

    def tiebreak(self, who: Runner) -> tuple[float, ...]:
        return later.tiebreak(who)

    def score_formula(self, who: Runner) -> str:
        return f"{who.attribute}+{later.MOST_DICE if who.blitzes else who.initiative_dice}d6"

    def take_test(self, game: Game[Runner], who: Runner, hits: int) -> None:
        who.surprised = later.fails_surprise_test(game, who, hits)

    def take_score(self, game: Game[Runner], who: Runner, roll: Roll) -> None:
        surprise = _FOR_SURPRISE if who.surprised and game.fight.round == 1 else 0
        lateness = _PER_PASS * (game.stored(Passes).number - 1)
        set_score(game, who, roll, [(who.wounds, "wounds"), (-surprise, "surprise"), (-lateness, "for passes over")])
        who.blitzes = False

    def changed(self, game: Game[Runner], who: Runner, before: Runner) -> None:
        if who.score is None or is_surprise_round(game):
            return
        if change := later.roll_change_of_speed(game, who, before) + who.wounds - before.wounds:
            live_order(game).shift_score(game, who, change)
            turn = next(live_order(game).turns_to_come(game, who), None)
            is_ahead = turn and turn.at != who.score and not open_turn_of(game, who)  # the board shows only that turn
            tell_new_score(game, who, f", which is {turn.at} in pass {turn.part}" if turn and is_ahead else "")

    def facts(self, game: Game[Runner], who: Runner) -> Facts:
        return {"surprised": who.surprised}

    def notes(self, game: Game[Runner], who: Runner, turn: Turn | None) -> list[str]:
        return ["surprised"] if who.surprised else []

    def details(self, game: Game[Runner], who: Runner) -> list[str]:
        return ["blitz"] if who.blitzes else []


class FallingScores(PassRules[Runner]):
    timer_delay = _PER_PASS

    def turns_from(self, game: Game[Runner], who: Runner, first: int) -> Iterator[Turn]:
        """Her score is that of the pass being played."""
        highest = (who.score or 0) - _PER_PASS * (first - game.stored(Passes).number)
        for part, at in enumerate(range(highest, 0, -_PER_PASS), first):
            yield Turn(who.id, at, REGULAR, part, BEFORE_THE_COUNT if who.goes_first else 0)

    def turns_after(self, game: Game[Runner], runners: list[Runner]) -> list[Turn]:
        passes, turns = game.stored(Passes), []
        done, usually_done = passes.done, passes.number - 1
        for who in runners:
            over = done.get(who.id, usually_done)
            if (at := (who.score or 0) - _PER_PASS * (over - usually_done)) > 0:
                turns.append(Turn(who.id, at, REGULAR, over + 1, BEFORE_THE_COUNT if who.goes_first else 0))
        return turns

    def goes_first(self, who: Runner) -> bool:
        return who.goes_first

    def going_first(self, game: Game[Runner]) -> set[int]:
        return {who.id for who in game.fight.combatants if who.goes_first}

    def passes_end(self, game: Game[Runner], count: int) -> None:
        for who in game.fight.combatants:
            if who.score is not None:
                who.score -= _PER_PASS * count

    def round_ends(self, game: Game[Runner]) -> None:
        for who in game.fight.combatants:
            who.goes_first = False

    def ticks(self, game: Game[Runner], timer: Timer, fuse: Fuse) -> Iterable[Turn]:
        return [Turn(timer.id, fuse.score, TIMER, part=1)] if _ticks_in_this_round(game, timer, fuse) else []

    def describe_timer(self, game: Game[Runner], timer: Timer, fuse: Fuse) -> str:
        first = game.fight.round if _ticks_in_this_round(game, timer, fuse) else game.fight.round + 1
        return f"goes off in round {first + timer.ticks - 1}, at {number(fuse.score)}"

    def notes(self, game: Game[Runner], who: Runner, turn: Turn | None) -> list[str]:
        return ["goes first"] if who.goes_first and turn else []


def score_to_pay_from(game: Game[Runner], who: Runner) -> int:
    """Passes that have ended while an attack waited for her defense don't count against what she can afford."""
    waiting = awaiting_defense(game, who)
    passes_since = max(0, game.stored(Passes).number - waiting[0].made_in_pass) if waiting else 0
    return (who.score or 0) + _PER_PASS * passes_since


def _ticks_in_this_round(game: Game, timer: Timer, fuse: Fuse) -> bool:
    return timer.set_in < game.fight.round and not fuse.has_ticked
