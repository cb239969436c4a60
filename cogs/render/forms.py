"""A form as Discord's modal, and its boxes as they come back."""

from typing import Any

import discord

from cogs.render.components import encode
from rules import Box, Form, Offer, Refusal, clipped

_LABEL, _EXAMPLE = 45, 100  # characters
BOTS_DONT_PLAY = "That is a bot, and bots can't play. Choose a person."
_REQUIRED = " (required)"


def modal_of(form: Form, offer: Offer, as_of: int) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=clipped(form.title, _LABEL), custom_id=encode(offer, as_of))
    for box in form.boxes:
        label = clipped(box.label, _LABEL - len(_REQUIRED)) + _REQUIRED if box.required else clipped(box.label, _LABEL)
        modal.add_item(discord.ui.Label(text=label, component=_field(box)))
    modal.stop()  # so that discord.py keeps no copy of it: its id says all that is needed
    return modal


def _field(box: Box) -> discord.ui.Item[Any]:
    if box.kind == "checkbox":
        return discord.ui.Checkbox(custom_id=box.key, default=box.value == "yes")
    if box.kind == "person":
        named = [discord.Object(box.value, type=discord.User)] if box.value else []
        return discord.ui.UserSelect(
            custom_id=box.key, placeholder=box.example, required=False, min_values=0, default_values=named
        )
    if box.choices:
        picked = box.value.split("\n")
        return discord.ui.Select(
            custom_id=box.key,
            options=[discord.SelectOption(label=choice, default=choice in picked) for choice in box.choices],
            placeholder="Pick one or more" if box.kind == "pick several" else "Pick one",
            required=box.required,
            min_values=1 if box.required else 0,
            max_values=len(box.choices) if box.kind == "pick several" else 1,
        )
    return discord.ui.TextInput(
        custom_id=box.key,
        style=discord.TextStyle.paragraph if box.kind == "paragraph" else discord.TextStyle.short,
        placeholder=clipped(box.example, _EXAMPLE) or None,
        default=box.value[: box.limit] or None,
        required=box.required,
        max_length=box.limit,
    )


def filled_in(data: Any) -> dict[str, str]:
    """Each box as text: a checkbox as yes or no, and a list with each picked entry on a line of its own."""
    if any(user.get("bot") for user in data.get("resolved", {}).get("users", {}).values()):
        raise Refusal(BOTS_DONT_PLAY)
    boxes = (box for row in data["components"] for box in row.get("components") or [row["component"]])
    return {box["custom_id"]: _as_text(box) for box in boxes}


def _as_text(box: dict[str, Any]) -> str:
    if box["type"] == discord.ComponentType.checkbox.value:
        return "yes" if box.get("value") else "no"
    return "\n".join(box.get("values") or [box.get("value") or ""])
