"""Choices and suggestions for the options that need no fight: systems, and saved characters."""

from discord import app_commands

from bot.app.client import Interaction
from bot.service.characters import can_join
from bot.store.characters import all_of
from bot.store.npcs import names_containing
from cogs.answering.slash import completing
from cogs.answering.viewing import view_at_once
from rules import MOST_CHOICES, all_systems, matching, suggest_options, suggest_stats, system_named

SYSTEMS = [
    app_commands.Choice(name=f"{system.title}, {system.variant}" if system.variant else system.title, value=system.id)
    for system in all_systems().values()
]


@completing
async def system_options(interaction: Interaction, typed: str) -> list[str]:
    return suggest_options(system_named(interaction.namespace.system or ""), typed)


@completing
async def system_stats(interaction: Interaction, typed: str) -> list[str]:
    """Those of the system that the command names, or else of the channel's."""
    named = interaction.namespace.system
    return suggest_stats(system_named(named) if named else (await view_at_once(interaction)).view.system, typed)


@completing
async def saved_names(interaction: Interaction, typed: str) -> list[str]:
    """The caller's characters and NPCs, as far as the command's other options allow."""
    database, person, filled = interaction.client.database, interaction.user.id, interaction.namespace
    systems = [filled.system] if filled.system in all_systems() else list(all_systems())
    heroes = [] if filled.npc else await database.read(all_of, person)
    others = [] if filled.npc is False else await database.read(names_containing, person, systems, typed, MOST_CHOICES)
    return matching([*(one.name for one in heroes), *others], typed)


@completing
async def characters_for_this_fight(interaction: Interaction, typed: str) -> list[str]:
    system = (await view_at_once(interaction)).view.system
    saved = await interaction.client.database.read(all_of, interaction.user.id)
    return matching((character.name for character in saved if can_join(system, character)), typed)
