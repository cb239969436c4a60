"""The few combatants who need something done between two turns, such as those who owe a roll.

A group's move plays many turns. To look at everyone after each would take time by the square of the fight's size.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic

from rules.model.state import C
from rules.play.game import Game


class Shortlist(Generic[C]):
    """Decorates a function that picks some combatants. While a group moves, it looks again only at those it picked.

    So whatever a turn does to make another one qualify has to `add` her. Each phase starts afresh.
    """

    def __init__(self, pick: Callable[[list[C]], list[C]]) -> None:
        self._pick = pick

    def __call__(self, game: Game[Any]) -> list[C]:
        kept = game.step.shortlists
        if kept is None:
            return self._pick(game.fight.combatants)
        picked = kept[self] = self._pick(kept.get(self, game.fight.combatants))
        return picked

    def add(self, game: Game[Any], newcomers: list[C]) -> None:
        if (kept := game.step.shortlists) and self in kept:
            kept[self] = sorted({*kept[self], *newcomers}, key=lambda who: who.id)


@contextmanager
def keeping_shortlists(game: Game) -> Iterator[None]:
    """While the members of a group take their turns. One's queued attack is inside that, and shares its lists."""
    outer = game.step.shortlists
    game.step.shortlists = {} if outer is None else outer
    try:
        yield
    finally:
        game.step.shortlists = outer
