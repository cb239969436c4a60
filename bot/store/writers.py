"""Which thread a write runs in, and with which others it shares a commit. The two databases differ in that."""

from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import Engine

from bot.store.engines import make_engine
from bot.store.requests import Request, WriteQueue, serve

POSTGRESQL_WRITERS = 4
_SHARED_LOCK_WAIT = 0.01  # seconds


class SqliteWriters:
    """SQLite allows one writer at a time, so every write goes through one queue."""

    def __init__(self, engine: Engine) -> None:
        self._queue = WriteQueue(engine)
        self._thread = ThreadPoolExecutor(1, "write")

    def write(self, request: Request) -> None:
        self._queue.add(request)
        self._thread.submit(self._queue.serve)

    def write_step(self, request: Request) -> None:
        """It is called in the thread that played the step, which is quicker to use than another is to wake."""
        self._queue.add(request)
        self._queue.serve()

    def close(self) -> None:
        self._queue.close()
        self._thread.shutdown(cancel_futures=True)


class PostgresqlWriters:
    """Quick writes share a queue, as that takes far less CPU. Any others run side by side, each holding its own rows.

    The queue hardly waits for a lock. A write that meets one goes on by itself, and so holds up no other fight.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._threads = ThreadPoolExecutor(POSTGRESQL_WRITERS, "write")
        self._queue = WriteQueue(make_engine(engine.url, lock_wait=_SHARED_LOCK_WAIT), hand_over=self._write_alone)
        self._queue_thread = ThreadPoolExecutor(1, "write together")

    def write(self, request: Request) -> None:
        if not request.may_share:
            self._write_alone(request)
            return
        self._queue.add(request)
        if not self._queue.is_being_served:
            self._queue_thread.submit(self._queue.serve)

    def write_step(self, request: Request) -> None:
        """Never in the thread that played the step, or a server that stalls could tie all of those up."""
        self.write(request)

    def _write_alone(self, request: Request) -> None:
        self._threads.submit(serve, self._engine.connect, [request])

    def close(self) -> None:
        self._queue.close()
        self._queue_thread.shutdown(cancel_futures=True)
        self._threads.shutdown(cancel_futures=True)
