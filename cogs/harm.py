"""/damage and /heal."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.flow import submit
from cogs.answering.options import Kind, Name
from rules.commands import Damage, Heal


class Harm(commands.Cog):
    @app_commands.command()
    @app_commands.guild_only()
    async def damage(self, interaction: Interaction, name: Name, amount: int, kind: Kind = "") -> None:
        """Hurt your own combatant, or any as the GM

        Args:
            name: Who is hurt: a name, a group or a list
            amount: How much
            kind: The kind of damage, in a system that has several
        """
        await submit(interaction, Damage(name, amount, kind))

    @app_commands.command()
    @app_commands.guild_only()
    async def heal(self, interaction: Interaction, name: Name, amount: int, kind: Kind = "") -> None:
        """Heal your own combatant, or any as the GM

        Args:
            name: Who is healed: a name, a group or a list
            amount: How much
            kind: The kind of damage, in a system that has several
        """
        await submit(interaction, Heal(name, amount, kind))


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Harm())
