"""The board as an embed, laid out for a phone: who is up as its title, then one column of combatants."""

import re
import textwrap
from functools import lru_cache
from typing import Any

import discord

from cogs.render.story import call_out, gm_away
from cogs.render.text import bold, fit, when
from rules import Board, Prompt, Row, escape, listed

_TITLE, _FIELD = 256, 1024
_ALL_NOTES, _ONE_ROWS_NOTES = 1800, 900  # characters; with the longest names and a chart, an embed's 6,000 still hold
_MOST_ASKS, _ONE_ASK = 4, 100  # lines, and characters in each, for those who are asked different things
_LINE = 34  # characters that fit beside the number on a phone
_INDENT = "\u200b\u2003\u2003"  # Discord drops ordinary spaces at the start of a line
_BEFORE_A_FIGURE, _NO_BREAK = re.compile(r"(?<=[^\W\d]) (?=[-+−]?\d)"), "\u00a0"
_NO_HEADING = "\u200b"
_COLOURS = {"setup": 0x95A5A6, "rolling": 0xF1C40F, "declaring": 0x3498DB, "acting": 0x2ECC71, "ended": 0x546E7A}
_MARKS = {"up": "▶️ ", "timer": "⏱️ ", "out": "", "": ""}
_IDLE = {
    "setup": ("Who is in?", "Players: press **Join**.\nGM: add NPCs, then press **Begin**."),
    "ended": (
        "The fight is over",
        "GM: **Next fight** keeps the party as it is, and a rest heals it.",
    ),
}


def board_embed(board: Board, room_for_notes: int = _ALL_NOTES) -> discord.Embed:
    return discord.Embed.from_dict(embed_json(board, room_for_notes))


def embed_json(board: Board, room_for_notes: int = _ALL_NOTES) -> dict[str, Any]:
    """As Discord takes it. A move's board is sent so, which is cheaper than by way of an `Embed`."""
    title, description = _IDLE.get(board.phase) or _headline(board.prompts)
    if board.summary:
        description = f"{board.summary}\n{description}"
    if board.gm_away:
        description += f"\n{gm_away(board)}"
    page = [f"Page {board.page + 1} of {board.pages}"] if board.pages > 1 else []
    return {
        "author": {"name": " · ".join(filter(None, [board.stage, board.title]))},  # where no markdown takes effect
        "title": fit(title, _TITLE),
        "description": description,
        "color": _COLOURS[board.phase],
        "fields": [{"name": name, "value": value, "inline": False} for name, value in _fields(board, room_for_notes)],
        "footer": {"text": " · ".join([*board.footer, *page])},
    }


def _fields(board: Board, room_for_notes: int) -> list[tuple[str, str]]:
    """The heading and the text of each."""
    all_rows = [row for rows in board.sections.values() for row in rows]
    width = max([len(row.number) for row in all_rows], default=0)
    notes = [_wrapped(len(row.name + _MARKS[row.mark]), *row.notes) for row in all_rows]
    fitted = iter(_share_room(notes, room_for_notes))
    fields = []
    for heading, rows in board.sections.items():
        fields += _section(heading, [_row(row, width, next(fitted)) for row in rows] or ["*nobody*"])
    if board.chart:
        chart = "\n".join(board.chart).replace("`", "ˋ")
        fields.append(("Chart", f"```\n{chart[: _FIELD - 8]}\n```"))
    return fields


def _headline(prompts: list[Prompt]) -> tuple[str, str]:
    first = prompts[0]
    title = f"{listed(map(escape, first.names), most=3)} {first.text}".strip().removesuffix(".")
    each = [fit(escape(sentence), _ONE_ASK) for sentence in first.each[:_MOST_ASKS]]
    lines = [*each, _hint(first), *(f"{call_out(prompt)}\n{_hint(prompt)}" for prompt in prompts[1:])]
    return title, "\n".join(lines)


def _hint(prompt: Prompt) -> str:
    hint = f"{escape(prompt.addressee)}: {prompt.hint}"
    return f"{hint}. ⏳ Due {when(prompt.due)}." if prompt.due else f"{hint}."


def _section(heading: str, lines: list[str]) -> list[tuple[str, str]]:
    if len(whole := "\n".join(lines)) <= _FIELD:
        return [(heading, whole)]
    values = [lines[0]]
    for line in lines[1:]:
        if len(values[-1]) + len(line) < _FIELD:
            values[-1] += f"\n{line}"
        else:
            values.append(line)
    return [(_NO_HEADING if place else heading, value) for place, value in enumerate(values)]


def _row(row: Row, width: int, notes: str) -> str:
    number = f"`{row.number:>{width}}` " if row.number else ""
    name = f"~~{escape(row.name)}~~" if row.mark == "out" else bold(row.name)
    return f"{number}{_MARKS[row.mark]}{name}{notes}"


@lru_cache(maxsize=512)
def _wrapped(used: int, *notes: str) -> str:
    """The notes after a name, broken between one and the next rather than wherever a phone would."""
    text = ""
    for note in notes:
        used += _width(note) + 3
        if used <= _LINE:
            text += f" · {note}"
        else:
            *lines, last = _lines(note) if len(note) > _LINE else [note]
            text += "".join(f"\n{_INDENT}{line}" for line in (*lines, last))
            used = _width(last)
    return text and escape(text)


def _width(note: str) -> int:
    """In letters. A cell of a health bar is over half as wide again."""
    return len(note) + sum(map(note.count, "▰▱")) * 2 // 3


def _lines(note: str) -> list[str]:
    """A figure stays with the word before it."""
    lines = textwrap.wrap(_BEFORE_A_FIGURE.sub(_NO_BREAK, note), _LINE, break_long_words=False)
    return [line.replace(_NO_BREAK, " ") for line in lines]


def _share_room(notes: list[str], room: int) -> list[str]:
    """Cut the longest notes short, as far as is needed for every row to show."""
    if sum(map(len, notes)) <= min(room, _ONE_ROWS_NOTES):
        return notes
    longest = _ONE_ROWS_NOTES
    while sum(min(len(text), longest) for text in notes) > room:
        longest -= 10
    return [fit(text, longest) for text in notes]
