"""A sign of life for a container's health check."""

from contextlib import suppress
from pathlib import Path

from discord.ext import commands, tasks

from bot.app.client import Splitsecond
from bot.store import fights
from bot.store.database import Unavailable


class Health(commands.Cog):
    def __init__(self, bot: Splitsecond, file: Path) -> None:
        self.bot, self._file = bot, file

    async def cog_load(self) -> None:
        self.check.start()

    async def cog_unload(self) -> None:
        self.check.cancel()

    @tasks.loop(seconds=30)
    async def check(self) -> None:
        await self.bot.wait_until_ready()
        if not any(shard.is_closed() for shard in self.bot.shards.values()):
            with suppress(Unavailable):
                await self.bot.database.read(fights.usage, 0)
                self._file.touch()


async def setup(bot: Splitsecond) -> None:
    if bot.settings.health_file:
        await bot.add_cog(Health(bot, bot.settings.health_file))
