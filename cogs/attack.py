"""/attack and /defend."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.slash import play_typed, plays


class Attack(commands.Cog):
    @app_commands.guild_only()
    @plays("attack")
    async def attack(
        self,
        interaction: Interaction,
        target: str,
        with_: str = "",
        name: str = "",
        dice: str = "",
        damage: str = "",
        modifier: str = "",
        faces: str = "",
        total: int | None = None,
        end: bool = False,
        note: str = "",
    ) -> None:
        await play_typed(interaction)

    @app_commands.guild_only()
    @plays("defend")
    async def defend(
        self,
        interaction: Interaction,
        name: str = "",
        with_: str = "",
        modifier: str = "",
        faces: str = "",
        total: int | None = None,
        always: bool | None = None,
    ) -> None:
        await play_typed(interaction)


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Attack())
