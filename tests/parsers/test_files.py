"""Any upload is read or refused."""

from hypothesis import given
from hypothesis import strategies as st

from bot.files.text import read_text
from bot.files.uploads import read_upload
from tests.files import test_decks, test_rosters
from tests.files.loading import exported, loaded, upload
from tests.parsers.inputs import QUICK, or_refused, typed
from tests.support.commands import LoadExport
from tests.support.table import Table

PIECES = st.binary(max_size=4) | typed('"', "\r", "name", "<a>", "</name>", "&#0;", "[", "1e99", "NaN").map(str.encode)


@st.composite
def damaged(draw, whole):
    data = bytearray(whole)
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        data[start : start + draw(st.integers(0, 8))] = draw(PIECES)
    return bytes(data)


def load(system, data):
    with or_refused():
        loaded(data) if isinstance(read_upload(data), LoadExport) else upload(system, data)


@QUICK
@given(damaged(test_rosters.CLEAN.encode()) | st.binary())
def test_any_roster(data):
    load("shadowrun4", data)


@QUICK
@given(damaged(test_decks.CLEAN.encode()))
def test_any_deck(data):
    load("future-imperfect", data)


@QUICK
@given(damaged(exported(Table("classic"))))
def test_any_export(data):
    load("classic", data)


@QUICK
@given(st.text(st.characters(codec="utf-8", min_codepoint=0x80, exclude_characters="\ufeff"), max_size=6))
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert read_text(f"a{text}".encode()) == f"a{text}"
