"""The Discord client, and the services that the cogs reach through it."""

import asyncio
import logging
from collections.abc import Coroutine
from secrets import SystemRandom
from typing import Any
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from bot.alarm import Alarm
from bot.referee import Referee
from bot.settings import Settings
from bot.store.database import Database
from rules.dice import Dice

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
GRACE = 8  # seconds; Docker kills a container 10 seconds after SIGTERM

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
_entropy = SystemRandom()  # so that no number of past rolls predicts the next


def fair_die(sides: int) -> int:
    return _entropy.randrange(sides) + 1


class Splitsecond(commands.AutoShardedBot):
    def __init__(self, settings: Settings, database: Database, dice: Dice = fair_die) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=settings.shard_count,
            shard_ids=settings.shard_ids,  # type: ignore[arg-type]
        )
        self.settings = settings
        self.database = database
        self.alarm = Alarm(database, settings.serves, self.spawn)
        self.referee = Referee(database, dice, self.alarm.set)
        self._turnstiles: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._work: set[asyncio.Task[None]] = set()

    async def setup_hook(self) -> None:
        await self.load_extension("cogs")
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Invite the bot to a server: %s", invite)
        if 0 in (self.settings.shard_ids or [0]):  # commands are global, so one process is enough
            self.spawn(self._sync_commands())

    async def _sync_commands(self) -> None:
        try:
            await self.tree.sync()
        except (discord.HTTPException, discord.RateLimited) as error:
            log.warning("Discord didn't take the commands, so it keeps those of the last start: %s", error)

    def turnstile(self, user: int) -> asyncio.Lock:
        return self._turnstiles.setdefault(user, asyncio.Lock())

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Do something in the background, and finish it before stopping."""
        task = asyncio.create_task(work)
        self._work.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._work.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A background task failed", exc_info=task.exception())

    async def finish_work(self) -> None:
        """Take no more moves, and let those under way be saved and announced."""
        self.alarm.stop()
        self.referee.stopping = True
        for _ in range(GRACE * 50):
            if not self._work and self.referee.idle:
                return
            await asyncio.sleep(1 / 50)
