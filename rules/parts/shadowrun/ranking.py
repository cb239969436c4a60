"""Finding the highest of many turns again and again, without ranking everyone each time."""

from bisect import insort
from collections.abc import Callable, Iterable
from math import inf

from rules.model.state import Turn
from rules.play.order import Rank

_UNKNOWN: Rank = (inf, inf)


class Ranking:
    """Combatants, each under the rank that her next turn had when it was last looked at.

    Whoever is on top is looked at again before she counts, so a turn may fall or go without notice. Only one that may
    have risen has to be `reconsider`ed.
    """

    def __init__(self, ids: Iterable[int]) -> None:
        self._line = sorted((_UNKNOWN, who) for who in ids)  # the highest is last

    def reconsider(self, who: int) -> None:
        insort(self._line, (_UNKNOWN, who))

    def highest(self, next_turn: Callable[[int], Turn | None], rank: Callable[[Turn], Rank]) -> Turn | None:
        while self._line:
            last_known, who = self._line.pop()
            if turn := next_turn(who):
                present = rank(turn)
                insort(self._line, (present, who))
                if present >= last_known:
                    return turn
        return None
