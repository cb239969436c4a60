"""Buttons and lists. Each carries its whole offer in its id, so they need no memory and survive restarts."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, cast, get_args

import discord

from rules import How, Offer, clipped, in_rows

_ID, _LABEL, _ROWS, _IN_A_ROW, _OPTIONS = 100, 80, 5, 5, 25
LIST_ID = re.compile(r"list \d+")
OFFER_ID = re.compile(rf"(?:{'|'.join(get_args(How))})\|[0-9a-f]{{1,15}}\|[a-z ]+(?:\|.*)?", re.DOTALL)
PICKER = "pick "  # starts the id of a list in which several can be ticked. An offer follows, which is given them
_BAR = "\u2e3d"  # stands for a | inside a value. It is a punctuation mark that no keyboard has
_GREY, _BLUE = discord.ButtonStyle.secondary.value, discord.ButtonStyle.primary.value
_ROW, _BUTTON, _LIST = (discord.ComponentType[kind].value for kind in ("action_row", "button", "select"))

Row = list[dict[str, Any]]  # buttons, or one list, in Discord's JSON


def encode(offer: Offer, as_of: int) -> str:
    return "|".join([offer.how, f"{as_of:x}", offer.command, *(value.replace("|", _BAR) for value in offer.values)])


def picker_id(offer: Offer, as_of: int) -> str:
    return PICKER + encode(offer, as_of)


def decode(custom_id: str) -> tuple[Offer, int] | None:
    """The offer, without its label, and the stamp at which it was made."""
    if not OFFER_ID.fullmatch(custom_id):
        return None
    how, as_of, command, *values = custom_id.split("|")
    return Offer("", command, tuple(value.replace(_BAR, "|") for value in values), cast(How, how)), int(as_of, 16)


def component_ids(message: discord.Message | None) -> list[str]:
    """The ids of the buttons and lists that a message has now."""
    return [item.custom_id for row in _rows_of(message) for item in row.children if item.custom_id]


def _rows_of(message: discord.Message | None) -> list[discord.ActionRow]:
    return [row for row in message.components if isinstance(row, discord.ActionRow)] if message else []


class Rows(discord.ui.View):
    """Rows that are already Discord's JSON, which is far cheaper than an object for each button.

    The view is stopped, so discord.py keeps no copy of it. A press finds its way to `cogs.presses` by its id alone.
    """

    def __init__(self, rows: list[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows_json(rows)
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


def rows_json(rows: list[Row]) -> list[dict[str, Any]]:
    return [{"type": _ROW, "components": row} for row in rows[:_ROWS]]


def view_of(as_of: int, buttons: Sequence[Offer], lists: Mapping[str, Sequence[Offer]] | None = None) -> Rows:
    return Rows(rows_for(as_of, buttons, lists))


def rows_for(as_of: int, buttons: Sequence[Offer], lists: Mapping[str, Sequence[Offer]] | None = None) -> list[Row]:
    stamp = f"|{as_of:x}|"
    # Lists need the rows more than a phone needs the wrapping.
    laid_out = _laid_out(not lists, *buttons)
    rows = [[{**one, "custom_id": one["custom_id"].replace("|0|", stamp, 1)} for one in row] for row in laid_out]
    for heading, offers in (lists or {}).items():
        rows += lists_of(heading, offers, as_of, len(rows))
    return rows


@lru_cache(maxsize=64)  # One board nearly always has the buttons of the one before.
def _laid_out(for_a_phone: bool, *buttons: Offer) -> list[Row]:
    """With 0 for the stamp in their ids."""
    ids = {offer: custom_id for custom_id, offer in _by_id(buttons, 0)}
    return [[button_of(offer, ids[offer]) for offer in row] for row in in_rows(ids, for_a_phone)]


def button_of(offer: Offer, custom_id: str) -> dict[str, Any]:
    style = _BLUE if offer.main else _GREY
    return {"type": _BUTTON, "style": style, "label": clipped(offer.label, _LABEL), "custom_id": custom_id}


def lists_of(heading: str, offers: Sequence[Offer], as_of: int, first_row: int) -> list[Row]:
    """As many rows as the offers need, each with one list."""
    options = [{"label": clipped(offer.label, _ID), "value": value} for value, offer in _by_id(offers, as_of)]
    parts = [options[start : start + _OPTIONS] for start in range(0, len(options), _OPTIONS)]
    return [
        [{"type": _LIST, "custom_id": f"list {row}", "placeholder": f"{heading}…", "options": part}]
        for row, part in enumerate(parts, first_row)
    ]


def view_from(message: discord.Message, drawing: int) -> Rows:
    """The buttons and lists that a message already has. The lists get new ids, from a number for this drawing."""
    rows: list[Row] = [[dict(item.to_dict()) for item in row.children] for row in _rows_of(message)]
    for place, row in enumerate(rows):
        if LIST_ID.fullmatch(row[0].get("custom_id", "")):
            row[0]["custom_id"] = f"list {drawing}{place}"
    return Rows(rows)


def choices_of(as_of: int, offers: Sequence[Offer], way_out: Sequence[Offer] = ()) -> Rows:
    if len(offers) <= _IN_A_ROW:
        return view_of(as_of, [*offers, *way_out])
    return view_of(as_of, way_out, {"Choose": offers})


def _by_id(offers: Sequence[Offer], as_of: int) -> list[tuple[str, Offer]]:
    """Discord refuses a whole message over one id that is there twice, or is too long."""
    return list({encode(offer, as_of): offer for offer in offers if offer.fits}.items())
