"""/act, /hold, /interrupt, /edge and /declare: the moves of a turn."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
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


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Moves())
