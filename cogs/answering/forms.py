"""Opening a form, playing one that was sent, and opening a refused one again with what was typed."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from bot.app.client import Interaction
from bot.service.referee import FightView, Press
from cogs.answering.adding import add
from cogs.answering.drafts import Drafts
from cogs.answering.flow import submit
from cogs.answering.notes import open_note_of
from cogs.answering.reply import reply_to
from cogs.answering.viewing import view_at_once
from cogs.render.forms import filled_in, modal_of
from rules import Add, Command, Form, Offer, Refusal, command_for

REOPEN = "reopen"  # the key of an offer whose value is a refused form's interaction
_CHANGE = Offer("Change what I typed", REOPEN, how="form", main=True)


class _Draft(NamedTuple):
    offer: Offer
    boxes: dict[str, str]


_drafts: Drafts[_Draft] = Drafts()


async def open_form(
    interaction: Interaction, fight: FightView, command: Command, typed: Mapping[str, str] | None = None
) -> None:
    title, boxes = fight.view.form(command)
    if typed:
        boxes = [box._replace(value=typed.get(box.key, box.value)) for box in boxes]
    offer = command.filled_with(dict.fromkeys((box.key for box in boxes), "")).offer("")
    await reply_to(interaction).form(modal_of(Form(title, boxes), offer, fight.as_of))


async def submit_form(interaction: Interaction, offer: Offer, as_of: int, data: Any) -> None:
    boxes = filled_in(data)
    with _drafts.offered_back(interaction, _Draft(offer, boxes), _CHANGE):
        command, press = command_for(offer, boxes), Press(as_of, str(interaction.id))
        await (add(interaction, command, press) if isinstance(command, Add) else submit(interaction, command, press))


async def reopen_form(interaction: Interaction, key: str) -> None:
    offer, boxes = _drafts.find(key)
    try:
        await open_form(interaction, await view_at_once(interaction), command_for(offer), boxes)
    except Refusal:
        if not boxes.get("note", "").strip():
            raise
        await open_note_of(interaction, command_for(offer, boxes), submit)  # its moment is over, but not her prose
