"""/damage and /heal."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.slash import play_typed, plays


class Harm(commands.Cog):
    @app_commands.guild_only()
    @plays("damage")
    async def damage(self, interaction: Interaction, name: str, amount: int, kind: str = "") -> None:
        await play_typed(interaction)

    @app_commands.guild_only()
    @plays("heal")
    async def heal(self, interaction: Interaction, name: str, amount: int, kind: str = "") -> None:
        await play_typed(interaction)


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Harm())
