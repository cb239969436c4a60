"""The slash commands. Discord shows each one's docstring."""

from typing import Any

from discord import app_commands

from cogs.slash import characters, files, harm, help, init, moves, play_by_post, privacy

COMMANDS: list[app_commands.Command[Any, ..., None] | app_commands.Group] = [
    init.init,
    moves.act,
    moves.hold,
    moves.interrupt,
    moves.edge,
    moves.declare,
    moves.timer,
    moves.roll,
    harm.damage,
    harm.heal,
    harm.effect,
    play_by_post.queue,
    play_by_post.away,
    play_by_post.back,
    play_by_post.turns,
    characters.character,
    help.help_,
    privacy.forget,
]

init.init.add_command(files.export)
init.init.add_command(files.load)
init.init.add_command(play_by_post.pace)
