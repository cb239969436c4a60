"""Making a slash command of one of the rules' commands, which has its description, help and suggestions."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.app.client import Interaction
from bot.store.database import Unavailable
from cogs.answering.flow import submit
from cogs.answering.notes import keeping_note
from cogs.answering.viewing import view_at_once
from cogs.render.forms import BOTS_DONT_PLAY
from rules import Command, Field, ManagersCommand, Refusal, all_commands

Suggest = Callable[[Interaction, str], Awaitable[Iterable[str]]]
SlashCommand = app_commands.Command[Any, ..., None]

_LONGEST_CHOICE = 100


def plays(key: str, **other_options: str) -> Callable[[Callable[..., Coroutine[Any, Any, None]]], SlashCommand]:
    """Decorate a signature whose parameters are options of the command with this key. Its body calls `play_typed`.

    `other_options` describe any parameters that the rules know nothing of.
    """
    kind = all_commands()[key]

    def declare(callback: Callable[..., Coroutine[Any, Any, None]]) -> SlashCommand:
        slash: SlashCommand = app_commands.Command(
            name=callback.__name__, description=kind.__doc__ or "", callback=callback, extras={"plays": kind}
        )
        fields = [field for field in kind.fields() if slash.get_parameter(field.name)]
        app_commands.rename(**{field.name: field.typed_as for field in fields if field.typed_as != field.name})(slash)
        app_commands.describe(**{field.name: field.option.help for field in fields}, **other_options)(slash)
        for field in fields:
            if field.option.suggest:
                slash.autocomplete(field.name)(completing(partial(_ask_the_rules, kind, field.name)))
        return slash

    return declare


async def play_typed(interaction: Interaction) -> None:
    await keeping_note(interaction, typed_command(interaction), submit)


def typed_command(interaction: Interaction) -> Any:
    """The rules' command, with the options that were typed."""
    assert interaction.command is not None
    kind = interaction.command.extras["plays"]
    typed = {field.name: value for field, value in _filled_in(kind, interaction)}
    options = {name: _person(value) if isinstance(value, discord.abc.User) else value for name, value in typed.items()}
    if issubclass(kind, ManagersCommand):
        options["manager"] = interaction.permissions.manage_guild
    return kind(**options)


def _filled_in(kind: type[Command], interaction: Interaction) -> list[tuple[Field, Any]]:
    values = dict(iter(interaction.namespace))
    return [(field, values[field.typed_as]) for field in kind.fields() if field.typed_as in values]


def _person(user: discord.abc.User) -> int:
    if user.bot:
        raise Refusal(BOTS_DONT_PLAY)
    return user.id


async def _ask_the_rules(kind: type[Command], option: str, interaction: Interaction, typed: str) -> list[str]:
    filled = _filled_in(kind, interaction)
    texts: dict[str, Any] = {
        field.name: value for field, value in filled if field.kind is str and isinstance(value, str)
    }
    return (await view_at_once(interaction)).view.suggest(kind(**texts), option, typed)


def completing(suggest: Suggest) -> Callable[[Any, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    """An autocomplete callback. Where there is no fight, or no database, it suggests nothing."""

    async def complete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            found = await suggest(interaction, typed[: 2 * _LONGEST_CHOICE])
        except (Refusal, Unavailable):
            return []
        return [app_commands.Choice(name=text, value=text) for text in found if len(text) <= _LONGEST_CHOICE]

    return complete
