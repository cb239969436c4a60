"""A referee on a real database, and a look at the rows behind it."""

import asyncio
import threading
import zlib
from collections.abc import Callable, Collection
from contextlib import asynccontextmanager
from typing import Any

from sqlalchemy import text
from sqlmodel import SQLModel

from bot.clock import DAY, SECOND
from bot.service.referee import Played, Press, Referee
from bot.service.views import current_fight
from bot.store.board_records import Boards, Posted, Report, record
from bot.store.database import Database
from bot.store.engines import make_engine, read_url
from bot.store.fights import Place, StoredFight
from tests.support.commands import Begin, Command, Join, Start

GM, ANN, BOB = 911111111111111111, 922222222222222222, 933333333333333333
HERE = Place(1 << 40, 2 << 40)
ELSEWHERE = Place(7, 8)
PATIENCE = 60


class Service:
    def __init__(self, url: str, database: Database) -> None:
        self.now = 20_000 * DAY
        self.database = database
        self.due_times: list[int] = []  # all that the referee has set the alarm for
        self.referee = Referee(database, lambda sides: 1, self.due_times.append)
        self._engine = make_engine(read_url(url))

    async def play(
        self, person: int | None, command: Command, place: Place = HERE, press: Press | None = None
    ) -> Played:
        """Play a step, and record its board as posted. The board's message id is the step's stamp."""
        self.now += SECOND
        played = await self.referee.play(place, person, command, press, patience=PATIENCE)
        if played.outcome.board:
            await self.record(place, [Posted(played.stamp, played.stamp)])
            self.referee.posted_boards.note(place, played.stamp)
        return played

    async def record(self, place: Place, posted: Collection[Posted] = (), known: Collection[int] = ()) -> Boards:
        return (await self.write(record, [Report(place, posted, known)]))[place]

    async def new_fight(self, place: Place = HERE) -> None:
        await self.play(GM, Start("classic"), place)
        await self.play(ANN, Join("Ash", "bonus 9 hp 50"), place)
        await self.play(BOB, Join("Birch", "hp 50"), place)
        await self.play(GM, Begin(), place)

    async def stored(self, place: Place = HERE) -> StoredFight:
        return await self.read(current_fight, place)

    async def read(self, work: Callable[..., Any], *arguments: Any) -> Any:
        return await self.database.read(work, *arguments, patience=PATIENCE)

    async def write(self, work: Callable[..., Any], *arguments: Any) -> Any:
        return await self.database.write(work, *arguments, patience=PATIENCE)

    def sql(self, statement: str, **values: object) -> list[Any]:
        """A change made here bypasses compare-and-swap, so the referee has to forget its fights, as at a restart."""
        if not statement.startswith("SELECT"):
            self.referee.recent_fights.clear()
        with self._engine.begin() as connection:
            result = connection.execute(text(statement), values)
            return list(result) if result.returns_rows else []

    def count(self, rows: str) -> int:
        return self.sql(f"SELECT count(*) FROM {rows}")[0][0]

    def dump(self) -> str:
        """Every row of every table, with the states unpacked."""
        rows = [row for table in SQLModel.metadata.tables for row in self.sql(f'SELECT * FROM "{table}"')]
        states = [zlib.decompress(state) for (state,) in self.sql("SELECT state FROM step") if state]
        return "\n".join(sorted(map(repr, [*rows, *states])))


@asynccontextmanager
async def busy_writer(service):
    """Writes that are started in this block wait until it ends."""
    entered, release = threading.Event(), threading.Event()

    def hold(connection):
        entered.set()
        release.wait(PATIENCE)

    holding = asyncio.create_task(service.database.write(hold, patience=PATIENCE))
    await asyncio.to_thread(entered.wait)
    yield
    await asyncio.sleep(0)
    release.set()
    await holding
