"""Uploads that fill the size limit with whatever is dearest to read. Run it to see how long each refusal takes."""

import resource
import sys
import time
from functools import partial

from bot.files.uploads import read_characters
from bot.service import quotas
from rules.model.refusal import Refusal
from tests.files.loading import loaded, upload
from tests.files.shadowrun.samples import packed

MEMORY = 600 * quotas.MIB
_FIGHT = '{"format":1,"seats":{},"state":[1,"classic",{"system":"classic"'
_GENESIS = '{"attributes":[],"initiatives":[],"skills":['


def _packed(times, data):
    read_characters(packed(data + data[-quotas.MIB :] * 8 * (times - 1)))


def _roster(data):
    upload("classic", data)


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
}

if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    for name, (read, *parts) in UPLOADS.items():
        data, start = _filled(*parts), time.process_time()
        try:
            read(data)
        except Refusal as refusal:
            print(f"{name}: {time.process_time() - start:.2f} s. {refusal}")
        else:
            sys.exit(f"{name}: accepted")
