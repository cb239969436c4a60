"""What comes of reading attacks that are described in words."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import quoted
from rules.reading.macros import write_macros

_A_PLURAL_OR_SINGULAR = re.compile(r"(?:ves|es|s|e|f)\b")
_AS_PRINTED = re.compile(r"[ 0-9]\([0-9]*d[0-9]|\bto hit\b|\bhit:|, damage [0-9]|saving throw", re.IGNORECASE)


@dataclass
class Described:
    macros: dict[str, str] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)  # the stretches that have a roll of which no macro was made

    def add(self, name: str, body: str) -> None:
        """Claw and Claws with one roll are one attack. Another roll under a name that is taken is in doubt."""
        if any(body == other and _stem(name) == _stem(known) for known, other in self.macros.items()):
            return
        taken = next((other for known, other in self.macros.items() if name.casefold() == known.casefold()), None)
        if taken and body.endswith(" ranged") and not taken.endswith(" ranged"):
            self.add(f"{name} ranged", body)
        elif taken or len(self.macros) == limits.MACROS or len(name) > limits.NAME or len(body) > limits.MACRO:
            self.doubts.append(f"{name} {body}")
        else:
            self.macros[name] = body


def _stem(name: str) -> str:
    return _A_PLURAL_OR_SINGULAR.sub("", name.casefold())


def with_pasted_as_macros(
    text: str, is_typed: Callable[[str], bool], read: Callable[[str], Described], example: str
) -> str:
    """A list of macros, with those of its stretches that are a book's words for attacks rewritten as macros."""
    if len(text) > limits.MACRO_LIST or not _AS_PRINTED.search(text):
        return text
    macros = []
    for are_typed, pieces in groupby(filter(str.strip, re.split(r"(?<=[;\n])", text)), is_typed):
        stretch = "".join(pieces)
        if not are_typed and _AS_PRINTED.search(stretch):
            found = read(stretch)
            if found.doubts or not found.macros:
                doubt = found.doubts[0] if found.doubts else stretch
                raise Refusal(f"I can't make a macro of {quoted(doubt.strip())}. Type it in the form: {example}")
            stretch = write_macros(found.macros)
        macros.append(stretch)
    return ";".join(macros)
