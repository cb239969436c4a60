"""Running jobs in a transaction, so that each either commits or is known never to. Everything here blocks."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby
from typing import Any, Generic, TypeVar

from msgspec import Struct
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, IntegrityError, InterfaceError, InternalError, OperationalError

from bot.store.engines import first_line

log = logging.getLogger(__name__)
Item = TypeVar("Item")
Result = TypeVar("Result")

_ATTEMPTS = 20
# PostgreSQL counts it as an internal error that a server has become a read-only standby, or ended an idle transaction.
_OUTAGES = (OperationalError, InterfaceError, InternalError)

Connect = Callable[[], AbstractContextManager[Connection]]  # Leaving it rolls back what was not committed.

# Either a job is abandoned or its commit begins, and never both. This lock is held to decide which.
_deciding = threading.Lock()


class Unavailable(Exception):
    """The database is locked, full or away. Nothing was changed."""


class Unconfirmed(Unavailable):
    """The connection broke during a commit, so it may or may not have happened."""


class Conflict(Exception):
    """Another process changed the same rows first. The transaction is run again."""


class NotTogether(Exception):
    """Jobs that shared a transaction have to be run one by one."""


class Access(Enum):
    READ = auto()
    WRITE = auto()


@dataclass(eq=False)
class ForMany(Generic[Item, Result]):
    """Work on one item that takes fewer queries when it is done for several. Jobs that share a transaction get that."""

    for_all: Callable[[Connection, list[Item]], list[Result]]

    def __call__(self, connection: Connection, item: Item) -> Result:
        return self.for_all(connection, [item])[0]


class Job(Struct):
    """A call of `work(connection, *arguments)`. It must be safe to run again after a rollback."""

    access: Access
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    is_abandoned: bool = False
    is_committing: bool = False

    def abandon(self) -> bool:
        """Ensure that it never commits. Returns false if it is too late for that."""
        with _deciding:
            self.is_abandoned = not self.is_committing
            return self.is_abandoned


def transact(connect: Connect, jobs: Sequence[Job]) -> list[Any]:
    """Run the jobs in one transaction, and return their results. If one fails or is abandoned, none is committed."""
    for attempt in range(_ATTEMPTS):
        if any(job.is_abandoned for job in jobs):
            break
        try:
            with connect() as connection:
                return _attempt(connection, jobs)
        except (Conflict, IntegrityError):
            continue
        except _OUTAGES as error:
            log.warning("The database failed: %s", first_line(error))
            # A connection may have gone stale while it lay in the pool, so a lost one is worth one more try.
            if attempt > 0 or not error.connection_invalidated:
                break
    raise Unavailable


def _attempt(connection: Connection, jobs: Sequence[Job]) -> list[Any]:
    results = []
    for work, alike in groupby(jobs, key=lambda job: job.work):
        if isinstance(work, ForMany):
            results += work.for_all(connection, [job.arguments[0] for job in alike])
        else:
            results += [work(connection, *job.arguments) for job in alike]
    if jobs[0].access is Access.WRITE:
        _commit(connection, jobs)
    else:
        connection.commit()  # A rollback would make psycopg drop its prepared statements.
    return results


def _commit(connection: Connection, jobs: Sequence[Job]) -> None:
    with _deciding:
        if any(job.is_abandoned for job in jobs):
            raise Unavailable
        for job in jobs:
            job.is_committing = True
    try:
        connection.commit()
    except DBAPIError as error:
        log.warning("The database failed to commit: %s", first_line(error))
        connection.invalidate()
        raise (Unavailable if connection.dialect.name == "sqlite" else Unconfirmed) from None
