"""/act, /hold, /interrupt, /edge and /declare, and the entry in a post's menu: the moves of a turn."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.flow import submit
from cogs.answering.slash import play_typed, plays
from rules import EndTurnWithPost, Refusal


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
    if post.author.id != interaction.user.id:
        raise Refusal("Only a post of your own can end your turn. Write one, or use /act with a note.")
    if post.channel.id != interaction.channel_id:  # such as the post that a thread was started from
        raise Refusal("That post is in another channel. Write one here, or use /act with a note.")
    link = f"{interaction.guild_id}/{post.channel.id}/{post.id}"
    await submit(interaction, EndTurnWithPost(post.clean_content, link))  # its mentions become names, and not ids


async def setup(bot: Splitsecond) -> None:
    bot.tree.add_command(_MenuEntry(name="End my turn with this", callback=end_turn_with))
    await bot.add_cog(Moves())
