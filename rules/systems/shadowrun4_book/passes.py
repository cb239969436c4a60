"""Everyone has her own number of passes, and keeps one score through all of them."""

from collections.abc import Iterable, Iterator, Sequence

from rules.model.refusal import ensure
from rules.model.state import Record, Subject, Tally, Timer, Turn
from rules.parts.shadowrun.fourth import Runner
from rules.parts.shadowrun.open_turns import REGULAR
from rules.parts.shadowrun.passes import Fuse, Passes, PassRules
from rules.parts.shadowrun.scores import is_surprise_round
from rules.play.game import Game
from rules.play.part import Facts
from rules.play.turns import TIMER

MOST_PASSES = 4
_ALL_PASSES = list(range(1, MOST_PASSES + 1))
_ROUNDS_END = 9  # stands for a pass after any that a combatant can have


class PassChanges(Record, tag="pass changes"):
    """For this round, by combatant."""

    fewest: dict[int, Tally] = {}  # passes that she has had since she rolled, if they have changed
    bought: dict[int, Tally] = {}  # the pass that she has bought with Edge


class OwnPasses(PassRules[Runner]):
    record = PassChanges

    def turns_from(self, game: Game[Runner], who: Runner, first: int) -> Iterator[Turn]:
        has_turns = (who.score or 0) > 0 or is_surprise_round(game)
        return iter(
            [Turn(who.id, who.score, REGULAR, part) for part in passes_of(game, who) if has_turns and part >= first]
        )

    def turns_after(self, game: Game[Runner], runners: list[Runner]) -> list[Turn]:
        passes, changes = game.stored(Passes), game.stored(PassChanges)
        turns: list[Turn] = []
        done, usually_done = passes.done, passes.number - 1
        unusual = game.by_id if is_surprise_round(game) else changes.fewest | changes.bought
        for who in runners:
            over = done.get(who.id, usually_done)
            if who.id in unusual:
                turns += list(self.turns_from(game, who, over + 1))[:1]
            elif (who.score or 0) > 0 and (not over or (over < MOST_PASSES and over < who.initiative_dice)):
                turns.append(Turn(who.id, who.score, REGULAR, over + 1))
        return turns

    def changed(self, game: Game[Runner], who: Runner, before: Runner) -> None:
        if who.score is not None and who.initiative_dice != before.initiative_dice:
            fewest = game.stored(PassChanges).fewest
            fewest[who.id] = min(fewest.get(who.id, before.initiative_dice), who.initiative_dice)

    def withdraw(self, game: Game[Runner], subject: Subject, for_good: bool) -> None:
        if for_good:
            game.stored(PassChanges).fewest.pop(subject.id, None)
            game.stored(PassChanges).bought.pop(subject.id, None)

    def round_ends(self, game: Game[Runner]) -> None:
        """A debt is paid with her turn in the first pass of the round that now starts."""
        changes = game.stored(PassChanges)
        changes.fewest, changes.bought = {}, {}
        for who in game.fight.combatants:
            if who.debt:
                game.stored(Passes).finish(who, 1)
            who.debt, who.extra_turn = 0, ""

    def audit(self, game: Game[Runner]) -> None:
        changes = game.stored(PassChanges)
        ensure({*changes.fewest, *changes.bought} <= game.by_id.keys())
        ensure(all(1 <= number <= _ROUNDS_END + 1 for number in changes.bought.values()))
        ensure(all(who.debt <= 1 for who in game.fight.combatants))

    # Timers

    def ticks(self, game: Game[Runner], timer: Timer, fuse: Fuse) -> Iterable[Turn]:
        return _ticks(timer, fuse, _last_pass(game))

    def next_ticks(self, game: Game[Runner], timers: Sequence[Timer], rival: Turn | None) -> list[Turn]:
        """Finding the last pass means looking at everyone, and a rival's own is as far as matters."""
        last, fuses = rival.part if rival else _last_pass(game), game.stored(Passes).fuses
        return [tick for timer in timers for tick in _ticks(timer, fuses[timer.id], last)[:1]]

    def describe_timer(self, game: Game[Runner], timer: Timer, fuse: Fuse) -> str:
        is_counting = game.fight.phase == "acting" and not is_surprise_round(game)
        tick = next(iter(self.ticks(game, timer, fuse)), None) if is_counting else None
        if tick is None:
            when = f"at {fuse.score} in the next first pass"
        elif tick.at is None:
            when = "at the round's end"
        else:
            when = f"at {fuse.score} in pass {tick.part}"
        return f"goes off {when}" if timer.ticks == 1 else f"{timer.ticks} ticks to go, the next {when}"

    # The board

    def facts(self, game: Game[Runner], who: Runner) -> Facts:
        return {"debt": who.debt}

    def details(self, game: Game[Runner], who: Runner) -> list[str]:
        return ["owes a turn"] if who.debt else []


def _last_pass(game: Game[Runner]) -> int:
    """Only the passes of those whom players can see count, or a tick would give a hidden combatant away."""
    seen = (who for who in game.fight.combatants if not who.hidden and not who.out and (who.score or 0) > 0)
    return max((passes_of(game, who)[-1] for who in seen), default=0)


def _ticks(timer: Timer, fuse: Fuse, last_pass: int) -> list[Turn]:
    ticks = [Turn(timer.id, fuse.score, TIMER, number) for number in range(fuse.after + 1, last_pass + 1)]
    return ticks if ticks or fuse.has_ticked else [Turn(timer.id, None, TIMER, _ROUNDS_END)]


def passes_of(game: Game, who: Runner) -> list[int]:
    """The passes of this round that she has a turn in, as long as her score is above 0."""
    if is_surprise_round(game):
        return [1]
    changes, own = game.stored(PassChanges), _ALL_PASSES[: who.initiative_dice or 1]
    if who.id in changes.fewest:
        own = own[: changes.fewest[who.id] or 1]
    return [*own, changes.bought[who.id]] if changes.bought.get(who.id, 0) > len(own) else own
