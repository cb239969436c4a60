"""Buttons, lists and forms, which all carry an offer."""

from typing import Any

import discord
from discord.ext import commands

from bot.service.referee import Press
from cogs.answering.errors import on_error
from cogs.answering.flow import peek, submit
from cogs.answering.forms import filled_in, open_form
from cogs.answering.joining import join
from cogs.answering.reply import Interaction, reply_to
from cogs.answering.status import show_status
from cogs.render.components import decode, view_of
from cogs.render.text import plain
from cogs.slash.privacy import FORGET, forget_confirmed
from rules.model.refusal import Refusal
from rules.moves.buttons import OVER
from rules.pressed import command_for
from rules.view.menus import menu

_HANDLED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Presses(commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _HANDLED:
            reply_to(interaction)
            try:
                await _answer(interaction, interaction.data)
            except Exception as error:
                await on_error(interaction, error)


async def _answer(interaction: Interaction, data: Any) -> None:
    custom_id = (data.get("values") or [data["custom_id"]])[0]
    decoded = decode(custom_id)
    if decoded is None:
        raise Refusal(OVER)
    offer, as_of = decoded
    press = Press(as_of, custom_id)
    if interaction.type is discord.InteractionType.modal_submit:
        await submit(interaction, command_for(offer, filled_in(data)), Press(as_of, str(interaction.id)))
    elif offer.how == "form":
        await open_form(interaction, await peek(interaction), offer)
    elif offer.verb == "more" and not offer.name:
        await show_status(interaction, int(offer.words) if offer.words.isdecimal() else 0)
    elif offer.how == "menu":
        seen = await peek(interaction)
        text, buttons, lists = menu(seen.game, offer)
        await reply_to(interaction).in_place(plain(text), view=view_of(seen.as_of, buttons, lists))
    elif offer.verb == "join":
        await join(interaction, character=offer.words, press=press)
    elif offer.verb == FORGET.verb:
        await forget_confirmed(interaction)
    else:
        await submit(interaction, command_for(offer), press)
