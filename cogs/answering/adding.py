"""Adding NPCs by name alone. The rules know the fight's own, and are handed the caller's saved one."""

from bot.app.client import Interaction
from bot.service import npcs
from bot.service.referee import Press
from cogs.answering.flow import submit
from cogs.answering.reply import place_of, reply_to
from cogs.answering.slash import completing
from rules import MOST_CHOICES, Add


async def add(interaction: Interaction, asked: Add, press: Press | None = None) -> None:
    reply_to(interaction)
    command = await interaction.client.database.read(npcs.looked_up, place_of(interaction), interaction.user.id, asked)
    await submit(interaction, command, press)


@completing
async def names_to_add(interaction: Interaction, typed: str) -> list[str]:
    search = (place_of(interaction), interaction.user.id, typed, MOST_CHOICES)
    return await interaction.client.database.read(npcs.names_to_add, *search)
