"""Uploads that fill the size limit with whatever is dearest to read. Run it to see how long each refusal takes."""

import asyncio
import resource
import sys
import time
from functools import partial

from bot.files.uploads import read_characters
from bot.service import quotas
from bot.worker import run_in_worker
from rules.model.refusal import Refusal
from tests.files.loading import loaded, upload
from tests.files.shadowrun.samples import packed
from tests.files.workbooks import ods_parts, xlsx_parts, zipped

MEMORY = 600 * quotas.MIB
_FIGHT = '{"format":1,"seats":{},"state":[1,"classic",{"system":"classic"'
_GENESIS = '{"attributes":[],"initiatives":[],"skills":['
_MONSTER = '{"name":"a","armor_class":1,"hit_points":1,"dexterity":1'
_REPEATED = (
    '<table:table-row table:number-rows-repeated="90000"><table:table-cell table:number-columns-repeated="1000" '
    'office:value-type="string" office:string-value="a"/></table:table-row>'
)
_SPACES = (
    '<table:table-row><table:table-cell office:value-type="string"><text:p><text:s text:c="2000000000"/></text:p>'
    "</table:table-cell></table:table-row>"
)


def _packed(times, data):
    read_characters(packed(data + data[-quotas.MIB :] * 8 * (times - 1)))


def _roster(data):
    upload("classic", data)


def _sheet(data):
    read_characters(data, system="dnd5e")


def _workbook(parts):
    """Its library stops the process when memory runs out, so it is read as the bot does it, in the worker."""
    asyncio.run(run_in_worker(read_characters, zipped(parts), "", "dnd5e"))


def _xlsx(times, data):
    _workbook(xlsx_parts({"A": data.decode() * times}))


def _one_string_in_every_cell(data):
    _workbook(xlsx_parts({"A": data.decode()}, strings=f"<si><t>{'a' * quotas.MIB}</t></si>"))


def _ods(data):
    _workbook(ods_parts(data.decode()))


def _filled(start, unit, end=""):
    return (
        start.encode()
        + unit.encode() * ((quotas.UPLOAD - len((start + end).encode())) // len(unit.encode()))
        + end.encode()
    )


UPLOADS = {
    "blank rows": (_roster, "name,hp\n", "\n", ",1"),
    "rows of separators": (_roster, "name,hp\n", ",\n", ",1"),
    "short rows": (_roster, "name\n", "a\n"),
    "one cell": (_roster, "", "a"),
    "one line of cells": (_roster, "name\n", "ab,"),
    "one line of separators": (_roster, "name\n", ",", "a"),
    "an open quote": (_roster, 'name\n"', "\n", "a"),
    "nested JSON": (loaded, '{"state":', "["),
    "empty steps": (loaded, _FIGHT + '}],"log":[', "[1,[[]]],", "[1,[[]]]]}"),
    "combatants": (loaded, _FIGHT + ',"combatants":[', '{"id":1,"name":"a"},', '{"id":1,"name":"a"}]}]}'),
    "turns": (loaded, _FIGHT + ',"turns":[', "[1],", "[1]]}]}"),
    "held turns": (loaded, _FIGHT + ',"combatants":[{"id":1,"name":"a","held":[', "1,", "1]}]}]}"),
    "a title of accents": (loaded, _FIGHT + ',"title":"a', "\u0301\u0316", '"}]}'),
    "a number": (loaded, _FIGHT + ',"round":', "9", "}]}"),
    "nested elements": (read_characters, "<character>", "<a>"),
    "tiny elements": (read_characters, "<character>", "<a/>", "</character>"),
    "as many elements as are parsed": (read_characters, "<character>", "<gear /> ", "</character>"),
    "a long namespace": (read_characters, f'<character xmlns:p="{"a" * quotas.MIB}">', "<p:abcde/>"),
    "line ends in XML": (read_characters, "<character><name>", "\n"),
    "an open comment": (read_characters, "<character><!--", "a"),
    "a compressed flood": (partial(_packed, 8), "<character>", "a"),
    "a compressed comment": (partial(_packed, 2), "<character><!--", "a"),
    "compressed elements": (partial(_packed, 2), "<character>", "<gear>0123456789ab"),
    "a print export of empty lists": (read_characters, '{"characters":{"character":[', "[],", "[]]}}"),
    "as many values as are parsed": (read_characters, '{"characters":{"character":[', f'"{"a" * 19}",', "0]}}"),
    "skills from Genesis": (read_characters, _GENESIS, '{"id":"","rating":1},', "0]}"),
    "a list of zeros": (read_characters, "[", "0,", "0]"),
    "empty monsters": (read_characters, f"[{_MONSTER}}},", "{},", "{}]"),
    "a monster's endless actions": (read_characters, f'[{_MONSTER},"actions":[', '{"name":""},', "0]}]"),
    "an old encoding": (lambda data: _sheet(data.replace(b"?", b"\xe9")), "name\n", "ab?"),
}
WORKBOOKS = {
    "a flood in a workbook": (partial(_xlsx, 16), "", " "),
    "a workbook's rows": (partial(_xlsx, 3), "", "<row><c><v>1</v></c></row>"),
    "a far cell": (partial(_xlsx, 1), '<row><c r="A1"><v>1</v></c><c r="CA1000000"><v>1</v></c></row>', " "),
    "one string in every cell": (_one_string_in_every_cell, "", '<row><c t="s"><v>0</v></c></row>'),
    "repeated cells": (_ods, _REPEATED, " "),
    "repeated spaces": (_ods, _SPACES, " "),
}


def require_refusals(uploads):
    for name, (read, *parts) in uploads.items():
        data, start = _filled(*parts), time.perf_counter()
        try:
            read(data)
        except Refusal as refusal:
            print(f"{name}: {time.perf_counter() - start:.2f} s. {refusal}")
        else:
            sys.exit(f"{name}: accepted")


if __name__ == "__main__":
    require_refusals(WORKBOOKS)  # The worker has its own cap. Making these takes far more memory than their size.
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    require_refusals(UPLOADS)
