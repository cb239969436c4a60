"""Serving Discord, from login to a clean stop."""

import asyncio
import logging
import signal
from contextlib import closing, suppress

import discord

from bot.app.client import DISCORD_FAILURES, Splitsecond
from bot.app.memory import keep_trimming_the_heap
from bot.app.settings import Settings
from bot.errors import StartupError
from bot.store.database import open_database

log = logging.getLogger(__name__)

REJECTED = (
    "Discord rejected DISCORD_TOKEN. On your application's Bot page at https://discord.com/developers/applications, "
    "choose Reset Token, and put the new token in .env."
)
LAST_ANSWERS = 0.2  # seconds, for the refusals of moves that came too late
SPARE_LOGINS = 100  # Discord resets the token of a bot that uses up its 1,000 logins of a day


async def serve(settings: Settings, token: str) -> None:
    if not token.isascii() or not token.isprintable():
        raise StartupError(REJECTED)
    # The database comes first, so that a fault in it costs no login.
    with closing(open_database(settings.database_url.get_secret_value())) as database:
        async with Splitsecond(settings, database) as bot:
            keep_trimming_the_heap()
            running = asyncio.create_task(_run(bot, token))
            stop = asyncio.Event()
            running.add_done_callback(lambda _: stop.set())
            for number in (signal.SIGTERM, signal.SIGINT):
                with suppress(NotImplementedError):  # Windows has no such handlers
                    asyncio.get_running_loop().add_signal_handler(number, stop.set)
            await stop.wait()
            await bot.finish_work()
            running.cancel()
            with suppress(asyncio.CancelledError):
                await running
            await _leave_the_gateway(bot)


async def _leave_the_gateway(bot: Splitsecond) -> None:
    """discord.py would unload the commands first, and fail those that came in meanwhile."""
    await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()))
    await asyncio.sleep(LAST_ANSWERS)


async def _run(bot: Splitsecond, token: str) -> None:
    try:
        await bot.login(token)
        await _spare_the_token(bot)
        await bot.connect()
    except discord.LoginFailure:
        raise StartupError(REJECTED) from None
    except discord.ConnectionClosed as closed:
        shards = "Discord refused these shards. Check SHARD_COUNT and SHARD_IDS."
        raise StartupError(REJECTED if closed.code == 4004 else f"{shards} Its code was {closed.code}.") from None
    except (*DISCORD_FAILURES, discord.GatewayNotFound) as error:
        raise StartupError(
            f"Discord can't be reached ({type(error).__name__}). Check the network, and try again."
        ) from None


async def _spare_the_token(bot: Splitsecond) -> None:
    logins = await bot.fetch_session_start_limits()
    if logins.remaining < SPARE_LOGINS + len(bot.shard_ids or range(bot.shard_count or 1)):  # one for each shard
        wait = logins.reset_after / 1000
        log.error("Only %d logins are left today, as after a crash loop. Waiting %.0f seconds.", logins.remaining, wait)
        await asyncio.sleep(wait)
