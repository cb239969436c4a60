"""What the property tests share."""

from contextlib import contextmanager

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from rules.model.refusal import Refusal

QUICK = settings(
    derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
_TROUBLE = [
    *" ,;:=|+-−.!/\n\t\0",
    "",
    "0",
    "1",
    "3",
    "6",
    "10",
    "999",
    "1000",
    "9" * 5000,
    "²",
    "٣",
    "İ",
    "ß",
    "\u0301",
    "\u200b",
]


def typed(*words):
    """Text made of a parser's own words and of what trips parsers up. Or any text at all."""
    pieces = st.lists(st.sampled_from(words) | st.sampled_from(_TROUBLE), max_size=8)
    return st.builds(str.join, st.sampled_from(["", " ", ", "]), pieces) | st.text(max_size=20)


@contextmanager
def or_refused():
    """A refusal is as good as a result, if it fits in a message."""
    try:
        yield
    except Refusal as refusal:
        if not 0 < len(str(refusal)) <= 1000:
            raise
