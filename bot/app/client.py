"""The Discord client, and the services that the cogs reach through it."""

import asyncio
import logging
import os
from collections.abc import Coroutine
from typing import Any
from weakref import WeakValueDictionary

import aiohttp
import discord
from discord.ext import commands

from bot.app.settings import Settings
from bot.service.alarm import Alarm
from bot.service.exports import Exporter
from bot.service.referee import Referee
from bot.store.database import Database
from rules import Dice

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
DISCORD_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
SYNC_RETRIES = (5, 60, 600)  # seconds
GRACE = 8  # seconds; Docker kills a container 10 seconds after SIGTERM

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def fair_die(sides: int) -> int:
    """No number of past rolls predicts the next. With 64 bits, the remainder's bias is too small ever to show."""
    return int.from_bytes(os.urandom(8)) % sides + 1


Interaction = discord.Interaction["Splitsecond"]


class Splitsecond(commands.AutoShardedBot):
    clock_runs = True  # At the practice table, it stands still until a deadline comes.
    record_within = 1  # seconds for which posted boards gather, so that those of all channels share one transaction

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
        self.exporter = Exporter(database)
        self._file_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._work: set[asyncio.Task[None]] = set()

    async def setup_hook(self) -> None:
        await self.load_extension("cogs")
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Invite the bot to a server: %s", invite)
        if 0 in (self.settings.shard_ids or [0]):  # Commands are global, so one process is enough.
            self.spawn(self._sync_commands())

    async def _sync_commands(self, attempt: int = 0) -> None:
        try:
            await self.tree.sync()
        except DISCORD_FAILURES as error:
            # The text is safe to log here: it is about the commands' definitions, which hold nothing of any fight.
            reason = f"{type(error).__name__}: {error}"
            log.warning("Discord didn't take the commands, so it keeps any that it had. %s", reason)
            if attempt < len(SYNC_RETRIES):
                self.loop.call_later(SYNC_RETRIES[attempt], lambda: self.spawn(self._sync_commands(attempt + 1)))

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        """The tree answers slash commands. To tell the listener for buttons of them too would start a task for each."""
        if event_name != "interaction" or args[0].type is not discord.InteractionType.application_command:
            super().dispatch(event_name, *args, **kwargs)

    def file_lock(self, user: int) -> asyncio.Lock:
        """Hold this while working on a file for someone, so that nobody can queue up more than one at a time."""
        return self._file_locks.setdefault(user, asyncio.Lock())

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Do something in the background, and finish it before stopping."""
        self._work.add(asyncio.create_task(self._see_through(work)))

    async def _see_through(self, work: Coroutine[Any, Any, None]) -> None:
        """A callback for when the task is done would cost each move another turn of the event loop."""
        try:
            await work
        except Exception:
            log.exception("A background task failed")
        finally:
            self._work.discard(asyncio.current_task())

    async def finish_work(self) -> None:
        """Take no more moves, and let those under way be saved and announced."""
        self.alarm.stop()
        self.referee.stopping = True
        was_idle = False
        for _ in range(GRACE * 20):
            is_idle = not self._work and self.referee.idle
            if is_idle and was_idle:  # Once is not enough: a lock is free for a moment while it changes hands.
                return
            was_idle = is_idle
            await asyncio.sleep(1 / 20)
