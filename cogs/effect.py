"""/effect: conditions, spells and anything else that lasts."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.flow import submit
from cogs.answering.options import EffectLabel, Name
from rules.commands import AddEffect, RemoveEffect


@app_commands.guild_only()
class Effect(commands.GroupCog, name="effect", description="Conditions, spells and anything else that lasts"):
    @app_commands.command()
    async def add(
        self,
        interaction: Interaction,
        name: Name,
        label: str,
        rounds: int | None = None,
        turns: int | None = None,
        hidden: bool = False,
    ) -> None:
        """Give a combatant an effect. It lasts until removed, unless you give rounds or turns

        Args:
            name: Who gets it: a name, a group or a list
            label: Such as: Prone
            rounds: It ends after so many rounds, counting this one
            turns: It ends when its bearer has finished so many more turns
            hidden: Only you and the GM see a hidden effect
        """
        await submit(interaction, AddEffect(name, label, rounds, turns, hidden))

    @app_commands.command()
    async def remove(self, interaction: Interaction, name: Name, label: EffectLabel) -> None:
        """End an effect

        Args:
            name: Who has it: a name, a group or a list
            label: Which effect
        """
        await submit(interaction, RemoveEffect(name, label))


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Effect())
