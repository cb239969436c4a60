"""The routes of Discord's REST API that the bot uses, with the errors that Discord gives."""

import re
import time
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from tests.support.standin.limits import Json, choice_faults, command_faults, form_faults, message_faults
from tests.support.standin.model import (
    ANSWER_SECONDS,
    APP,
    BOT_USER,
    EPHEMERAL,
    RIGHTS,
    ApiError,
    Channel,
    Interaction,
    Message,
    Request,
    snowflake,
)

if TYPE_CHECKING:
    from tests.support.standin.server import Discord

NEW_MESSAGE, DEFER, DEFER_UPDATE, UPDATE, CHOICES, FORM = 4, 5, 6, 7, 8, 9
TOKEN_SECONDS = 15 * 60
NONCE_SECONDS = 120

Files = dict[str, bytes]


class Api:
    def __init__(self, discord: "Discord") -> None:
        self.discord = discord

    async def route(self, request: Request, body: Any, files: Files) -> Any:
        discord, method = self.discord, request.method
        match method, *request.path.split("/"):
            case "POST", "interactions", call, _, "callback":
                return await self._callback(discord.interactions[call], body, files)
            case "POST", "webhooks", _, token:
                return (await self._follow_up(self._webhook(token), body, files)).payload()
            case _, "webhooks", _, token, "messages", "@original":
                return self._change(method, self._webhook(token).original, body, files)
            case _, "webhooks", _, token, "messages", message:
                call = self._webhook(token)
                return self._change(method, _find([call.original, call.source, *call.replies], message), body, files)
            case _ if discord.rejects_token:  # the routes above use the interaction's token, not the bot's
                raise ApiError(401, 0, "401: Unauthorized")
            case _, "channels", channel, "messages", message:
                found = _find(reversed(self._channel(channel).messages), message)
                return self._change(method, found if found and found.public else None, body, files)
            case "POST", "channels", channel, "messages":
                return (await self._send(self._channel(channel), body, files)).payload()
            case "GET", "channels", channel, "messages":
                return [message.payload() for message in _history(self._channel(channel), body)]
            case "GET", "channels", channel:
                return self._channel(channel).payload()
            case "PATCH", "channels", channel:
                return await self._reopen(self._channel(channel), body)
            case "GET", "users", "@me":
                return BOT_USER
            case "GET", *_, "applications", "@me":
                return {"id": APP, "name": "bot", "description": "", "icon": None, "bot_public": False, "flags": 0,
                        "bot_require_code_grant": False, "owner": discord.user("owner"), "verify_key": ""}  # fmt: skip
            case "GET", "gateway", *_:
                limit = discord.session_start_limit
                return {"url": discord.gateway.url(request.pid), "shards": 1, "session_start_limit": limit}
            case _, "applications", *_, "commands":
                if method == "PUT":
                    self._require(fault for command in body for fault in command_faults(command))
                    discord.commands = [{"id": snowflake(), "application_id": APP, **command} for command in body]
                return discord.commands
        discord.faults.append(f"the stand-in has no route {method} /{request.path}")
        raise ApiError(404, 0, "404: Not Found")

    def _require(self, faults: Iterable[str]) -> None:
        if found := list(faults):
            self.discord.faults += found
            raise ApiError(400, 50035, found[0])

    def _channel(self, channel_id: str) -> Channel:
        channel = self.discord.channels.get(channel_id)
        if channel is None or channel.deleted:
            raise ApiError(404, 10003, "Unknown Channel")
        if not channel.is_open_to_bot:
            raise ApiError(403, 50001, "Missing Access")
        return channel

    def _webhook(self, token: str) -> Interaction:
        call = self.discord.interactions.get(token)
        if call is None or call.answer is None:
            raise ApiError(404, 10015, "Unknown Webhook")
        if call.age > TOKEN_SECONDS:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return call

    async def _callback(self, call: Interaction, body: Json, files: Files) -> Json:
        if call.answer is not None:
            if not call.may_repeat:
                self.discord.faults.append("an interaction was answered twice")
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if call.age > ANSWER_SECONDS:
            raise ApiError(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data") or {}
        if kind in (NEW_MESSAGE, DEFER):
            call.original = await self._post(call.channel, {**data, "thinking": kind == DEFER}, files, call)
        elif kind in (UPDATE, DEFER_UPDATE):
            self._require([] if call.source else ["only a button or menu has a message to update"])
            if kind == UPDATE:
                self._change("PATCH", call.source, data, files)
            call.original = call.source
        elif kind == CHOICES:
            self._require(choice_faults(data["choices"]))
        elif kind == FORM:
            self._require(form_faults(data))
        call.answer, call.took = body, call.age
        call.done.set()
        reply: Json = {"interaction": {"id": call.id, "type": call.kind}}
        if call.original and kind != DEFER_UPDATE:
            reply["interaction"] |= {
                "response_message_id": call.original.id,
                "response_message_loading": kind == DEFER,
                "response_message_ephemeral": not call.original.public,
            }
            reply["resource"] = {"type": kind, "message": call.original.payload()}
        return reply

    async def _follow_up(self, call: Interaction, body: Json, files: Files) -> Message:
        if call.original and call.original.thinking:  # Discord turns this one into an edit
            self._change("PATCH", call.original, body, files)
            return call.original
        return await self._post(call.channel, body, files, call)

    async def _send(self, channel: Channel, body: Json, files: Files) -> Message:
        """A plain channel message. Unlike an answer to an interaction, it needs permissions."""
        needed = RIGHTS["send_messages_in_threads" if channel.parent else "send_messages"]
        needed |= RIGHTS["attach_files"] if files else 0
        if body.get("content") and not channel.rights & RIGHTS["embed_links"]:
            body = {**body, "embeds": []}  # Discord says nothing of this
        needed |= RIGHTS["embed_links"] if body.get("embeds") else 0
        if needed & ~channel.rights:
            raise ApiError(403, 50013, "Missing Permissions")
        if body.get("enforce_nonce"):
            for message in reversed(channel.messages):
                if time.perf_counter() - message.posted > NONCE_SECONDS:
                    break
                if message.body.get("nonce") == body["nonce"]:
                    return message
        return await self._post(channel, {**body, "flags": (body.get("flags") or 0) & ~EPHEMERAL}, files, None)

    async def _reopen(self, thread: Channel, body: Json) -> Json:
        if thread.locked or body != {"archived": False}:  # anything else needs Manage Threads
            raise ApiError(403, 50013, "Missing Permissions")
        await self.discord.set_thread(thread, archived=False)
        return thread.payload()

    async def _post(self, channel: Channel, body: Json, files: Files, cause: Interaction | None) -> Message:
        if channel.deleted:
            raise ApiError(404, 10003, "Unknown Channel")
        self._require(message_faults(body))
        if not (files or any(body.get(part) for part in ("content", "embeds", "components", "thinking"))):
            self._require(["a message is empty"])
        message = Message(channel, body, files, cause, self._pinged(body, cause))
        if message.public and channel.locked:
            raise ApiError(403, 160005, "Thread is locked")
        if message.public and self.discord.blocked_word and self.discord.blocked_word in message.content:
            raise ApiError(400, 200000, "Message was blocked by automatic moderation")
        channel.messages.append(message)
        if cause:
            cause.replies.append(message)
        if message.public and channel.archived:
            await self.discord.set_thread(channel, archived=False)
        return message

    def _pinged(self, body: Json, cause: Interaction | None) -> set[str]:
        content = body.get("content") or ""
        allowed = body.get("allowed_mentions") or {"parse": ["users"] if cause else ["users", "roles", "everyone"]}
        parse = allowed.get("parse", [])
        if ("everyone" in parse and re.search("@everyone|@here", content)) or ("roles" in parse and "<@&" in content):
            self.discord.faults.append("a message pings everyone or a role")
        ids = set(re.findall(r"<@!?(\d+)>", content))
        if "users" not in parse:
            ids &= {str(user) for user in allowed.get("users", [])}
        return {self.discord.names[user] for user in ids if user in self.discord.names}

    def _change(self, method: str, message: Message | None, body: Json, files: Files) -> Json | None:
        if message is None or message.deleted or message.channel.deleted:
            raise ApiError(404, 10008, "Unknown Message")
        if method == "DELETE":
            message.deleted = True
            return None
        if method == "PATCH":
            if message.public and message.channel.archived:
                raise ApiError(400, 50083, "Thread is archived")
            changed = {**message.body, **body, "flags": message.body.get("flags"), "thinking": False}
            self._require(message_faults(changed))
            if not (files or message.files or any(changed.get(part) for part in ("content", "embeds", "components"))):
                raise ApiError(400, 50006, "Cannot send an empty message")
            message.picked.clear()
            message.earlier.append(message.body)
            message.body, message.files = changed, files or message.files
        return message.payload()


def _find(messages: Iterable[Message | None], message_id: str) -> Message | None:
    return next((message for message in messages if message and message.id == message_id), None)


def _history(channel: Channel, query: Json) -> list[Message]:
    """Newest first. Without the permission Discord gives an empty list, not an error."""
    if not channel.rights & RIGHTS["read_message_history"]:
        return []
    after, before, limit = int(query.get("after", 0)), int(query.get("before", 1 << 64)), int(query.get("limit", 50))
    found = [m for m in channel.messages if m.public and not m.deleted and after < int(m.id) < before]
    return (found[:limit] if "after" in query else found[-limit:])[::-1]
