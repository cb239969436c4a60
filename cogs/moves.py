"""/act, /hold, /interrupt, /edge and /declare: the moves of a turn."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.flow import submit
from cogs.answering.options import Name, Target, Words
from rules.commands import Move


class Moves(commands.Cog):
    @app_commands.command()
    @app_commands.guild_only()
    async def act(self, interaction: Interaction, name: Name = "", action: Words = "", note: str = "") -> None:
        """Take your turn, which ends it, or take another action

        Args:
            name: Who; your own combatant unless given
            action: One of this system's actions
            note: What happens, for the story
        """
        await submit(interaction, Move("act", name, action, note))

    @app_commands.command()
    @app_commands.guild_only()
    async def hold(self, interaction: Interaction, name: Name = "", until: int | None = None, note: str = "") -> None:
        """Keep your turn for later

        Args:
            name: Who; your own combatant unless given
            until: The number or quartile to wait for, in a system that has those
            note: What happens, for the story
        """
        await submit(interaction, Move("hold", name, "" if until is None else str(until), note))

    @app_commands.command()
    @app_commands.guild_only()
    async def interrupt(self, interaction: Interaction, name: Name = "", action: Words = "", note: str = "") -> None:
        """Move out of turn: jump in with a held turn, defend, cancel or pass

        Args:
            name: Who; your own combatant unless given
            action: What to do; a holder jumps in unless given
            note: What happens, for the story
        """
        await submit(interaction, Move("interrupt", name, action, note))

    @app_commands.command()
    @app_commands.guild_only()
    async def edge(self, interaction: Interaction, use: Words, name: Name = "", faces: str = "") -> None:
        """Use Edge

        Args:
            use: What for
            name: Who; your own combatant unless given
            faces: The table's dice, for a test
        """
        await submit(interaction, Move("edge", name, use, faces=faces))

    @app_commands.command()
    @app_commands.guild_only()
    async def declare(
        self, interaction: Interaction, name: Name = "", action: Words = "", target: Target = "", note: str = ""
    ) -> None:
        """Declare your plan for the round, or announce what you are about to do

        Args:
            name: Who; your own combatant unless given
            action: What you will do. A plan is a list with commas
            target: Whom it is aimed at. Their player is asked to defend
            note: What happens, for the story
        """
        await submit(interaction, Move("declare", name, action, note, target))


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Moves())
