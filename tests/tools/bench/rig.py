"""One process with a stand-in and a database of its own, and the gauges on it."""

import asyncio
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager, closing
from dataclasses import dataclass, field
from pathlib import Path

import psutil
import psycopg

from tests.support.standin import Bot, Discord, Failure, Guild, Table
from tests.support.standin.databases import fresh_postgres, fresh_sqlite

Action = Callable[[], Awaitable[object]]


@dataclass
class Cost:
    """What some actions cost in all."""

    cpu: float = 0
    waits: list[float] = field(default_factory=list)

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.cpu / len(self.waits)

    @property
    def wait_ms(self) -> float:
        return 1000 * statistics.median(self.waits)


class Rig:
    def __init__(self, bot: Bot) -> None:
        self.bot, self.discord = bot, bot.discord

    async def table(self, guild: Guild | None = None) -> Table:
        return Table(self.discord, await self.discord.new_channel(guild), self.bot.folder)

    def cpu(self) -> float:
        """Seconds of user and system time, in all threads."""
        if sys.platform == "linux":  # the process's own clock has nanoseconds; psutil's has hundredths
            return time.clock_gettime(~self.bot.pid << 3 | 2)
        return sum(psutil.Process(self.bot.pid).cpu_times()[:2])

    def worker_cpu(self) -> float:
        """The same for the process that works on files, to a hundredth of a second."""
        return sum(sum(child.cpu_times()[:2]) for child in psutil.Process(self.bot.pid).children())

    def memory(self) -> float:
        """Resident MiB."""
        return psutil.Process(self.bot.pid).memory_info().rss / 2**20

    def disk(self) -> int:
        """Bytes in the database, with its indexes and without its write-ahead log."""
        if self.bot.database.startswith("sqlite"):
            pages = "pragma_page_count, pragma_freelist_count, pragma_page_size"
            return self._ask(f"SELECT (page_count - freelist_count) * page_size FROM {pages}")
        return self._ask("SELECT pg_database_size(current_database())")

    def steps(self) -> int:
        return self._ask("SELECT count(*) FROM step")

    def steps_in(self, table: Table) -> int:
        return self._ask(f"SELECT count(*) FROM step JOIN fight ON id = fight WHERE channel = {table.channel.id}")

    def _ask(self, query: str) -> int:
        url = self.bot.database
        is_sqlite = url.startswith("sqlite")
        with closing(
            sqlite3.connect(url.removeprefix("sqlite:///")) if is_sqlite else psycopg.connect(url)
        ) as database:
            return database.execute(query).fetchall()[0][0]

    async def idle(self) -> float:
        """Wait out the work that follows an answer. Gives the CPU time then."""
        before, now = -1.0, self.cpu()
        while now - before > 0.00005:
            await asyncio.sleep(0.004)
            before, now = now, self.cpu()
        return now

    async def measure(self, cost: Cost, action: Action, times: int = 1) -> None:
        start = await self.idle()
        for _ in range(times):
            began = time.perf_counter()
            await action()
            cost.waits.append(time.perf_counter() - began)
        cost.cpu += await self.idle() - start


@dataclass
class Setup:
    """The options of a run."""

    server: str | None
    quick: bool
    systems: list[str]

    def count(self, full: int) -> int:
        return max(full // 10, 1) if self.quick else full

    @asynccontextmanager
    async def rig(self, module: str = "bot") -> AsyncIterator[Rig]:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            database = stack.enter_context(fresh_postgres(self.server) if self.server else fresh_sqlite())
            async with Discord() as discord, Bot(discord, folder, database, module=module) as bot:
                try:
                    yield Rig(bot)
                finally:
                    if discord.faults or "Traceback" in bot.log:  # figures from a failing bot mean nothing
                        raise Failure(f"{discord.faults[:3]}\n{bot.log[-3000:]}")
