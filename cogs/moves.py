"""/act, /hold, /interrupt, /edge and /declare, and the entry in a post's menu: the moves of a turn."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.posts import take_post
from cogs.answering.slash import play_typed, plays


class Moves(commands.Cog):
    @app_commands.guild_only()
    @plays("act")
    async def act(self, interaction: Interaction, name: str = "", action: str = "", note: str = "") -> None:
        await play_typed(interaction)

    @app_commands.guild_only()
    @plays("hold")
    async def hold(self, interaction: Interaction, name: str = "", until: int | None = None, note: str = "") -> None:
        await play_typed(interaction)

    @app_commands.guild_only()
    @plays("interrupt")
    async def interrupt(self, interaction: Interaction, name: str = "", action: str = "", note: str = "") -> None:
        await play_typed(interaction)

    @app_commands.guild_only()
    @plays("edge")
    async def edge(self, interaction: Interaction, use: str, name: str = "", faces: str = "") -> None:
        await play_typed(interaction)

    @app_commands.guild_only()
    @plays("declare")
    async def declare(
        self, interaction: Interaction, name: str = "", action: str = "", target: str = "", note: str = ""
    ) -> None:
        await play_typed(interaction)


class _MenuEntry(app_commands.ContextMenu):
    def to_dict(self, tree: app_commands.CommandTree[Any]) -> dict[str, Any]:
        """With the empty description that Discord documents for these, and that discord.py needs in the reply."""
        return {**super().to_dict(tree), "description": ""}


@app_commands.guild_only()
async def end_turn_with(interaction: Interaction, post: discord.Message) -> None:
    await take_post(interaction, post)


async def setup(bot: Splitsecond) -> None:
    bot.tree.add_command(_MenuEntry(name="End my turn with this", callback=end_turn_with))
    await bot.add_cog(Moves())
