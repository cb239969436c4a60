"""Whatever a file's fields hold, it is refused or gives a character who can join a fight and attack."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.files.uploads import read_upload
from tests.files.shadowrun.samples import as_json, as_xml, genesis, packed, printed, well_equipped
from tests.parsers.inputs import QUICK, or_refused
from tests.parsers.test_files import damaged
from tests.support.commands import Attack
from tests.support.table import Table

FILES = {
    "chum": well_equipped(4).decode("utf-16").replace("utf-16", "utf-8").encode(),
    "chum5": well_equipped(5),
    "printed XML": as_xml(printed()),
    "printed JSON": as_json(printed()),
    "Genesis": genesis(),
}
_VALUE = re.compile(rb'(?<=>)[^<>\n]+(?=</)|(?<=": ")[^"]*|(?<=": )[0-9]+')
_ODD = ["", "0", "-1", "-3", "1000", "9" * 400, "1e999", "nan", "½", "٣", "1,5", "+", "((", "1/0", "STR*STR*999", "0P"]
_ODD += ["-half", "True", "none", ":", ";", "1 if 1 else 1", "(1)(1)", "min(1,)P", "null", "[]", "{}", "\\ud800"]


@st.composite
def with_odd_values(draw, data):
    for _ in range(draw(st.integers(1, 3))):
        start, end = draw(st.sampled_from([found.span() for found in _VALUE.finditer(data)]))
        data = data[:start] + draw(st.sampled_from(_ODD) | st.text(max_size=4)).encode() + data[end:]
    return data


def load_and_attack(data):
    table = Table("shadowrun5", manual=False)
    table.add("Target", "initiative 1 body 99")
    with or_refused():
        table.play("gm", read_upload(data))
    for who in table.game().fight.combatants[1:]:
        table.begin()
        for macro in who.macros:
            with or_refused():
                table.play("gm", Attack(target="Target", with_=macro, name=who.name))


@pytest.mark.parametrize("kind", FILES)
@QUICK
@given(st.data())
def test_any_file(kind, data):
    load_and_attack(data.draw(with_odd_values(FILES[kind]) | damaged(FILES[kind])))


@QUICK
@given(damaged(packed(FILES["chum5"])) | damaged(FILES["chum5"]).map(packed))
def test_any_compressed_save(data):
    load_and_attack(data)
