"""Turning the time at which the rules want a fight's clock to ring into the time that is stored."""

from bot.clock import SECOND, now

CONTINUATION_GAP = SECOND // 5  # between steps that go on with earlier ones, in all fights together
_MARGIN = SECOND // 1000  # The rules count in floats, and a Tick must never come before the time that they meant.


class DueTimes:
    def __init__(self) -> None:
        self._last_continuation = 0

    def after_step(self, stamp: int, wanted: float | None, old_due: int | None) -> int | None:
        """`wanted` is in seconds, as the rules give it. The others are stamps."""
        if wanted is None:
            return None
        due = int(wanted * SECOND)
        if due > stamp + _MARGIN:
            return due + _MARGIN
        # The step left work for the next one. Such steps take turns, with a gap between them, so that however many
        # fights have work left, most of the interpreter's time stays free for people's moves and for deadlines.
        if old_due and stamp < old_due <= self._last_continuation:
            return old_due  # It has a turn already. Taking another for each command would lengthen everyone's wait.
        self._last_continuation = max(self._last_continuation, now()) + CONTINUATION_GAP
        return self._last_continuation
