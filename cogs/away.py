"""/away and /back: letting someone else move for a while."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.flow import submit
from cogs.answering.options import person
from rules.commands import Away, Back


class Absence(commands.Cog):
    @app_commands.command()
    @app_commands.guild_only()
    async def away(self, interaction: Interaction, until: str = "", standin: discord.User | None = None) -> None:
        """Let a stand-in, or the bot, move for you in this fight

        Args:
            until: A duration such as 3d, or a date as year-month-day; until /back unless given
            standin: Who moves, and is pinged, for you. With none, the bot holds or passes at once
        """
        await submit(interaction, Away(until, person(standin)))

    @app_commands.command()
    @app_commands.guild_only()
    async def back(self, interaction: Interaction) -> None:
        """End your /away, and move for yourself again"""
        await submit(interaction, Back())


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Absence())
