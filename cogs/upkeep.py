"""Noticing when channels and servers go, and deleting what has expired."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands, tasks

from bot.client import Splitsecond
from bot.clock import now
from bot.store import boards, retention
from bot.store.database import Unavailable
from bot.store.fights import Place
from rules.commands import End
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_PATIENCE = 60  # seconds; nobody is waiting for an answer


class Upkeep(commands.Cog):
    def __init__(self, bot: Splitsecond) -> None:
        self.bot = bot

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        log.info("Ready, in %d servers", len(self.bot.guilds))
        if not self.sweep.is_running():
            self.sweep.start()

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @tasks.loop(hours=6)
    async def sweep(self) -> None:
        write, present = self.bot.database.write, {guild.id for guild in self.bot.guilds}
        with suppress(Unavailable):
            if self.bot.is_ready():  # or the list of servers may be incomplete
                await write(retention.reconcile, present, self.bot.settings.serves, now(), patience=_PATIENCE)
            while await write(retention.sweep, self.bot.settings.serves, now(), patience=_PATIENCE):
                pass

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(Unavailable):  # the next sweep notices it
            await self.bot.database.write(retention.note_departure, guild.id, now())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with suppress(Unavailable):
            await self.bot.database.write(retention.note_return, guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._end_fight(Place(channel.guild.id, channel.id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._end_fight(Place(event.guild_id, event.thread_id))

    async def _end_fight(self, place: Place) -> None:
        """Or it would stay in /turns, and count as open, for ever."""
        with suppress(Refusal, Unavailable):
            async with self.bot.referee.lock(place):
                played = await self.bot.referee.play(place, None, End(manager=True))
                await self.bot.database.write(boards.give_up, played.fight)
