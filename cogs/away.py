"""/away and /back: letting someone else move for a while."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.slash import play_typed, plays


class Absence(commands.Cog):
    @app_commands.guild_only()
    @plays("away")
    async def away(self, interaction: Interaction, until: str = "", standin: discord.User | None = None) -> None:
        await play_typed(interaction)

    @app_commands.guild_only()
    @plays("back")
    async def back(self, interaction: Interaction) -> None:
        await play_typed(interaction)


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Absence())
