"""Opening a form, playing one that was sent, and opening a refused one again with what was typed."""

from collections import OrderedDict
from collections.abc import Mapping
from typing import Any, NamedTuple

from bot.app.client import Interaction
from bot.service.referee import FightView, Press
from cogs.answering.adding import add
from cogs.answering.flow import submit, view_at_once
from cogs.answering.reply import reply_to
from cogs.render.forms import filled_in, modal_of
from rules import Add, Command, Form, Offer, Refusal, command_for

REOPEN = "reopen"  # the key of an offer whose value is a refused form's interaction
_MOST_DRAFTS = 500


class _Draft(NamedTuple):
    offer: Offer
    boxes: dict[str, str]


# What was typed is too long for a button's id. It is only a convenience, so it needn't outlive the process.
_drafts: OrderedDict[str, _Draft] = OrderedDict()


async def open_form(
    interaction: Interaction, fight: FightView, command: Command, typed: Mapping[str, str] | None = None
) -> None:
    title, boxes = fight.view.form(command)
    if typed:
        boxes = [box._replace(value=typed.get(box.key, box.value)) for box in boxes]
    if not await reply_to(interaction).is_first():
        raise Refusal("The bot was too slow to open the form. Try again.")
    offer = command.filled_with(dict.fromkeys((box.key for box in boxes), "")).offer("")
    await interaction.response.send_modal(modal_of(Form(title, boxes), offer, fight.as_of))


async def submit_form(interaction: Interaction, offer: Offer, as_of: int, data: Any) -> None:
    boxes, key = filled_in(data), str(interaction.id)
    try:
        command, press = command_for(offer, boxes), Press(as_of, key)
        await (add(interaction, command, press) if isinstance(command, Add) else submit(interaction, command, press))
    except Refusal as refusal:
        _drafts[key] = _Draft(offer, boxes)
        if len(_drafts) > _MOST_DRAFTS:
            _drafts.popitem(last=False)
        raise Refusal(
            str(refusal), [Offer("Change what I typed", REOPEN, (key,), "form", True), *refusal.instead]
        ) from None


async def reopen_form(interaction: Interaction, key: str) -> None:
    draft = _drafts.get(key)
    if draft is None:
        raise Refusal("The bot no longer has what you typed. Open the form again from the board.")
    await open_form(interaction, await view_at_once(interaction), command_for(draft.offer), draft.boxes)
