"""Posting, finding and shrinking board messages, and what Discord's refusals of those mean."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, replace
from secrets import randbits
from typing import Any

import discord

from bot.client import Splitsecond
from bot.referee import Seen
from bot.store.fights import Place
from cogs.permissions import lacking_for
from cogs.render import story
from cogs.render.components import decode, view_of
from cogs.render.embed import board_embed
from cogs.reply import Interaction
from rules.call import Seats
from rules.offer import Offer
from rules.view.board import Board, build_board

RETRIES = (2, 6, 30, 120, 600, 3600, 6 * 3600)  # seconds before each further attempt; they outlast most outages
_UNKNOWN_CHANNEL, _TOO_MANY_EDITS, _AUTOMOD = 10003, 30046, 200000
_NO_ACCESS, _NO_PERMISSION, _ARCHIVED, _LOCKED = 50001, 50013, 50083, 160005
_ANSWER_WITHIN = 5  # seconds. discord.py would retry an answer for 25, long after Discord's three
_LOOK_BACK = 100  # messages; one request

_NEXT_PAGE = Offer("Next page", "more", "1", "menu")
_PROBLEMS = {
    _NO_ACCESS: "The bot lacks the View Channel permission here, or is not in this private thread.",
    _NO_PERMISSION: "The bot lacks Send Messages here (in a thread, Send Messages in Threads), or Embed Links.",
    _ARCHIVED: "This thread is archived.",
    _LOCKED: "This thread is locked.",
    _UNKNOWN_CHANNEL: "This channel is gone.",
    _AUTOMOD: "This server's AutoMod blocks a word in it. Rename what it objects to, or use /init undo.",
}


@dataclass
class Post:
    """A board, and the story that leads to it."""

    contents: list[str]
    parts: dict[str, Any]
    stamp: int
    has_buttons: bool
    key: int | None = None  # the same in every attempt to post it; by default, its stamp

    @classmethod
    def of(cls, board: Board, told: list[story.Told], pinged: Iterable[int], seats: Seats, stamp: int) -> "Post":
        people = [discord.Object(person) for seat in sorted(pinged)[:100] if (person := seats.people.get(seat))]
        allowed = discord.AllowedMentions(everyone=False, roles=False, users=people)
        parts: dict[str, Any] = {"embed": board_embed(board), "allowed_mentions": allowed}
        if board.buttons:
            parts["view"] = view_of(stamp, [*board.buttons, *([_NEXT_PAGE] if board.pages > 1 else [])])
        return cls(story.messages(told, board.prompts, pinged, seats), parts, stamp, bool(board.buttons))

    @classmethod
    def again(cls, seen: Seen) -> "Post":
        """The board as it stands, with no story and no pings."""
        return replace(cls.of(build_board(seen.game), [], (), seen.game.call.seats, seen.as_of), key=randbits(52))

    async def send(self, channel: discord.PartialMessageable, interaction: Interaction | None = None) -> int:
        """Post it, as the answer to an interaction if there is one. Returns the board's message."""
        message = None
        for number, content in enumerate(self.contents, 1):
            to_come = len(self.contents) - number
            parts = {} if to_come else self.parts
            if interaction and number == 1:
                async with asyncio.timeout(_ANSWER_WITHIN):
                    message = (await interaction.response.send_message(content, **parts)).message_id
            elif interaction and lacking_for(interaction):
                message = (await interaction.followup.send(content, wait=True, **parts)).id
            else:
                message = (await channel.send(content, nonce=self._nonce(channel, to_come), **parts)).id
        assert message is not None
        return message

    def _nonce(self, channel: discord.PartialMessageable, to_come: int) -> str:
        """Makes it harmless to send a message again. Discord allows 25 characters, and compares across channels."""
        return f"{self.key or self.stamp:x}{channel.id % 16**10:010x}{to_come}"


def channel_of(bot: Splitsecond, place: Place) -> discord.PartialMessageable:
    return bot.get_partial_messageable(place.channel, guild_id=place.guild)  # an archived thread isn't cached


async def find_boards(channel: discord.PartialMessageable, me: int) -> list[tuple[int, int]]:
    """The stamp and id of each recent message of ours that still has buttons."""
    found = []
    try:
        async for message in channel.history(limit=_LOOK_BACK):
            row = message.components[0] if message.author.id == me and message.components else None
            if isinstance(row, discord.ActionRow) and (offer := decode(row.children[0].custom_id or "")):
                found.append((offer[1], message.id))
    except discord.HTTPException as error:
        if not is_final(error):  # without Read Message History, a board may show twice; that beats its not showing
            raise
    return found


async def shrink(channel: discord.PartialMessageable, message: int) -> None:
    """Leave only its narration."""
    await channel.get_partial_message(message).edit(embeds=[], view=None)


def is_final(error: BaseException) -> bool:
    """Whether asking again would get the same answer. A 401 is the token's fault, and says nothing of the channel."""
    if not isinstance(error, discord.HTTPException) or error.code == _TOO_MANY_EDITS:
        return False
    return 400 <= error.status < 500 and error.status not in (401, 408, 429)


def is_gone(error: BaseException) -> bool:
    return _code(error) == _UNKNOWN_CHANNEL


def is_barred(error: BaseException) -> bool:
    """Whether the channel is closed to the bot, until a person opens it."""
    return _code(error) in (_NO_ACCESS, _NO_PERMISSION, _ARCHIVED, _LOCKED)


def retry_delay(error: BaseException, earlier_failures: int) -> float | None:
    """Seconds until the next attempt, if there is to be one. Too many refusals get the bot's address banned."""
    if is_final(error) or earlier_failures >= len(RETRIES):
        return None
    return max(RETRIES[earlier_failures], error.retry_after if isinstance(error, discord.RateLimited) else 0)


def explain(error: BaseException, lacking: str) -> str:
    if not is_final(error):
        return "Discord is having trouble, so the bot will try again."
    problem = _PROBLEMS.get(_code(error), "Discord refused it.")
    if lacking and _code(error) in (_NO_ACCESS, _NO_PERMISSION):
        problem = f"The bot lacks the {lacking} permission here."
    return f"{problem} Any clock is paused until someone moves, and /init status public:True shows the board."


def _code(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0
