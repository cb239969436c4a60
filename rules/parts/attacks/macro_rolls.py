"""Telling a macro from dice notation in /roll or a note, as in `perception-2`, and rolling it."""

import re
from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import NamedTuple

from rules.model import limits
from rules.model.refusal import Refusal, objection
from rules.model.state import Combatant, Subject
from rules.model.text import counted, number
from rules.parts.attacks.hitting import AnyHitting, Throw
from rules.parts.attacks.records import Rolled
from rules.parts.attacks.weapons import find_macro
from rules.play.attack import Thrown
from rules.play.game import Game
from rules.reading.dice import describe_roll, read_expression, read_pool
from rules.reading.macros import read_macro
from rules.reading.modifiers import Modifier, read_modifier
from rules.reading.prose import require_notation

_WHERE_A_MODIFIER_MAY_START = re.compile(r"$|[ +−-]")


class MacroRoll(NamedTuple):
    who: Combatant
    name: str  # of a macro of hers, or else of a roll that her stats give
    modifier: Modifier


def macro_rolls(hitting: AnyHitting, text: str, candidates: list[Combatant]) -> list[MacroRoll]:
    """The roll that the text means for each candidate who has such a macro. Dice notation always means dice."""
    candidates = [who for who in candidates if who.macros or hitting.stat_rolls]
    if not candidates or ";" in text or read_pool(text) or not objection(read_expression, text):
        return []
    cuts = [found.start() for found in _WHERE_A_MODIFIER_MAY_START.finditer(text)]
    # The longest name is tried first, as a name may itself end in a number.
    readings = [(text[:cut], text[cut:]) for cut in reversed(cuts) if not objection(read_modifier, text[cut:])]
    from_stats = [(hitting.stat_rolls.find(start), rest) for start, rest in readings] if hitting.stat_rolls else []
    found = []
    for who in candidates:
        named = chain(((find_macro(who, start), rest) for start, rest in readings), from_stats)
        if roll := next((MacroRoll(who, name, read_modifier(rest)) for name, rest in named if name), None):
            found.append(roll)
    return found


def check_macro_roll(game: Game, hitting: AnyHitting, macro: MacroRoll) -> Callable[[], tuple[Rolled, Thrown]]:
    """It is rolled with her wounds and effects."""
    throw_dice = _check_dice(game, hitting, macro)

    def roll() -> tuple[Rolled, Thrown]:
        rolled, shown = throw_dice()
        mishap = f", a {word}" if hitting.rolls_pools and (word := hitting.glitch(rolled.faces)) else ""
        result = counted(rolled.total, "hit") if hitting.rolls_pools else number(rolled.total)
        return rolled, Thrown(f"{macro.name}: {shown}{mishap}", result)

    return roll


def _check_dice(game: Game, hitting: AnyHitting, macro: MacroRoll) -> Callable[[], tuple[Rolled, str]]:
    who, throw = macro.who, Throw(macro.modifier)
    if hitting.stat_rolls and macro.name not in who.macros:
        hitting.check_modifier(macro.modifier)
        return hitting.stat_rolls.check(game, who, macro.name, throw)
    dice = read_macro(who.macros[macro.name]).roll
    if not dice:
        raise Refusal(f"{macro.name} has no roll of its own. /attack uses it.")
    hitting.check_throw(game, who, dice, throw)
    return partial(hitting.roll, game, who, dice, throw)


def names_to_roll(hitting: AnyHitting, who: Combatant) -> list[str]:
    return [*dict.fromkeys([*who.macros, *(hitting.stat_rolls.names(who) if hitting.stat_rolls else ())])]


def check_note_rolls(
    game: Game, hitting: AnyHitting, subject: Subject | None, rolls: list[str]
) -> Callable[[], list[Thrown]]:
    candidates = [subject] if isinstance(subject, Combatant) else []
    short = (roll for roll in rolls if len(roll) <= limits.WORDS)  # the others are refused as notation
    macros = {roll: found[0] for roll in short if (found := macro_rolls(hitting, roll, candidates))}
    for macro in macros.values():
        if macro.modifier.spends:
            raise Refusal(f"A note can't spend {macro.modifier.spends}. Use /roll or /attack for that roll.")
    require_notation([roll for roll in rolls if roll not in macros], hitting.rolls_pools)
    macro_rollers = {roll: check_macro_roll(game, hitting, macro) for roll, macro in macros.items()}

    def throw(roll: str) -> Thrown:
        if roll not in macros:
            return Thrown(describe_roll(roll, game.dice, hitting.rolls_pools, hitting.glitch).text)
        _, thrown = macro_rollers[roll]()
        return thrown._replace(gist=f"{macros[roll].name}: {thrown.gist}")

    return lambda: [throw(roll) for roll in rolls]
