"""/help: how to play, and the rules."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.help import show_help, topic_names
from cogs.answering.slash import completing
from rules import matching


@completing
async def _topics(interaction: Interaction, typed: str) -> list[str]:
    return matching(topic_names(), typed)


class Help(commands.Cog):
    @app_commands.command(name="help")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @app_commands.autocomplete(topic=_topics)
    async def help_(self, interaction: Interaction, topic: str = "") -> None:
        """See what you can do now, and how this channel's system plays

        Args:
            topic: A system, or something else to read about
        """
        await show_help(interaction, topic)


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Help())
