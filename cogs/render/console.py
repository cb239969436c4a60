"""The GM's console as a message. What has just happened comes last, as the controls are there."""

import discord

from cogs.render.components import Rows, button_of, encode, lists_of, picker_id
from cogs.render.embed import board_embed
from cogs.render.text import EMBEDS, fit
from rules import Console, clipped, escape

_NEWS = 900  # characters
_NOTES = range(3000, 0, -500)  # the room for the rows' notes, until the whole fits
_ENTRY = 100


def console_embeds(console: Console, news: str) -> list[discord.Embed]:
    closing = f"{fit(news, _NEWS)}\n{escape(console.text)}".strip()
    for room in _NOTES:
        board = board_embed(console.board, room)
        if len(board) + len(closing) <= EMBEDS:
            break
    return [board, discord.Embed(description=fit(closing, EMBEDS - len(board)))]


def console_rows(console: Console, as_of: int) -> Rows:
    above, *below = (
        [button_of(offer, encode(offer, as_of)) | {"disabled": is_greyed} for offer, is_greyed in row]
        for row in (console.above, *console.below)
    )
    picker = [[_picker(console, as_of)]] if console.entries else []
    rows = [above, *picker, *below]
    return Rows(rows + lists_of("Other moves", console.more, as_of, len(rows)))


def _picker(console: Console, as_of: int) -> dict[str, object]:
    options = [
        {"label": name, "value": handle, "default": is_picked}
        | ({"description": clipped(" · ".join(notes), _ENTRY)} if notes else {})
        for name, handle, notes, is_picked in console.entries
    ]
    return {
        "type": discord.ComponentType.select.value,
        "custom_id": picker_id(console.screen.offer("", "menu"), as_of),
        "placeholder": "Pick one or several…",
        "options": options,
        "min_values": 0,
        "max_values": len(options),
    }
