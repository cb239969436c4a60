"""The bot as a real process."""

import asyncio
import itertools
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from tests.support.standin.model import Failure
from tests.support.standin.server import Discord
from tests.support.standin.waiting import until

ROOT = Path(__file__).parents[3]
LAUNCHER = Path(__file__).with_name("launcher.py")
TOKEN = "stand.in.token"
# Only these are inherited, so that none of a developer's own settings reaches the bot.
INHERITED = ("PATH", "LANG", "LC_ALL", "LD_LIBRARY_PATH", "SYSTEMROOT", "TMPDIR", "TEMP", "TZ")

_numbers = itertools.count(1)


class Bot:
    """`python -m bot`, run in `folder`, where it finds no `.env`. As a context manager, it is started and killed."""

    process: asyncio.subprocess.Process

    def __init__(
        self,
        discord: Discord,
        folder: Path,
        database: str | None = None,
        *,
        shard_count: int | None = None,
        shard_ids: Sequence[int] = (),
        env: Mapping[str, str] | None = None,
        module: str = "bot",
    ) -> None:
        self.discord, self.folder, self.module = discord, folder, module
        self.database = database or f"sqlite:///{folder / 'fights.db'}"
        self.shards = set(shard_ids or range(shard_count or 1))
        self.env = {name: os.environ[name] for name in INHERITED if name in os.environ}
        self.env |= {"HOME": str(folder), "PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": "1"}
        self.env |= {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": self.database}
        if shard_count:
            self.env["SHARD_COUNT"] = str(shard_count)
        if shard_ids:
            self.env["SHARD_IDS"] = ",".join(map(str, shard_ids))
        self.env |= env or {}
        self._log = folder / f"{module}-{next(_numbers)}.log"
        self._log.touch()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()

    @property
    def pid(self) -> int:
        return self.process.pid

    @property
    def running(self) -> bool:
        return hasattr(self, "process") and self.process.returncode is None

    @property
    def connected(self) -> bool:
        """Whether all its shards are on the gateway, and Discord has its commands."""
        return self.running and self.discord.gateway.shards(self.pid) >= self.shards and bool(self.discord.commands)

    @property
    def log(self) -> str:
        """All that it has printed, over every start."""
        return self._log.read_text(errors="replace")

    async def launch(self) -> None:
        """Start the process, and wait for nothing."""
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                sys.executable, "-P", LAUNCHER, self.discord.url, self.module,
                cwd=self.folder, env=self.env, stdin=asyncio.subprocess.DEVNULL, stdout=log, stderr=log,
            )  # fmt: skip

    async def start(self) -> None:
        await self.launch()
        # discord.py waits 5 seconds before each shard after the first.
        await until(lambda: self.connected or not self.running, 25 + 5 * len(self.shards))
        if not self.connected:
            await self.kill()
            raise Failure(f"the bot did not connect and sync its commands:\n{self.log[-1500:]}")

    async def kill(self) -> None:
        """SIGKILL."""
        if self.running:
            self.process.kill()
        if hasattr(self, "process"):
            await self.exited()

    async def terminate(self, seconds: float = 15) -> int:
        """SIGTERM. Gives the exit status."""
        self.process.terminate()
        return await self.exited(seconds)

    async def exited(self, seconds: float = 15) -> int:
        """Wait for the process to end. Gives the exit status."""
        try:
            status = await asyncio.wait_for(self.process.wait(), seconds)
        except TimeoutError:
            raise Failure(f"the bot still runs after {seconds} seconds:\n{self.log[-1500:]}") from None
        self.discord.gateway.forget(self.pid)
        return status
