"""Finding the figure in a roster's cell."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator

from rules.model import limits
from rules.model.text import clipped, quoted
from rules.reading.rosters.listed_records import QUOTED, as_printed_list
from rules.reading.tables import as_typed
from rules.reading.terms import Term, plain, squashed, without_remark, words

DICE = r"\b([0-9]{0,3})d([0-9]{1,3})(?: ?([+-]) ?([0-9]{1,3})(?![0-9d]))?"
_ROOM = 30  # characters, for a cell that is quoted
_NOTHING = {*words("n/a, #n/a, na, nan, nil, null, none, unavailable, [], {}")}
_NOT_KNOWN = {*words("?, ??, ???, unknown, varies, temp, tbd")}
_LABELLED = re.compile(r"([a-z ]+?)[ :=]*([+-]?[0-9].*)")
_WRAPPED = re.compile(r"[('~≈] ?([+-]?[0-9]+)\)?")
_WHOLE = re.compile("[+-]?[0-9]{1,9}")
_FIRST_IN_A_LIST = re.compile(r"""\[ ?['"]?([+-]?[0-9]+)['"]? ?(?:\]$|, ?\{)""")
_SEVERAL_WORDS = re.compile(r"[^\W\d]{2}\W+(?:[0-9]+\W+)*[^\W\d]{2}")
_OF_SOMETHING_ELSE = re.compile(r"[+-] ?[0-9]+ [^\W\d]|[0-9]+ ?(?:ft|feet|m|squares|lbs?|xp|gp)\b")
_PIECE_OF_A_RECORD = re.compile(rf"""[{{}}]|['"](\w{{1,20}})['"]: ?({QUOTED}|[+-]?[0-9]+)""")


def is_filled(cell: str) -> bool:
    return bool(cell) and cell.casefold() not in _NOTHING


def short(text: str) -> str:
    return quoted(clipped(" ".join(text[: limits.STATS].split()), _ROOM))


def says_something(cell: str) -> bool:
    return cell.casefold() not in _NOT_KNOWN


def printed(cell: str, term: Term) -> str:
    """The cell as a stat block would have it. `AC 15`, `(15)` and a program's `[{'value': 15}]` are all 15."""
    text = plain(as_typed(cell))
    if term.value is None:
        return plain(as_typed(as_printed_list(plain(cell)))) if term.is_read else text
    if term.has_many_figures:
        named = [record for record in records(cell) if record.keys() & {"name", "type"}]
        pairs = (f"{one.get('name') or one.get('type')} {one.get('value') or one.get('modifier', '')}" for one in named)
        return plain("; ".join(pairs)) or text
    if term.is_wordy or (term.may_be_prose and is_prose(text)):
        return text
    if (labelled := _LABELLED.fullmatch(text)) and squashed(labelled[1]) in map(squashed, term.words):
        return labelled[2]
    if wrapped := _WRAPPED.fullmatch(text) or _FIRST_IN_A_LIST.match(text):
        return wrapped[1]
    record = next(records(cell, with_named_parts=False), {})
    keys = term.words if "name" in record else (*term.words, "value", "average")  # A named value is another thing's.
    return next((plain(record[key]) for key in keys if key in record), text)


def is_prose(text: str) -> bool:
    """Whether a `printed` cell is several words, or a figure that says what else it is of: `30 ft.`, `+4 stealth`."""
    return bool(_OF_SOMETHING_ELSE.match(text) if starts_with_a_figure(text) else _SEVERAL_WORDS.search(text))


def starts_with_a_figure(text: str) -> bool:
    return text.lstrip("+- ")[:1].isdigit()


def are_most(cells: Collection[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(count for cell, count in Counter(cells).items() if test(cell)) > len(cells)


def records(cell: str, with_named_parts: bool = True) -> Iterator[dict[str, str]]:
    """Those in a list that a program wrote as JSON or Python. A nested record only supplies keys that its own lacks.

    A nested one that has a name may be a thing of its own, such as the shield in an armor class.
    Neither language's parser would do, as a long cell has been cut short.
    """
    open_records: list[dict[str, str]] = []
    for piece in _PIECE_OF_A_RECORD.finditer(cell if cell.startswith(("[", "{")) else ""):
        if piece[0] == "{":
            open_records.append({})
        elif open_records and piece[1]:
            open_records[-1][piece[1].casefold()] = piece[2][1:-1] if piece[2][0] in "'\"" else piece[2]
        elif len(open_records) > 1:
            nested = open_records.pop()
            if with_named_parts or "name" not in nested:
                open_records[-1] = nested | open_records[-1]
        elif open_records:
            yield open_records.pop()


def average(text: str) -> int | None:
    """Of dice such as 2d8+2, rounded down as the books do."""
    if not (dice := re.fullmatch(DICE, text)):
        return None
    count, sides, sign, bonus = dice.groups("")
    return max(1, int(count or 1) * (int(sides) + 1) // 2 + int(sign + bonus or 0))


def number_in(text: str) -> int | None:
    """The whole number that a `printed` cell gives."""
    figure = without_remark(text).replace(" ", "")
    return int(figure) if _WHOLE.fullmatch(figure) else None


def numbers_in(texts: Iterable[str]) -> list[int]:
    return [number for text in texts if (number := number_in(text)) is not None]
