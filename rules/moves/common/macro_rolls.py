"""Telling a macro from dice notation in /roll, as in `perception-2`."""

import re
from typing import NamedTuple

from rules.model.refusal import objection
from rules.model.state import Combatant
from rules.parts.attacks.firing import find_macro
from rules.reading.dice import read_expression, read_pool
from rules.reading.modifiers import Modifier, read_modifier

_WHERE_A_MODIFIER_MAY_START = re.compile(r"$|[ +−-]")


class MacroRoll(NamedTuple):
    who: Combatant
    name: str
    modifier: Modifier


def macro_rolls(text: str, candidates: list[Combatant]) -> list[MacroRoll]:
    """The roll that the text means for each candidate who has such a macro. Dice notation always means dice."""
    candidates = [who for who in candidates if who.macros]
    if not candidates or ";" in text or read_pool(text) or not objection(read_expression, text):
        return []
    cuts = [found.start() for found in _WHERE_A_MODIFIER_MAY_START.finditer(text)]
    # The longest name is tried first, as a name may itself end in a number.
    readings = [(text[:cut], text[cut:]) for cut in reversed(cuts) if not objection(read_modifier, text[cut:])]
    found = []
    for who in candidates:
        named = ((find_macro(who, start), rest) for start, rest in readings)
        if roll := next((MacroRoll(who, name, read_modifier(rest)) for name, rest in named if name), None):
            found.append(roll)
    return found
