"""The board as an embed, laid out for a phone: one column, and one line or two for each combatant."""

import discord

from cogs.render.story import call_out
from cogs.render.text import bold, fit, mentions, plain, when
from rules.call import Seats
from rules.view.board import Board, Prompt, Row

_DESCRIPTION, _TITLE = 4096, 256
_COLOURS = {"setup": 0x95A5A6, "rolling": 0xF1C40F, "declaring": 0x3498DB, "acting": 0x2ECC71, "ended": 0x546E7A}
_MARKS = {"up": "▶️ ", "timer": "⏱️ ", "out": "", "": ""}
_SETUP = "Players: press **Join**.\nGM: add NPCs, then press **Begin**."
_ENDED = "`/init export` has the record, and `/init start` opens a new fight."
_ON_ONE_LINE = 32  # characters that fit beside the number on a phone


def board_embed(board: Board, seats: Seats) -> discord.Embed:
    head = {"setup": _SETUP, "ended": _ENDED}.get(board.phase) or "\n".join(
        _prompt(one, seats) for one in board.prompts
    )
    chart = "\n".join(board.chart).replace("`", "ˋ")
    blocks = [head, _rows(board, _DESCRIPTION), chart and f"```\n{chart}\n```"]
    if (excess := sum(map(len, blocks)) + 10 - _DESCRIPTION) > 0:
        blocks[1] = _rows(board, _longest_notes(board, excess))
    page = [f"Page {board.page + 1} of {board.pages}"] if board.pages > 1 else []
    embed = discord.Embed(
        title=fit(board.stage, _TITLE),
        description=fit("\n\n".join(filter(None, blocks)), _DESCRIPTION),
        colour=_COLOURS[board.phase],
    )
    if board.title:
        embed.set_author(name=board.title)  # where Discord renders no markdown
    return embed.set_footer(text=" · ".join([*board.footer, *page]))


def _prompt(prompt: Prompt, seats: Seats) -> str:
    people = " ".join(mentions(seats, prompt.seats[:6]))
    due = f"\n⏳ Due {when(prompt.due)}" if prompt.due else ""
    return f"{call_out(prompt)}\n{people}{': ' * bool(people)}{prompt.hint}.{due}"


def _rows(board: Board, longest_notes: int) -> str:
    width = max((len(row.number) for rows in board.sections.values() for row in rows), default=0)
    lines = []
    for heading, rows in board.sections.items():
        if heading:
            lines.append(f"__{heading}__" if rows else f"-# {heading}: nobody")
        lines += [_row(row, width, longest_notes) for row in rows]
    return "\n".join(lines)


def _row(row: Row, width: int, longest_notes: int) -> str:
    number = f"`{row.number:>{width}}` " if row.number else ""
    name = f"~~{plain(row.name)}~~" if row.mark == "out" else bold(row.name)
    notes = " · ".join(row.notes)
    gap = " · " if len(row.name) + len(notes) <= _ON_ONE_LINE else "\n-# "
    return f"{number}{_MARKS[row.mark]}{name}{notes and gap + fit(plain(notes), longest_notes)}"


def _longest_notes(board: Board, excess: int) -> int:
    """How short to cut the longest notes, so that every row still shows."""
    lengths = [len(plain(" · ".join(row.notes))) for rows in board.sections.values() for row in rows]
    limits = range(max(lengths, default=0), 10, -10)
    return next((limit for limit in limits if sum(max(0, length - limit) for length in lengths) >= excess), 10)
