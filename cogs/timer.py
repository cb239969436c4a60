"""/timer: something that goes off later in the fight."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.slash import play_typed, plays


class Timer(commands.Cog):
    @app_commands.guild_only()
    @plays("timer")
    async def timer(
        self, interaction: Interaction, label: str, ticks: int = 1, at: int | None = None, hidden: bool | None = None
    ) -> None:
        await play_typed(interaction)


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Timer())
