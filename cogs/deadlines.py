"""Playing reminders and timeouts when the alarm rings."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.app.client import Splitsecond
from bot.app.settings import shard_of
from bot.clock import now
from bot.service.alarm import SET_ASIDE
from bot.store.database import Unconfirmed
from bot.store.fights import Place
from cogs.boards.announcer import get_announcer
from cogs.boards.outages import Outages
from cogs.boards.posting import channel_of
from rules import Refusal, Tick

_MOST_GMS = 50  # whose mentions fit in one message


class Deadlines(commands.Cog):
    """They wait while a server has an outage or its shard is off the gateway, because nobody there can move."""

    def __init__(self, bot: Splitsecond) -> None:
        self.bot = bot
        self._announcer = get_announcer(bot)
        self._online: set[int] = set()  # shards
        self._shard_outages = Outages()
        self._server_outages = Outages()

    async def cog_load(self) -> None:
        self.bot.alarm.start(self._on_due, self._on_set_aside)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_online(self, shard: int) -> None:
        self._online.add(shard)
        self._shard_outages.end(shard)
        self.bot.alarm.set(now())

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._online.discard(shard)
        self._shard_outages.begin(shard)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def on_server_online(self, guild: discord.Guild) -> None:
        self._server_outages.end(guild.id)
        self.bot.alarm.set(now())

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._server_outages.begin(guild.id)

    async def _on_due(self, place: Place) -> None:
        shard, guild = shard_of(place.guild, self.bot.shard_count or 1), self.bot.get_guild(place.guild)
        if shard not in self._online or (guild and guild.unavailable):
            return  # the alarm is set again when it is back
        grace_end = max(self._shard_outages.grace_end(shard), self._server_outages.grace_end(place.guild))
        if now() < grace_end:
            self.bot.alarm.set(grace_end)
            return
        with suppress(Refusal):  # the bot is stopping
            async with self.bot.referee.lock(place):
                await self._tick(place)

    async def _on_set_aside(self, place: Place) -> None:
        gms = (await self.bot.referee.view(place, None)).gms_to_alert[:_MOST_GMS]
        text = " ".join([*(f"<@{gm}>" for gm in gms), SET_ASIDE])
        await channel_of(self.bot, place).send(text, allowed_mentions=discord.AllowedMentions(users=True))

    async def _tick(self, place: Place) -> None:
        try:
            played = await self.bot.referee.play(place, None, Tick())
        except Unconfirmed:
            self._announcer.recover_later(place)
        except Refusal:  # someone came first, or the last board is still owed
            stored = (await self.bot.referee.view(place, None)).stored
            if stored.owes_board and not self._announcer.is_recovering(place):
                self._announcer.recover_later(place)
        else:
            if played.outcome.board:
                await self._announcer.announce(played)


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Deadlines(bot))
