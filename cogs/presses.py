"""Buttons, lists and forms. Each carries its whole offer in an id, so it works on any message, after any restart."""

import re
from typing import Any, Self

import discord
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from bot.service import presses
from bot.service.referee import Press
from cogs.answering.console import way_back
from cogs.answering.errors import on_error
from cogs.answering.expiry import get_expiry
from cogs.answering.final_board import FINAL_BUTTONS, take_up_final_offer
from cogs.answering.flow import submit
from cogs.answering.forgetting import FORGET, forget_confirmed
from cogs.answering.forms import REOPEN, open_form, reopen_form, submit_form
from cogs.answering.help import HELP, show_help
from cogs.answering.joining import SAVED_CHARACTER, join, open_join_form
from cogs.answering.notes import REWRITE, open_note, submit_note
from cogs.answering.posts import take_up_way
from cogs.answering.reply import reply_to
from cogs.answering.status import show_status
from cogs.answering.viewing import view_at_once
from cogs.render.components import LIST_ID, OFFER_ID, PICKER, component_ids, decode, view_of
from rules import BUTTON_IS_OVER, POST, Command, How, Join, More, Refusal, Screen, command_for, escape

# Buttons that play a move are left out. For a `DynamicItem`, discord.py first rebuilds every button of the message,
# which would add nearly a tenth to the cost of each move.
_ITEM_IDS = re.compile(rf"(?!play\|)(?:{PICKER})?{OFFER_ID.pattern}|{LIST_ID.pattern}", re.DOTALL)

_BOARD = "board"  # in a press's data: the id that `_without_the_board` leaves in place of its message


class OfferItem(discord.ui.DynamicItem[discord.ui.Item[Any]], template=_ITEM_IDS):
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
        if interaction.type is discord.InteractionType.modal_submit or _is_press_without_item(interaction):
            await _answer(interaction)


def _is_press_without_item(interaction: Interaction) -> bool:
    """Whether its id is not that of an `OfferItem`, or is no longer on its message.

    The second is common: when two people press together, the first press shrinks the board under the other.
    """
    if interaction.type is not discord.InteractionType.component:
        return False
    data: Any = interaction.data
    return not _ITEM_IDS.fullmatch(data["custom_id"]) or data["custom_id"] not in component_ids(interaction.message)


async def _answer(interaction: Interaction) -> None:
    if not await get_expiry(interaction.client).is_alive(interaction):
        return
    try:
        await _take_up_offer(interaction, interaction.data)
    except Exception as error:
        await on_error(interaction, error)
    await reply_to(interaction).reset_list()


async def _take_up_offer(interaction: Interaction, data: Any) -> None:
    is_picker = data["custom_id"].startswith(PICKER)
    offer_id = data["values"][0] if data.get("values") and not is_picker else data["custom_id"].removeprefix(PICKER)
    decoded = decode(offer_id)
    if decoded is None:
        raise Refusal(BUTTON_IS_OVER)
    offer, as_of = decoded
    message = interaction.message
    # A list has a new id each time that it is drawn again, which tells a second pick from the first one sent twice.
    is_button = data.get("component_type") == discord.ComponentType.button.value
    press = Press(
        as_of,
        offer_id if is_button else f"{data['custom_id']} {offer_id}",
        board=message.id if message and not message.flags.ephemeral else data.get(_BOARD),
        is_timed=interaction.client.clock_runs,
    )
    is_a_form = interaction.type is discord.InteractionType.modal_submit
    if offer.command == REWRITE:
        key = "".join(offer.values)
        await (submit_note(interaction, key, data) if is_a_form else open_note(interaction, key))
    elif is_a_form:
        await submit_form(interaction, offer, as_of, data)
    elif offer.command == Screen.key:
        screen = Screen.from_values(offer.values)
        await show_status(interaction, screen.ticking(data["values"]) if is_picker else screen)
    elif offer.command == HELP:
        await show_help(interaction, "".join(offer.values))
    elif offer.command == POST:
        await take_up_way(interaction, offer, press)
    elif offer.command == REOPEN:
        await reopen_form(interaction, "".join(offer.values))
    elif offer.command == SAVED_CHARACTER:
        await join(interaction, Join(), "".join(offer.values), press)
    elif offer.command in FINAL_BUTTONS:
        await take_up_final_offer(interaction, offer, press)
    elif offer.command == FORGET.command:
        await forget_confirmed(interaction)
    else:
        await _take_up_command(interaction, command_for(offer), offer.how, press)


async def _take_up_command(interaction: Interaction, command: Command, how: How, press: Press) -> None:
    if isinstance(command, Join):  # the rules know nothing of saved characters, or of people's own names
        await (open_join_form(interaction, command) if how == "form" else join(interaction, command, press=press))
    elif isinstance(command, More) and not command.name:
        await show_status(interaction, Screen(page=command.page))
    elif how == "form":
        fight = await view_at_once(interaction)
        if presses.is_from_an_old_board(fight.stored, press):  # the form would be for whoever is up by now
            offered = await interaction.client.database.read(presses.offered_state, fight.stored, press)
            fight.view.require_button_works(command, offered)
        await open_form(interaction, fight, command)
    elif how == "menu":
        fight = await view_at_once(interaction)
        text, buttons, lists = fight.view.menu(command)
        components = view_of(fight.as_of, [*buttons, *way_back(interaction)], lists)
        await reply_to(interaction).in_place(escape(text), view=components)
    else:
        await submit(interaction, command, press)


def _without_the_board(event: dict[str, Any]) -> dict[str, Any]:
    """A press comes with its whole message. To play a move from a public board, only its id is needed."""
    message = event.get("message")
    if message is None or message.get("flags", 0) & discord.MessageFlags.ephemeral.flag:
        return event
    if not event["data"]["custom_id"].startswith("play|"):
        return event
    rest = {key: value for key, value in event.items() if key != "message"}
    return rest | {"data": event["data"] | {_BOARD: int(message["id"])}}


async def setup(bot: Splitsecond) -> None:
    # discord.py would build objects for the message, its embed and each button, and has no public way to skip that.
    parsers = bot._connection.parsers
    parse = parsers["INTERACTION_CREATE"]
    parsers["INTERACTION_CREATE"] = lambda event: parse(_without_the_board(event))
    bot.add_dynamic_items(OfferItem)
    await bot.add_cog(Presses())
