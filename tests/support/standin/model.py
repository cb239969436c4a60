"""What the stand-in keeps: servers, channels, messages and interactions."""

import asyncio
import itertools
import time
from dataclasses import dataclass, field

from tests.support.standin.limits import Json, leaves

APP = "100000000000000001"
BOT_USER = {"id": APP, "username": "bot", "discriminator": "0", "avatar": None, "bot": True}
EPHEMERAL = 64
MANAGE_SERVER = 1 << 5
RIGHTS = {
    "view_channel": 1 << 10,
    "send_messages": 1 << 11,
    "embed_links": 1 << 14,
    "attach_files": 1 << 15,
    "read_message_history": 1 << 16,
    "connect": 1 << 20,
    "use_application_commands": 1 << 31,
    "send_messages_in_threads": 1 << 38,
}
MEMBER_RIGHTS = sum(RIGHTS.values())
MEMBER = {"roles": [], "flags": 0, "joined_at": None, "permissions": str(MEMBER_RIGHTS)}
ANSWER_SECONDS = 3
SOME_TIME = "2027-01-01T00:00:00+00:00"

_serial = itertools.count(1)


def snowflake(ahead: float = 0) -> str:
    """An id, which holds the time by a clock that is `ahead` of this machine's by so many seconds."""
    return str((int((time.time() + ahead) * 1000) - 1420070400000) << 22 | next(_serial) % (1 << 22))


class Failure(Exception):
    """The bot did not do what was expected."""


class TypingRefused(Failure):
    """Discord's own client would not have sent this."""


class ApiError(Exception):
    """An HTTP status, one of Discord's error codes, and a message."""


@dataclass(eq=False)
class Guild:
    id: str
    has_bot: bool = True
    available: bool = True
    channels: "list[Channel]" = field(default_factory=list, repr=False)

    def payload(self) -> Json:
        # Discord leaves out archived threads, and private ones that the bot is not in.
        live = [
            channel for channel in self.channels if not (channel.deleted or channel.archived or channel.shuts_bot_out)
        ]
        return {
            "id": self.id, "name": "server", "owner_id": "1", "member_count": 1,
            "roles": [{"id": self.id, "name": "@everyone", "permissions": str(MEMBER_RIGHTS)}],
            "members": [{**MEMBER, "user": BOT_USER}],
            "channels": [channel.payload() for channel in live if not channel.parent],
            "threads": [channel.payload() for channel in live if channel.parent],
        }  # fmt: skip


@dataclass(eq=False)
class Channel:
    """A text channel; with a parent, a thread; with no guild, a direct message."""

    guild: Guild | None
    parent: "Channel | None" = None
    id: str = field(default_factory=snowflake)
    messages: "list[Message]" = field(default_factory=list, repr=False)
    denied: int = 0
    deleted: bool = False
    archived: bool = False
    locked: bool = False
    voice: bool = False
    private: bool = False  # of a thread
    has_bot: bool = False  # matters only in a private thread

    @property
    def rights(self) -> int:
        """The bot's permissions. A thread has its parent's."""
        return MEMBER_RIGHTS & ~(self.parent or self).denied

    @property
    def shuts_bot_out(self) -> bool:
        return self.private and not self.has_bot

    @property
    def is_open_to_bot(self) -> bool:
        needed = RIGHTS["view_channel"] | (RIGHTS["connect"] if self.voice else 0)
        return not self.shuts_bot_out and self.rights & needed == needed and (not self.guild or self.guild.has_bot)

    def payload(self) -> Json:
        if not self.guild:
            return {"id": self.id, "type": 1}
        common = {"id": self.id, "guild_id": self.guild.id, "name": "table"}
        if not self.parent:
            overwrites = [{"id": APP, "type": 1, "allow": "0", "deny": str(self.denied)}] if self.denied else []
            kind = {"type": 2, "bitrate": 64000, "user_limit": 0} if self.voice else {"type": 0}
            return {**common, **kind, "position": 0, "permission_overwrites": overwrites}
        return {
            **common, "type": 12 if self.private else 11, "parent_id": self.parent.id,
            "owner_id": "1", "message_count": 0, "member_count": 1,
            "thread_metadata": {"archived": self.archived, "locked": self.locked, "auto_archive_duration": 1440,
                                "archive_timestamp": SOME_TIME},
        }  # fmt: skip


