"""Making the file that /init export gives."""

import asyncio
from typing import NamedTuple

from bot.files.exports import Format, Source, write_export
from bot.service import quotas
from bot.service.views import FightView
from bot.store import steps
from bot.store.database import Database
from bot.worker import run_in_worker
from rules import Person

_PATIENCE = 30  # seconds
_LOG_PER_TRANSCRIPT = 2  # A stored line can have a public and a private wording, and a transcript shows only one.


class Export(NamedTuple):
    filename: str
    data: bytes
    has_secrets: bool  # It is a GM's copy.
    is_whole: bool  # No step had to be left out for it to fit.


class Exporter:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._one_at_a_time = asyncio.Lock()  # Several at once could fill the memory, and take every reader's thread.

    async def export(self, view: FightView, reader: Person | None, format: Format, most_bytes: int) -> Export:
        """`reader` is the person whose view it is, or None for a copy that anyone may see."""
        stored, is_gm = view.stored, reader in view.gms
        most_bytes = min(most_bytes, quotas.UPLOAD)  # A larger export could not be loaded again.
        async with self._one_at_a_time:
            logs: list[bytes] = []
            read_all = True
            if format == "markdown" or is_gm:  # A player's JSON has only the board.
                to_read = most_bytes * _LOG_PER_TRANSCRIPT if format == "markdown" else most_bytes
                logs, read_all = await self._database.read(
                    steps.encoded_logs, stored.id, stored.head, to_read, patience=_PATIENCE
                )
            source = Source(stored.state, stored.seats, reader, view.as_of, logs)
            data, kept_all = await run_in_worker(write_export, source, format, most_bytes)
        return Export("fight.md" if format == "markdown" else "fight.json", data, is_gm, read_all and kept_all)
