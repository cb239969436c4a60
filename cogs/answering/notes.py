"""Keeping the prose of a command that was refused, so that it can be mended and sent again."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.app.client import Interaction
from cogs.answering.drafts import Drafts
from cogs.answering.reply import reply_to
from cogs.render.forms import filled_in, modal_of
from rules import Box, Command, Form, Offer

REWRITE = "rewrite"  # the key of an offer whose value is a refused command's interaction
_OPEN_AGAIN = Offer("Open my note again", REWRITE, how="form", main=True)
_IN_A_BOX = 4000  # characters. A slash command's option can hold more, so a note may need a second box

Play = Callable[[Interaction, Any], Awaitable[None]]


class _Draft(NamedTuple):
    command: Command
    play: Play


_drafts: Drafts[_Draft] = Drafts()


async def keeping_note(interaction: Interaction, command: Command, play: Play) -> None:
    """Play a command. If it has a note, a refusal offers that back."""
    if not command.prose.strip():
        await play(interaction, command)
        return
    with _drafts.offered_back(interaction, _Draft(command, play), _OPEN_AGAIN):
        await play(interaction, command)


async def open_note(interaction: Interaction, key: str) -> None:
    await open_note_of(interaction, *_drafts.find(key))


async def open_note_of(interaction: Interaction, command: Command, play: Play) -> None:
    note, key = command.prose, _drafts.keep(interaction, _Draft(command, play))
    parts = [note[start : start + _IN_A_BOX] for start in range(0, len(note), _IN_A_BOX)]
    boxes = [
        Box(f"note {place}", "The rest of it" if place else "Your note", "paragraph", value=part, limit=_IN_A_BOX)
        for place, part in enumerate(parts)
    ]
    await reply_to(interaction).form(modal_of(Form("Send it again", boxes), Offer("", REWRITE, (key,)), 0))


async def submit_note(interaction: Interaction, key: str, data: Any) -> None:
    command, play = _drafts.find(key)
    await keeping_note(interaction, replace(command, note="".join(filled_in(data).values())), play)
