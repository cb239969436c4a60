import asyncio
import random

import pytest

from bot.app.demo import practice_table
from tests.support.room import Room


@pytest.fixture
async def room():
    dice = random.Random(0)
    opened, finished = asyncio.get_running_loop().create_future(), asyncio.Event()

    async def host():  # simcord must be entered and left in one task, and a fixture's two halves are not
        async with practice_table(lambda sides: dice.randint(1, sides)) as table:
            opened.set_result(Room(table))
            await finished.wait()

    hosting = asyncio.create_task(host())
    await asyncio.wait([opened, hosting], return_when=asyncio.FIRST_COMPLETED)
    yield hosting.result() if hosting.done() else opened.result()
    finished.set()
    await hosting
