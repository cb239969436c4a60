"""Keeping a thread open while a clock runs in it."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands

from bot.app.client import DISCORD_FAILURES, Splitsecond
from bot.store.database import Unavailable
from bot.store.fights import Place
from cogs.boards.failures import describe_failure
from rules import Refusal

log = logging.getLogger(__name__)


class Threads(commands.Cog):
    """Discord archives a quiet thread, and then its buttons and commands fail, so a player could not meet a deadline.

    A thread that a moderator has locked stays closed.
    """

    def __init__(self, bot: Splitsecond) -> None:
        self.bot = bot

    @commands.Cog.listener()
    async def on_thread_update(self, before: discord.Thread, thread: discord.Thread) -> None:
        if thread.archived and not thread.locked and await self._has_clock(Place(thread.guild.id, thread.id)):
            try:
                await thread.edit(archived=False)
            except DISCORD_FAILURES as error:  # the next reminder or timeout reopens it
                log.warning("Thread %d was not reopened: %s", thread.id, describe_failure(error))

    async def _has_clock(self, place: Place) -> bool:
        with suppress(Refusal, Unavailable):  # most threads have no fight
            return (await self.bot.referee.view(place, None)).stored.due is not None
        return False


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Threads(bot))
