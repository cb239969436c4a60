"""Rewrite the reference in docs/commands.md from the bot's own commands: python -m tests.tools.command_reference"""

from pathlib import Path

from discord import app_commands

from cogs.slash import COMMANDS

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
HEADING = "## Reference\n"


def leaves():
    for command in COMMANDS:
        yield from command.commands if isinstance(command, app_commands.Group) else [command]


def describe(command):
    usage = [option.name if option.required else f"[{option.name}]" for option in command.parameters]
    lines = [f"### `{' '.join([f'/{command.qualified_name}', *usage])}`", "", f"{command.description}."]
    options = [f"- `{option.name}`: {option.description}" for option in command.parameters]
    return "\n".join([*lines, "", *options] if options else lines)


def page():
    introduction = PAGE.read_text("utf-8").partition(HEADING)[0]
    return f"{introduction}{HEADING}\n" + "\n\n".join(map(describe, leaves())) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
