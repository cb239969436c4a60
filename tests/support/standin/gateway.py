"""Discord's gateway: one session for each shard of each process."""

import asyncio
import contextlib
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from aiohttp import WSMsgType, web

from tests.support.standin.limits import Json
from tests.support.standin.model import APP, BOT_USER, Guild, snowflake

if TYPE_CHECKING:
    from tests.support.standin.server import Discord

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
UNKNOWN_ERROR, AUTHENTICATION_FAILED = 4000, 4004


@dataclass(eq=False)
class Session:
    pid: int
    shard: int
    shard_count: int
    socket: web.WebSocketResponse | None
    id: str = field(default_factory=snowflake)
    ready: bool = False
    missed: list[Json] = field(default_factory=list)
    sequence: Iterator[int] = field(default_factory=lambda: itertools.count(1))

    def serves(self, guild: Guild | None) -> bool:
        """Direct messages go to shard 0."""
        return (int(guild.id) >> 22 if guild else 0) % self.shard_count == self.shard

    async def emit(self, event: str, data: Json) -> None:
        packet = {"op": DISPATCH, "t": event, "s": next(self.sequence), "d": data}
        if self.socket is None:
            self.missed.append(packet)
            return
        with contextlib.suppress(ConnectionError):  # the process was killed a moment ago
            await self.socket.send_json(packet)


class Gateway:
    def __init__(self, discord: "Discord") -> None:
        self.discord = discord
        self.sessions: list[Session] = []
        self.resumes = asyncio.Event()  # clear it to keep a dropped session from resuming, and set it to let it
        self.resumes.set()

    def url(self, pid: int) -> str:
        return f"{self.discord.url.replace('http', 'ws')}/{pid}/gateway"

    def shards(self, pid: int) -> set[int]:
        """The shards on which a process is connected now."""
        return {s.shard for s in self.sessions if s.pid == pid and s.socket is not None and s.ready}

    def serving(self, guild: Guild | None, pid: int | None = None) -> list[Session]:
        return [session for session in self.sessions if session.serves(guild) and pid in (None, session.pid)]

    async def broadcast(self, guild: Guild, event: str, data: Json) -> None:
        for session in self.serving(guild):
            await session.emit(event, data)

    def forget(self, pid: int) -> None:
        self.sessions = [session for session in self.sessions if session.pid != pid]

    async def drop(self, resumable: bool, code: int) -> None:
        sockets = [session.socket for session in self.sessions if session.socket is not None]
        for session in self.sessions:
            session.socket = None
        if not resumable:
            self.sessions = []
        for socket in sockets:
            await socket.close(code=code)

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with contextlib.suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type == WSMsgType.TEXT:
                    await self._receive(int(request.match_info["pid"]), socket, frame.json())
        self.sessions = [session for session in self.sessions if session.socket is not socket]
        return socket

    async def _receive(self, pid: int, socket: web.WebSocketResponse, packet: Json) -> None:
        if packet["op"] == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif self.discord.rejects_token:
            await socket.close(code=AUTHENTICATION_FAILED)
        elif packet["op"] == IDENTIFY:
            await self._identify(pid, socket, packet["d"])
        elif packet["op"] == RESUME:
            await self._resume(socket, packet["d"]["session_id"])

    async def _identify(self, pid: int, socket: web.WebSocketResponse, identify: Json) -> None:
        discord = self.discord
        if identify["intents"] & PRIVILEGED_INTENTS:
            discord.faults.append("the bot asks for a privileged intent")
        if discord.session_start_limit["remaining"] <= 0:
            discord.faults.append("the bot logged in with no logins left, which resets its token")
        discord.session_start_limit["remaining"] -= 1
        shard, count = identify.get("shard", [0, 1])
        session = Session(pid, shard, count, socket)
        self.sessions.append(session)
        guilds = [guild for guild in discord.guilds if guild.has_bot and session.serves(guild)]
        await session.emit("READY", {
            "v": 10, "user": BOT_USER, "session_id": session.id, "resume_gateway_url": self.url(pid),
            "guilds": [{"id": guild.id, "unavailable": True} for guild in guilds],
            "shard": [shard, count], "application": {"id": APP, "flags": 0},
        })  # fmt: skip
        for guild in guilds:
            if guild.available:
                await session.emit("GUILD_CREATE", {**guild.payload(), "unavailable": False})
        session.ready = True

    async def _resume(self, socket: web.WebSocketResponse, session_id: str) -> None:
        session = next((session for session in self.sessions if session.id == session_id), None)
        if session is None:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
            return
        await self.resumes.wait()
        while session.missed:
            await socket.send_json(session.missed.pop(0))
        session.socket = socket
        await session.emit("RESUMED", {})
