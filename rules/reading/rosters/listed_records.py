"""A list of resistances or the like that a program wrote as JSON or Python, put as a stat block would print it."""

import re

QUOTED = "|".join(rf"{mark}(?:[^{mark}\\]|\\.)*{mark}" for mark in "'\"")
_PIECE = re.compile(rf"{QUOTED}|[\[\]{{}},]")
_MEMBER = re.compile(r"""['"]?(\w+)['"]? ?: ?(.*)""")
_EMPTY = ("", "[]", "{}", "none", "null", "false")
_ONLY_FOR_PROGRAMS = ("index", "key", "id", "slug", "url")


def as_printed_list(text: str) -> str:
    """The text is in lower case, with single spaces. Any that is not one whole list or record stays as it is."""
    items = _parts(f"[{text}]" if text.startswith("{") else text)
    if not items:
        return text
    entries = [_entry(item) if item.startswith("{") else _unquoted(item) for item in items]
    # Bare words may be the pieces of a sentence that was split at its commas, and then its end qualifies them all.
    ends = ("," if _unquoted(item).isalpha() else ";" for item in items)
    return " ".join(entry + end for entry, end in zip(entries, ends, strict=True))[:-1]


def _entry(record: str) -> str:
    """Whatever a record has besides a kind and an amount may qualify it, and so follows in brackets."""
    members = [_MEMBER.fullmatch(part) for part in _parts(record)]
    given = {one[1]: _unquoted(one[2]) for one in members if one and _unquoted(one[2]) not in _EMPTY}
    kind = given.pop("name", "") or given.pop("type", "")
    if not (kind and all(members)):
        return f"({_words(record)})"
    amount = given.pop("value", "") or given.pop("modifier", "")
    rest = " ".join(f"{key} {_words(value)}" for key, value in given.items() if key not in _ONLY_FOR_PROGRAMS)
    if rest:
        return f"{_words(f'{kind} {amount}')} ({rest})"
    return f"{kind} {amount}".strip()


def _parts(text: str) -> list[str]:
    """What a list or record has between its own commas. There are none if it was cut short, or if text follows it."""
    parts, depth, start = [], 0, 1
    for piece in _PIECE.finditer(text if text.startswith(("[", "{")) else ""):
        depth += (piece[0] in ("[", "{")) - (piece[0] in ("]", "}"))
        if depth == 0 or (depth == 1 and piece[0] == ","):
            parts.append(text[start : piece.start()].strip())
            start = piece.end()
        if depth == 0:
            return [part for part in parts if part] if start == len(text) else []
    return []


def _unquoted(text: str) -> str:
    return text[1:-1] if re.fullmatch(QUOTED, text) else text


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text))
