"""Buttons, lists and forms. Each carries its whole offer in an id, so it works on any message, after any restart."""

import re
from typing import Any, Self

import discord
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from bot.service.referee import Press
from cogs.answering.errors import on_error
from cogs.answering.expiry import get_expiry
from cogs.answering.flow import submit, view_at_once
from cogs.answering.forgetting import FORGET, forget_confirmed
from cogs.answering.forms import filled_in, open_form
from cogs.answering.joining import join
from cogs.answering.reply import reply_to
from cogs.answering.status import show_status
from cogs.render.components import LIST_ID, OFFER_ID, component_ids, decode, view_of
from cogs.render.text import plain
from rules.model.refusal import Refusal
from rules.moves.buttons import OVER
from rules.pressed import command_for
from rules.view.menus import menu

_OUR_IDS = re.compile(f"{OFFER_ID.pattern}|{LIST_ID.pattern}", re.DOTALL)


class OfferItem(discord.ui.DynamicItem[discord.ui.Item[Any]], template=_OUR_IDS):
    """A button, whose id is an offer, or a list, whose entries' values are offers."""

    @classmethod
    async def from_custom_id(cls, interaction: Any, item: discord.ui.Item[Any], match: re.Match[str], /) -> Self:
        return cls(item)

    async def callback(self, interaction: Any) -> None:
        await _answer(interaction)


class Presses(commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        """Answer what discord.py gives to no `DynamicItem`, and would leave with no answer at all."""
        if interaction.type is discord.InteractionType.modal_submit or _is_stray_press(interaction):
            await _answer(interaction)


def _is_stray_press(interaction: Interaction) -> bool:
    """Whether its id is not one of ours, or is no longer on its message.

    The second is common: when two people press together, the first press shrinks the board under the other.
    """
    if interaction.type is not discord.InteractionType.component:
        return False
    data: Any = interaction.data
    return not _OUR_IDS.fullmatch(data["custom_id"]) or data["custom_id"] not in component_ids(interaction.message)


async def _answer(interaction: Interaction) -> None:
    if not await get_expiry(interaction.client).is_alive(interaction):
        return
    try:
        await _take_up_offer(interaction, interaction.data)
    except Exception as error:
        await on_error(interaction, error)
    await reply_to(interaction).reset_list()


async def _take_up_offer(interaction: Interaction, data: Any) -> None:
    offer_id = data["values"][0] if data.get("values") else data["custom_id"]
    decoded = decode(offer_id)
    if decoded is None:
        raise Refusal(OVER)
    offer, as_of = decoded
    message = interaction.message
    # A button can be clicked twice by mistake. A form or a list has to be opened again, so each use of those counts.
    is_button = data.get("component_type") == discord.ComponentType.button.value
    press = Press(
        as_of,
        offer_id if is_button else str(interaction.id),
        board=message.id if message and not message.flags.ephemeral else None,
    )
    if interaction.type is discord.InteractionType.modal_submit:
        await submit(interaction, command_for(offer, filled_in(data)), Press(as_of, str(interaction.id)))
    elif offer.how == "form":
        await open_form(interaction, await view_at_once(interaction), offer)
    elif offer.verb == "more" and not offer.name:
        await show_status(interaction, int(offer.words) if offer.words.isdecimal() else 0)
    elif offer.how == "menu":
        fight = await view_at_once(interaction)
        text, buttons, lists = menu(fight.game, offer)
        await reply_to(interaction).in_place(plain(text), view=view_of(fight.as_of, buttons, lists))
    elif offer.verb == "join":
        await join(interaction, character=offer.words, press=press)
    elif offer.verb == FORGET.verb:
        await forget_confirmed(interaction)
    else:
        await submit(interaction, command_for(offer), press)


async def setup(bot: Splitsecond) -> None:
    bot.add_dynamic_items(OfferItem)
    await bot.add_cog(Presses())
