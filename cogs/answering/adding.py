"""Adding NPCs by name alone. The rules know the fight's own, and are handed the caller's saved one."""

from msgspec.structs import replace

from bot.app.client import Interaction
from bot.service import npcs
from bot.service.referee import Press
from cogs.answering.flow import submit, view_at_once
from cogs.answering.options import MOST_CHOICES
from cogs.answering.reply import place_of, reply_to
from cogs.answering.slash import completing
from rules import Add, escape, listed


async def add(interaction: Interaction, asked: Add, press: Press | None = None) -> None:
    reply = reply_to(interaction)
    saved = await interaction.client.database.read(npcs.called, interaction.user.id, asked.saved_names)
    fitting = npcs.best_for((await view_at_once(interaction)).view.system, saved) if saved else None
    await submit(interaction, replace(asked, saved=fitting), press)
    if saved and not fitting and not asked.stats.strip():
        systems = listed(npc.system for npc in saved)
        await reply.private(escape(f"Your saved {saved[0].name} is for {systems}, so its stats were not used."))


@completing
async def names_to_add(interaction: Interaction, typed: str) -> list[str]:
    search = (place_of(interaction), interaction.user.id, typed, MOST_CHOICES)
    return await interaction.client.database.read(npcs.names_to_add, *search)
