"""/effect: conditions, spells and anything else that lasts."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.slash import play_typed, plays


@app_commands.guild_only()
class Effect(commands.GroupCog, name="effect", description="Conditions, spells and anything else that lasts"):
    @plays("effect")
    async def add(
        self,
        interaction: Interaction,
        name: str,
        label: str,
        rounds: int | None = None,
        turns: int | None = None,
        until: str = "",
        modifier: str = "",
        by: str = "",
        hidden: bool = False,
    ) -> None:
        await play_typed(interaction)

    @plays("uneffect")
    async def remove(self, interaction: Interaction, name: str, label: str) -> None:
        await play_typed(interaction)


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Effect())
