"""Spirits and sprites. One that outrolls its master holds by itself until it is given a task."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from rules.model.refusal import Apply, Refusal
from rules.model.state import Subject, Turn
from rules.parts.optional import Summoning
from rules.parts.shadowrun.runners import Shadowrunner
from rules.parts.shifting import begin_turn
from rules.play.game import Game
from rules.play.move import Move
from rules.play.names import find_each, flattened
from rules.play.naming import roll_call
from rules.play.shortlists import Shortlist
from rules.play.turns import is_up


@Shortlist
def _just_summoned(among: list[Shadowrunner]) -> list[Shadowrunner]:
    return [who for who in among if who.summoned]


class Spirits(Summoning):
    summoned = "a spirit"

    def bind(self, game: Game[Shadowrunner], who: Shadowrunner, master: Shadowrunner) -> None:
        who.master, who.summoned = master.id, game.running
        if is_up(game, master):
            begin_turn(game, master)

    def before_settling(self, game: Game[Shadowrunner]) -> None:
        """The scores are compared here, and not when the spirit rolls, as its master may roll later."""
        for spirit in _just_summoned(game):
            master = game.by_id.get(spirit.master or 0)
            if master and master.score is not None and spirit.score is not None:
                spirit.summoned, spirit.untasked = False, has_outrolled_master(game, spirit)

    def withdraw(self, game: Game[Shadowrunner], subject: Subject, for_good: bool) -> None:
        for spirit in game.fight.combatants if for_good else ():
            if spirit.master == subject.id:
                spirit.master, spirit.untasked = None, False

    def round_ends(self, game: Game[Shadowrunner]) -> None:
        for who in game.fight.combatants:
            who.summoned = False

    def follows_the_party(self, game: Game[Shadowrunner], who: Shadowrunner) -> bool:
        master = game.by_id.get(who.master or 0)
        return master is not None and master.owner is not None

    def carry_over(self, game: Game[Shadowrunner], ended: Game[Shadowrunner]) -> None:
        for spirit in game.fight.combatants:
            master = ended.by_id[spirit.id].master
            spirit.master = master if master in game.by_id else None

    def notes(self, game: Game[Shadowrunner], who: Shadowrunner, turn: Turn | None) -> list[str]:
        return ["waits for a task"] if who.untasked else []


@dataclass(frozen=True)
class GiveTask(Move[Shadowrunner]):
    phrase = "task NAME"
    help = (
        "A spirit or sprite can join with a `master`. If it rolls higher than they do, it holds until they give it a "
        "task with `/act action:task NAME`. In the Join and Add NPCs forms, put `master NAME` last among the stats."
    )

    spirit: str = ""

    @classmethod
    def read(cls, game: Game[Shadowrunner], who: Shadowrunner, words: str) -> Self | None:
        first, _, name = words.partition(" ")
        return cls(name) if first.casefold() == "task" and name else None

    @classmethod
    def choices(cls, game: Game[Shadowrunner], who: Shadowrunner) -> Iterable[Self]:
        waiting = (spirit for spirit in game.fight.combatants if spirit.master == who.id and spirit.untasked)
        return [cls(spirit.name) for spirit in waiting if game.viewer.sees(spirit)]

    @property
    def words(self) -> str:
        return f"task {self.spirit}"

    def check(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        waiting = {spirit for spirit in game.fight.combatants if spirit.master == who.id and spirit.untasked}
        meanings = find_each(game, self.spirit, game.fight.combatants)
        for meaning in meanings:
            if waiting.isdisjoint(meaning):
                names = roll_call(other.name for other in meaning)
                raise Refusal(f"{who.name} has no spirit or sprite that waits for a task under the name {names}.")
        spirits = [spirit for spirit in flattened(meanings) if spirit in waiting]

        def give_task() -> None:
            for spirit in spirits:
                spirit.untasked = spirit.held_by_bot = False
                game.story.remark(who if who.hidden else spirit, f"{who.name} gives {spirit.name} a task.")

        return give_task


def has_outrolled_master(game: Game, who: Shadowrunner) -> bool:
    """As it is summoned. It then keeps the turn that a late joiner would miss, to hold until it has a task."""
    master = game.by_id.get(who.master or 0) if who.summoned else None
    return master is not None and master.score is not None and who.score is not None and who.score > master.score


def besides_the_untasked(block: Iterable[Subject]) -> Iterator[Subject]:
    """A spirit that waits for a task is never up, as it holds when its turn comes. Nor does it end a block."""
    return (subject for subject in block if not (isinstance(subject, Shadowrunner) and subject.untasked))


def require_task(who: Shadowrunner) -> None:
    if who.untasked:
        raise Refusal(f"{who.name} waits for a task. The master gives one with /act action:task {who.name}")
