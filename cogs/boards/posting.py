"""Posting and shrinking board messages."""

import asyncio
from collections.abc import Iterable
from secrets import randbits
from typing import Any, NamedTuple

import discord
from discord.http import MultipartParameters
from discord.webhook.async_ import async_context
from msgspec import Struct
from msgspec.structs import replace

from bot.app.client import Interaction, Splitsecond
from bot.service.referee import FightView
from bot.store.fights import Place
from cogs.boards.failures import is_blocked_word, is_empty_message
from cogs.boards.permissions import obstacle_for
from cogs.render import story
from cogs.render.components import Row, Rows, rows_for, rows_json
from cogs.render.embed import embed_json
from rules import Board, Person, Seats

_ANSWER_WITHIN = 5  # seconds. discord.py would retry an answer for 25, long after Discord's three


class Sent(NamedTuple):
    message: int  # the board's
    narration: str | None  # what is to be left of its text


class Post(Struct):
    """A board, and the story that leads to it."""

    messages: list[story.Message]
    seats: Seats
    embed: dict[str, Any]  # which goes with the last message, as the buttons do
    buttons: list[Row]
    stamp: int  # on its buttons
    step: int  # the stamp of the latest step that it shows
    key: int | None = None  # the same in every attempt to post it; by default, its stamp
    follows: int | None = None  # the stamp of the step whose board it replaces, if no board was missed
    if_blocked: "Post | None" = None  # what to post in its place, if AutoMod blocks it

    @classmethod
    def of(cls, board: Board, told: list[story.Told], pinged: Iterable[int], seats: Seats, stamp: int) -> "Post":
        buttons = rows_for(stamp, [*board.buttons, *board.page_buttons])
        return cls(story.board_messages(board, told, pinged, seats), seats, embed_json(board), buttons, stamp, stamp)

    @classmethod
    def again(cls, fight: FightView) -> "Post":
        """The board as it stands, with no story and no pings."""
        post = cls.of(fight.view.board(), [], (), fight.view.seats, fight.as_of)
        return replace(post, step=fight.stored.head, key=randbits(52))

    async def send(self, channel: discord.PartialMessageable, interaction: Interaction | None = None) -> Sent:
        """Post it, as the answer to an interaction if there is one."""
        try:
            return Sent(await self._send_all(channel, interaction), self.messages[-1].narration)
        except discord.HTTPException as error:
            if self.if_blocked is None or not is_blocked_word(error):
                raise
            return await self.if_blocked.send(channel, interaction)

    async def _send_all(self, channel: discord.PartialMessageable, interaction: Interaction | None) -> int:
        message = None
        for number, (content, pinged, _) in enumerate(self.messages, 1):
            to_come = len(self.messages) - number
            people = [person for seat in pinged if (person := self.seats.people.get(seat))]
            if interaction and not interaction.response.is_done():
                message = await _answer(interaction, self._as_json(content, people, with_board=not to_come))
                continue
            parts = self._as_objects(people, with_board=not to_come)
            if interaction and obstacle_for(interaction):
                message = (await interaction.followup.send(content, wait=True, **parts)).id
            else:
                message = (await channel.send(content, nonce=self._nonce(channel, to_come), **parts)).id
        assert message is not None
        return message

    def _as_json(self, content: str, pinged: list[Person], with_board: bool) -> dict[str, Any]:
        message = {"content": content, "allowed_mentions": {"parse": [], "users": pinged}}
        return message | {"embeds": [self.embed], "components": rows_json(self.buttons)} if with_board else message

    def _as_objects(self, pinged: list[Person], with_board: bool) -> dict[str, Any]:
        users = [discord.Object(person) for person in pinged]
        parts = {"allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=users)}
        return (
            parts | {"embed": discord.Embed.from_dict(self.embed), "view": Rows(self.buttons)} if with_board else parts
        )

    def _nonce(self, channel: discord.PartialMessageable, to_come: int) -> str:
        """Makes it harmless to send a message again. Discord allows 25 characters, and compares across channels."""
        return f"{self.key or self.stamp:x}{channel.id % 16**10:010x}{to_come}"


async def _answer(interaction: Interaction, message: dict[str, Any]) -> int:
    """`send_message`, with no objects built for the request or from Discord's reply. Returns the message's id."""
    kind, http = discord.InteractionResponseType.channel_message, interaction.client.http
    async with asyncio.timeout(_ANSWER_WITHIN):
        reply = await async_context.get().create_interaction_response(
            interaction.id,
            interaction.token,
            session=interaction._session,
            proxy=http.proxy,
            proxy_auth=http.proxy_auth,
            params=_in_json({"type": kind.value, "data": message}),
        )
    interaction.response._response_type = kind
    return int(reply["interaction"]["response_message_id"])


def _in_json(payload: dict[str, Any]) -> MultipartParameters:
    return MultipartParameters(payload, multipart=None, files=None)


def channel_of(bot: Splitsecond, place: Place) -> discord.PartialMessageable:
    return bot.get_partial_messageable(place.channel, guild_id=place.guild)  # an archived thread isn't cached


async def shrink(bot: Splitsecond, place: Place, message: int, narration: str | None = None) -> None:
    """Leave only its narration, or if that isn't known, all its text. Discord allows no empty message."""
    if narration == "":
        await bot.http.delete_message(place.channel, message)
        return
    text = {"content": narration, "allowed_mentions": {"parse": []}} if narration else {}
    try:
        # `PartialMessage.edit` would also build a whole Message from Discord's reply, which nothing here needs.
        left = _in_json({"embeds": [], "components": [], **text})
        await bot.http.edit_message(place.channel, message, params=left)
    except discord.HTTPException as error:
        if not is_empty_message(error):
            raise
        await bot.http.delete_message(place.channel, message)
