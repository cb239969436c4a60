"""A slash signature and the command that it plays are written in two places, and must agree."""

import discord
from discord import app_commands

from rules import all_commands

TYPES = {
    discord.AppCommandOptionType.string: str,
    discord.AppCommandOptionType.integer: int,
    discord.AppCommandOptionType.boolean: bool,
    discord.AppCommandOptionType.user: int,
}
ONLY_IN_DISCORD = {("join", "character")}  # the rules know nothing of saved characters
ONLY_IN_BUTTONS = {("declare", "picks")}
TEXT_IN_A_FORM = {("damage", "amount"), ("heal", "amount")}


def signatures(room):
    commands = room.env.bot.tree.walk_commands()
    return [slash for slash in commands if isinstance(slash, app_commands.Command) and "plays" in slash.extras]


async def test_every_command_has_one_signature_unless_it_is_only_a_button(room):
    keys = [slash.extras["plays"].key for slash in signatures(room)]
    assert sorted([*keys, "more", "more time", "faces", "again", "fire", "queue", "screen", "sheet"]) == sorted(
        all_commands()
    )


async def test_each_signatures_parameters_are_its_commands_options(room):
    for slash in signatures(room):
        kind = slash.extras["plays"]
        options = {(kind.key, field.name): field for field in kind.fields()}
        parameters = {(kind.key, parameter.name): parameter for parameter in slash.parameters}
        assert parameters.keys() - ONLY_IN_DISCORD == options.keys() - ONLY_IN_BUTTONS
        for key in parameters.keys() & options.keys():
            parameter, field = parameters[key], options[key]
            assert TYPES[parameter.type] is (int if key in TEXT_IN_A_FORM else field.kind), key
            assert parameter.required or parameter.default == field.default, key
