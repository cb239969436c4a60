"""/timer: something that goes off later in the fight."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.flow import submit
from rules.commands import SetTimer


class Timer(commands.Cog):
    @app_commands.command()
    @app_commands.guild_only()
    async def timer(
        self, interaction: Interaction, label: str, ticks: int = 1, at: int | None = None, hidden: bool = False
    ) -> None:
        """Set a timed item, such as a grenade, on your turn or as the GM

        Args:
            label: What it is
            ticks: When it goes off; 1 unless given. In most systems a tick is a round
            at: GM: its score, in a system that counts down
            hidden: Players see nothing of a hidden timer
        """
        await submit(interaction, SetTimer(label, ticks, at, hidden))


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Timer())
