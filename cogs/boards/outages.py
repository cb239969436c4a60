"""When people can't reach the bot, so that no deadline passes while nobody could have moved."""

from bot.clock import SECOND, now

_LONGEST_GRACE = 600 * SECOND


class Outages:
    """Keeps track of shards, or of servers, by their numbers."""

    def __init__(self) -> None:
        self._began: dict[int, int] = {}
        self._grace_ends: dict[int, int] = {}

    def begin(self, number: int) -> None:
        self._began.setdefault(number, now())

    def end(self, number: int) -> None:
        """People get as long to move as the outage took from them, up to ten minutes."""
        if began := self._began.pop(number, None):
            self._grace_ends[number] = max(self.grace_end(number), now() + min(now() - began, _LONGEST_GRACE))

    def grace_end(self, number: int) -> int:
        return self._grace_ends.get(number, 0)
