"""Discord as a test sees it: what is there, and what can happen to it."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Self

from aiohttp import web

from tests.support.standin.gateway import UNKNOWN_ERROR, Gateway
from tests.support.standin.limits import Json
from tests.support.standin.model import (
    APP,
    MANAGE_SERVER,
    MEMBER,
    MEMBER_RIGHTS,
    RIGHTS,
    Channel,
    Guild,
    Interaction,
    Request,
    snowflake,
)
from tests.support.standin.transport import Injection, Transport

# A multiple of every shard count up to 10, so that a server can be put on a shard before the count is known.
SHARD_PERIOD = 2520


class Discord:
    """Starts with one server, on shard 0. Users exist as soon as they are named."""

    def __init__(self) -> None:
        self.url = ""
        self.faults: list[str] = []  # what the bot did that no bot should
        self.requests: list[Request] = []
        self.commands: list[Json] = []
        self.managers: set[str] = set()  # the users with Manage Server
        self.rejects_token = False
        self.blocked_word = ""  # AutoMod refuses a public message that has it
        self.clock_ahead = 0.0  # seconds by which the time in an interaction's id differs from this machine's
        self.upload_seconds = 0.0  # how long a request with a file takes to arrive
        self.session_start_limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        self.guilds: list[Guild] = []
        self.guild = self._guild(0)
        self.channels: dict[str, Channel] = {}
        self.interactions: dict[str, Interaction] = {}
        self.names: dict[str, str] = {}
        self.activity = asyncio.Event()
        self.gateway = Gateway(self)
        self._transport = Transport(self)
        self._users: dict[str, Json] = {}
        self._uploads: dict[str, bytes] = {}

    async def __aenter__(self) -> Self:
        # Each process has its pid in its URLs, which tells apart two that share a token and a shard.
        app = web.Application(client_max_size=32 << 20)
        app.router.add_route("*", "/{pid}/api/v10/{path:.*}", self._transport.handle)
        app.router.add_get("/{pid}/gateway{slash:/?}", self.gateway.connect)
        app.router.add_get("/files/{id}", self._download)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    # Places and people

    async def new_guild(self, shard: int = 0) -> Guild:
        """A server that is on `shard` with any SHARD_COUNT above that, up to 10."""
        guild = self._guild(shard)
        await self.add_bot(guild)
        return guild

    async def new_channel(self, guild: Guild | None = None, *, voice: bool = False) -> Channel:
        return await self._create(Channel(guild or self.guild, voice=voice))

    async def new_thread(self, parent: Channel, *, private: bool = False) -> Channel:
        return await self._create(Channel(parent.guild, parent, private=private))

    async def mention_bot(self, thread: Channel) -> None:
        """This adds the bot to a private thread, which a command doesn't."""
        thread.has_bot = True
        await self._announce(thread, "CREATE")

    async def new_dm(self) -> Channel:
        return await self._create(Channel(None))

    def user(self, name: str) -> Json:
        if name not in self._users:
            self._users[name] = user = {"id": snowflake(), "username": name, "discriminator": "0", "avatar": None}
            self.names[user["id"]] = name
        return self._users[name]

    def upload(self, name: str, data: bytes) -> Json:
        file_id = snowflake()
        self._uploads[file_id] = data
        url = f"{self.url}/files/{file_id}"
        return {"id": file_id, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    # What goes wrong

    def inject(
        self,
        method: str,
        route: str,
        status: int | None = None,
        code: int = 0,
        *,
        times: float = 1,
        applied: bool = False,
        delay: float = 0,
        retry_after: float = 0.1,
    ) -> Injection:
        """Disturb the next `times` requests (`math.inf` for all) that match a method and a glob such as `channels/*`.

        They wait `delay` seconds, and then fail with `status` and `code` if a status is given.
        With `applied` they take effect first, as when Discord does the work and its answer is lost or slow.
        """
        injection = Injection(method, route, status, code, times, applied, delay, retry_after)
        self._transport.injections.append(injection)
        return injection

    def stop_injections(self) -> None:
        self._transport.injections.clear()

    async def delete_channel(self, channel: Channel) -> None:
        """Delete a thread, or a channel with its threads."""
        for each in self.channels.values():
            each.deleted |= channel in (each, each.parent)
        await self._announce(channel, "DELETE")

    async def set_thread(self, thread: Channel, *, archived: bool, locked: bool = False) -> None:
        thread.archived, thread.locked = archived, locked
        await self._announce(thread, "UPDATE")

    async def deny(self, channel: Channel, *rights: str) -> None:
        """Take just these permissions from the bot, by discord.py's names. With none, it has them all again."""
        channel = channel.parent or channel
        channel.denied = sum(RIGHTS[right] for right in rights)
        await self._announce(channel, "UPDATE")

    async def remove_bot(self, guild: Guild) -> None:
        guild.has_bot = False
        await self.gateway.broadcast(guild, "GUILD_DELETE", {"id": guild.id})

    async def add_bot(self, guild: Guild) -> None:
        guild.has_bot = True
        await self.gateway.broadcast(guild, "GUILD_CREATE", guild.payload())

    async def begin_outage(self, guild: Guild) -> None:
        guild.available = False
        await self.gateway.broadcast(guild, "GUILD_DELETE", {"id": guild.id, "unavailable": True})

    async def end_outage(self, guild: Guild) -> None:
        guild.available = True
        await self.gateway.broadcast(guild, "GUILD_CREATE", {**guild.payload(), "unavailable": False})

    async def drop_gateway(self, *, resumable: bool = True, code: int = UNKNOWN_ERROR) -> None:
        """Close every connection. A resumed session is sent what it missed; otherwise the bot must log in anew."""
        await self.gateway.drop(resumable, code)

    # For tables and long runs

    async def deliver(self, call: Interaction, pid: int | None) -> None:
        """Send an interaction to one process, by default the newest on its shard. With none there, it is lost."""
        self.interactions[call.id] = call
        channel, user = call.channel, self.user(call.user)
        data = {
            "id": call.id, "token": call.id, "application_id": APP, "type": call.kind, "version": 1, "data": call.data,
            "channel_id": channel.id, "channel": channel.payload(), "app_permissions": str(channel.rights),
            "locale": "en-US", "attachment_size_limit": 10 << 20,
        }  # fmt: skip
        if guild := channel.guild:
            rights = MEMBER_RIGHTS | (MANAGE_SERVER if call.user in self.managers else 0)
            data |= {"guild_id": guild.id, "context": 0, "authorizing_integration_owners": {"0": guild.id}}
            data["member"] = {**MEMBER, "user": user, "permissions": str(rights)}
        else:
            data |= {"user": user, "context": 1, "authorizing_integration_owners": {"0": "0"}}
        if call.source:
            data["message"] = call.source.payload()
        if sessions := self.gateway.serving(guild, pid):
            await sessions[-1].emit("INTERACTION_CREATE", data)

    async def until(self, condition: Callable[[], object], seconds: float = 2) -> bool:
        """Like `until`, but checks after every request rather than polling, so it adds no delay."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self.activity.clear()
                    await self.activity.wait()
        return bool(condition())

    def prune(self) -> None:
        """Forget all but each channel's last few messages, so that a long run stays small. The bot must be idle."""
        self.requests.clear()
        self._uploads.clear()
        for channel in {call.channel for call in self.interactions.values()}:
            channel.messages[:-3] = [message for message in channel.messages[:-3] if message.is_board]
            for message in channel.messages:
                if message.cause:  # a press holds its board, which holds the press before it, and so on
                    message.cause.source = None
        causes = (message.cause for channel in self.channels.values() for message in channel.messages)
        self.interactions = {call.id: call for call in causes if call}

    def _guild(self, shard: int) -> Guild:
        self.guilds.append(Guild(str(((75_000_000 + len(self.guilds)) * SHARD_PERIOD + shard) << 22)))
        return self.guilds[-1]

    async def _create(self, channel: Channel) -> Channel:
        self.channels[channel.id] = channel
        if channel.guild:
            channel.guild.channels.append(channel)
        await self._announce(channel, "CREATE")
        return channel

    async def _announce(self, channel: Channel, change: str) -> None:
        if channel.guild and channel.guild.has_bot and not channel.shuts_bot_out:
            event = f"{'THREAD' if channel.parent else 'CHANNEL'}_{change}"
            await self.gateway.broadcast(channel.guild, event, channel.payload())

    async def _download(self, request: web.Request) -> web.Response:
        return web.Response(body=self._uploads[request.match_info["id"]])
