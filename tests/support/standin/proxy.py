"""A loopback TCP proxy in front of PostgreSQL, which a test can cut or stall."""

import asyncio
from contextlib import suppress
from typing import Self

from sqlalchemy import make_url


class Proxy:
    def __init__(self, database: str) -> None:
        self.url = ""
        self.cuts_at_commit = ""  # "before" or "after" the server gets the next commit of an insert
        self.stalls_at_commit = False
        self.flowing = asyncio.Event()
        self._target = make_url(database)
        self._is_cut = False
        self._writers: set[asyncio.StreamWriter] = set()

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        through = self._target.set(host="127.0.0.1", port=port, query={"sslmode": "disable"})
        self.url = through.render_as_string(hide_password=False)
        self.mend()
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        self.cut()
        self.flowing.set()

    def cut(self) -> None:
        self._is_cut = True
        while self._writers:
            self._writers.pop().close()

    def stall(self) -> None:
        self.flowing.clear()

    def mend(self) -> None:
        self._is_cut = False
        self.flowing.set()

    async def _connect(self, from_bot: asyncio.StreamReader, to_bot: asyncio.StreamWriter) -> None:
        if self._is_cut:
            to_bot.close()
            return
        from_server, to_server = await asyncio.open_connection(self._target.host, self._target.port or 5432)
        self._writers |= {to_bot, to_server}
        inserted = False

        async def pipe(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            nonlocal inserted
            with suppress(ConnectionError):
                while data := await reader.read(1 << 16):
                    inserted |= b"INSERT 0 1" in data
                    if inserted and b"COMMIT" in data:
                        inserted = reader is from_bot
                        self._at_commit("before" if reader is from_bot else "after")
                    await self.flowing.wait()
                    if not writer.is_closing():
                        writer.write(data)
            writer.close()

        await asyncio.gather(pipe(from_bot, to_server), pipe(from_server, to_bot))

    def _at_commit(self, when: str) -> None:
        if self.cuts_at_commit == when:
            self.cuts_at_commit = ""
            self.cut()
        if self.stalls_at_commit:
            self.stalls_at_commit = False
            self.stall()
