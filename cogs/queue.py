"""/queue: posting a move ahead."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.slash import play_typed, plays


@app_commands.guild_only()
class Queue(commands.GroupCog, name="queue", description="Post a move ahead of your turn"):
    @plays("queue attack")
    async def attack(
        self,
        interaction: Interaction,
        target: str,
        with_: str = "",
        modifier: str = "",
        note: str = "",
        repeat: bool = False,
        keep: bool = False,
        name: str = "",
        dice: str = "",
        damage: str = "",
    ) -> None:
        await play_typed(interaction)

    @plays("queue act")
    async def act(
        self,
        interaction: Interaction,
        name: str = "",
        action: str = "",
        note: str = "",
        repeat: bool = False,
        keep: bool = False,
    ) -> None:
        await play_typed(interaction)

    @plays("queue hold")
    async def hold(
        self,
        interaction: Interaction,
        name: str = "",
        until: int | None = None,
        note: str = "",
        repeat: bool = False,
        keep: bool = False,
    ) -> None:
        await play_typed(interaction)

    @plays("unqueue")
    async def clear(self, interaction: Interaction, name: str = "") -> None:
        await play_typed(interaction)


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Queue())
