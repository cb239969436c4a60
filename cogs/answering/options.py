"""Option types that autocomplete, with what is legal for this caller now."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Annotated, Any

import discord
from discord import app_commands

from bot.app.client import Interaction
from bot.store.characters import all_of
from bot.store.database import Unavailable
from cogs.answering.flow import view_at_once
from rules.model.refusal import Refusal
from rules.reading.zones import suggest_zones
from rules.registry import all_systems, system_named
from rules.system import AnySystem
from rules.view import completion

Suggest = Callable[[Interaction, str], Awaitable[Iterable[str]]]
_LONGEST_CHOICE = 100

SYSTEMS = [app_commands.Choice(name=system.title, value=system.id) for system in all_systems().values()]


class Completed(app_commands.Transformer[Any]):
    def __init__(self, suggest: Suggest) -> None:
        self._suggest = suggest

    async def transform(self, interaction: Interaction, value: str) -> str:
        return value

    async def autocomplete(self, interaction: Interaction, value: Any) -> list[app_commands.Choice[Any]]:
        try:
            found = await self._suggest(interaction, value[: 2 * _LONGEST_CHOICE])
        except (Refusal, Unavailable):
            return []
        return [app_commands.Choice(name=text, value=text) for text in found if len(text) <= _LONGEST_CHOICE]


def _command(interaction: Interaction) -> str:
    return interaction.command.qualified_name if interaction.command else ""


async def _system(interaction: Interaction) -> type[AnySystem]:
    """The one that this command names, or else the channel's."""
    named = interaction.namespace.system
    return system_named(named) if named else type((await view_at_once(interaction)).game)


def _names(option: str) -> Suggest:
    async def suggest(interaction: Interaction, typed: str) -> list[str]:
        return completion.names((await view_at_once(interaction)).game, _command(interaction), option, typed)

    return suggest


async def _words(interaction: Interaction, typed: str) -> list[str]:
    game = (await view_at_once(interaction)).game
    return completion.words(game, _command(interaction), interaction.namespace.name or "", typed)


async def _effects(interaction: Interaction, typed: str) -> list[str]:
    return completion.effects((await view_at_once(interaction)).game, interaction.namespace.name or "", typed)


async def _kinds(interaction: Interaction, typed: str) -> list[str]:
    return completion.matching((await _system(interaction)).harm_kinds, typed)


async def _stats(interaction: Interaction, typed: str) -> list[str]:
    return completion.stats(await _system(interaction), typed)


async def _options(interaction: Interaction, typed: str) -> list[str]:
    return completion.options(await _system(interaction), typed)


async def _new_names(interaction: Interaction, typed: str) -> list[str]:
    return completion.new_names((await view_at_once(interaction)).game, typed)


async def _characters(interaction: Interaction, typed: str) -> list[str]:
    system = (await _system(interaction)).id if _command(interaction) == "init join" else None
    saved = await interaction.client.database.read(all_of, interaction.user.id)
    return completion.matching((one.name for one in saved if system in (None, one.system)), typed)


async def _zones(interaction: Interaction, typed: str) -> list[str]:
    return suggest_zones(typed)


Name = Annotated[str, Completed(_names("name"))]
Target = Annotated[str, Completed(_names("target"))]
Master = Annotated[str, Completed(_names("master"))]
NewName = Annotated[str, Completed(_new_names)]
Words = Annotated[str, Completed(_words)]
EffectLabel = Annotated[str, Completed(_effects)]
Kind = Annotated[str, Completed(_kinds)]
Stats = Annotated[str, Completed(_stats)]
Options = Annotated[str, Completed(_options)]
Saved = Annotated[str, Completed(_characters)]
Zone = Annotated[str, Completed(_zones)]


def person(user: discord.User | None) -> int | None:
    if user and user.bot:
        raise Refusal("That is a bot, and bots can't play. Choose a person.")
    return user.id if user else None