@dataclass(eq=False)
class Message:
    channel: Channel
    body: Json
    files: dict[str, bytes]
    cause: "Interaction | None" = field(repr=False)
    pinged: set[str]
    id: str = field(default_factory=snowflake)
    posted: float = field(default_factory=time.perf_counter)
    deleted: bool = False
    earlier: list[Json] = field(default_factory=list, repr=False)
    picked: dict[tuple[str, str], str] = field(default_factory=dict)  # what each person's lists show, until an edit

    @property
    def public(self) -> bool:
        return not (self.body.get("flags") or 0) & EPHEMERAL

    @property
    def thinking(self) -> bool:
        """Whether it is a deferred answer that is yet to be filled in."""
        return bool(self.body.get("thinking")) and not self.deleted

    @property
    def content(self) -> str:
        return self.body.get("content") or ""

    @property
    def buttons(self) -> list[Json]:
        return self._components(2)

    @property
    def menus(self) -> list[Json]:
        return self._components(3)

    @property
    def is_board(self) -> bool:
        """Whether it is a live board: public, with an embed and buttons."""
        return bool(self.public and not self.deleted and self.body.get("embeds") and self.buttons)

    @property
    def text(self) -> str:
        """Everything that a reader can see, as one string."""
        return "\n".join([_text(self.body), *(data.decode(errors="replace") for data in self.files.values())])

    @property
    def versions(self) -> list[str]:
        """The text before each edit, and now."""
        return [*map(_text, self.earlier), self.text]

    def payload(self) -> Json:
        return {
            "id": self.id, "channel_id": self.channel.id, "author": BOT_USER, "type": 0, "tts": False,
            "timestamp": SOME_TIME, "edited_timestamp": None, "pinned": False,
            "mention_everyone": False, "mentions": [], "mention_roles": [], "attachments": [],
            "content": self.content, "flags": self.body.get("flags") or 0,
            "embeds": self.body.get("embeds") or [], "components": self.body.get("components") or [],
        }  # fmt: skip

    def _components(self, kind: int) -> list[Json]:
        items = leaves(self.body.get("components") or [])
        return [item for item in items if item["type"] == kind and not item.get("disabled")]


@dataclass
class Post:
    """What a person wrote in a channel. The bot has no intent for messages, so it isn't told."""

    channel: Channel
    user: str
    text: str
    id: str = field(default_factory=snowflake)


def _text(body: Json) -> str:
    parts = [body.get("content") or ""]
    for embed in body.get("embeds") or []:
        parts += [embed.get("title", ""), embed.get("description", "")]
        parts += [embed.get("author", {}).get("name", ""), embed.get("footer", {}).get("text", "")]
        parts += [f"{item['name']} {item['value']}" for item in embed.get("fields", [])]
    for item in leaves(body.get("components") or []):
        parts += [item.get("label") or "", *(option["label"] for option in item.get("options", []))]
    return "\n".join(parts)


@dataclass(eq=False)
class Interaction:
    kind: int
    user: str
    channel: Channel
    data: Json
    source: Message | None = None
    id: str = field(default_factory=snowflake)
    sent: float = field(default_factory=time.perf_counter)
    answer: Json | None = None
    took: float | None = None
    original: Message | None = None
    replies: list[Message] = field(default_factory=list)
    may_repeat: bool = False  # the bot was told that its answer failed, so a second one is no fault
    done: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def age(self) -> float:
        return time.perf_counter() - self.sent

    @property
    def text(self) -> str:
        """All that the replies say."""
        return "\n".join(message.text for message in self.replies if not message.deleted)

    async def answered(self) -> bool:
        """Wait for the answer, as long as Discord would."""
        try:
            async with asyncio.timeout(ANSWER_SECONDS - self.age):
                return await self.done.wait()
        except TimeoutError:
            return self.done.is_set()


@dataclass
class Request:
    """One call of the REST API. `status` is 0 until it is answered."""

    pid: int
    method: str
    path: str
    at: float = field(default_factory=time.perf_counter)
    status: int = 0
