"""Rewrite the reference in docs/commands.md from the bot's own commands: python -m tests.tools.command_reference"""

import asyncio
from pathlib import Path

from discord import app_commands

from bot.app.demo import practice_table

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
HEADING = "## Reference\n"


async def slash_commands():
    async with practice_table() as table:
        found = [each for each in table.env.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    return sorted(found, key=place_on_the_page)


def place_on_the_page(command):
    """/init comes first, as a fight starts there. A group keeps the order of its file."""
    first_word = command.qualified_name.split()[0]
    return first_word != "init", first_word


def describe(command):
    usage = [option.display_name if option.required else f"[{option.display_name}]" for option in command.parameters]
    lines = [f"### `{' '.join([f'/{command.qualified_name}', *usage])}`", "", f"{command.description}."]
    options = [f"- `{option.display_name}`: {option.description}" for option in command.parameters]
    return "\n".join([*lines, "", *options] if options else lines)


def page():
    introduction = PAGE.read_text("utf-8").partition(HEADING)[0]
    return f"{introduction}{HEADING}\n" + "\n\n".join(map(describe, asyncio.run(slash_commands()))) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
