"""The entry in a message's context menu that ends a turn with that message."""

from typing import Any

import discord
from discord import app_commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.posts import take_post


class _MenuEntry(app_commands.ContextMenu):
    def to_dict(self, tree: app_commands.CommandTree[Any]) -> dict[str, Any]:
        """With the empty description that Discord documents for these, and that discord.py needs in the reply."""
        return {**super().to_dict(tree), "description": ""}


@app_commands.guild_only()
async def end_turn_with(interaction: Interaction, post: discord.Message) -> None:
    await take_post(interaction, post)


async def setup(bot: Splitsecond) -> None:
    bot.tree.add_command(_MenuEntry(name="End my turn with this", callback=end_turn_with))
