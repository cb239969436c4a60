"""/queue: moves that are posted ahead of their turn."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.flow import submit
from cogs.answering.options import Name, Words
from rules.commands import ClearQueue, Queue


@app_commands.guild_only()
class QueuedMoves(commands.GroupCog, name="queue", description="Post a move ahead of your turn"):
    @app_commands.command()
    async def act(self, interaction: Interaction, name: Name = "", action: Words = "", note: str = "") -> None:
        """Privately set an act that plays when your turn comes

        Args:
            name: Who; your own combatant unless given
            action: One of this system's actions
            note: What happens, for the story
        """
        await submit(interaction, Queue("act", name, action, note))

    @app_commands.command()
    async def hold(self, interaction: Interaction, name: Name = "", until: int | None = None, note: str = "") -> None:
        """Privately set a hold that plays when your turn comes

        Args:
            name: Who; your own combatant unless given
            until: The number or quartile to wait for, in a system that has those
            note: What happens, for the story
        """
        await submit(interaction, Queue("hold", name, "" if until is None else str(until), note))

    @app_commands.command()
    async def clear(self, interaction: Interaction, name: Name = "") -> None:
        """Take back a queued move

        Args:
            name: Whose; all of yours unless given
        """
        await submit(interaction, ClearQueue(name))


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(QueuedMoves())
