"""/forget: deleting what the bot knows of the caller."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.forgetting import FORGET
from cogs.answering.reply import reply_to
from cogs.render.components import view_of


class Forget(commands.Cog):
    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def forget(self, interaction: Interaction) -> None:
        """Delete your saved characters and NPCs, and remove your id from every fight"""
        await reply_to(interaction).private(
            "This deletes your saved characters and NPCs, and removes your Discord id from every fight, past ones too. "
            "Your combatants stay in their fights, for the GM to move or hand on, and you stop being a GM. "
            "If you are a fight's only GM, first name another with /init gm, or end it. This can't be undone.",
            view=view_of(0, [FORGET]),
        )


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Forget())
