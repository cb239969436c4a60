"""A fight's earlier steps, for the rules. They run in a thread of their own, so they can wait for a read."""

from msgspec import Struct

from bot.store import steps
from bot.store.database import Database
from rules import Entry


class StoredHistory(Struct):
    database: Database
    fight: int

    def state_at(self, stamp: int) -> bytes | None:
        return self.database.read_blocking(steps.state_at, self.fight, stamp)

    def entry_at(self, stamp: int) -> Entry | None:
        return self.database.read_blocking(steps.entry_at, self.fight, stamp)
