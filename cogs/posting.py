"""Posting, finding and shrinking board messages, and what Discord's refusals of those mean."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import discord

from cogs.render import story
from cogs.render.components import decode, view_of
from cogs.render.embed import board_embed
from cogs.reply import Interaction
from rules.call import Seats
from rules.offer import Offer
from rules.view.board import Board

UNKNOWN_CHANNEL, AUTOMOD = 10003, 200000
_LOOK_BACK = 100  # messages; one request

_NEXT_PAGE = Offer("Next page", "more", "1", "menu")
_PROBLEMS = {
    50001: "The bot lacks the View Channel permission here, or is not in this private thread.",
    50013: "The bot lacks the Send Messages permission here (in a thread, Send Messages in Threads), or Embed Links.",
    50083: "This thread is archived.",
    160005: "This thread is locked.",
    UNKNOWN_CHANNEL: "This channel is gone.",
    AUTOMOD: "This server's AutoMod blocks a word in it. Rename what it objects to, or use /init undo.",
}


@dataclass
class Post:
    """A board, and the story that leads to it."""

    contents: list[str]
    parts: dict[str, Any]
    stamp: int
    has_buttons: bool

    @classmethod
    def of(cls, board: Board, told: list[story.Told], pinged: Iterable[int], seats: Seats, stamp: int) -> "Post":
        people = [discord.Object(person) for seat in sorted(pinged)[:100] if (person := seats.people.get(seat))]
        allowed = discord.AllowedMentions(everyone=False, roles=False, users=people)
        parts: dict[str, Any] = {"embed": board_embed(board, seats), "allowed_mentions": allowed}
        if board.buttons:
            parts["view"] = view_of(stamp, [*board.buttons, *([_NEXT_PAGE] if board.pages > 1 else [])])
        return cls(story.messages(told, board.prompts, pinged, seats), parts, stamp, bool(board.buttons))

    async def send(self, channel: discord.PartialMessageable, interaction: Interaction | None = None) -> int:
        """Post it, as the answer to an interaction if there is one. Returns the board's message."""
        message = None
        for place, content in enumerate(self.contents, 1):
            parts = self.parts if place == len(self.contents) else {}
            if interaction and place == 1:
                message = (await interaction.response.send_message(content, **parts)).message_id
            else:  # the nonce makes it harmless for discord.py to send it again after a 500
                message = (await channel.send(content, nonce=f"{self.stamp}-{place}", **parts)).id
        assert message is not None
        return message


async def find_boards(channel: discord.PartialMessageable, me: int) -> list[tuple[int, int]]:
    """The stamp and id of each recent message of ours that still has buttons."""
    found = []
    try:
        async for message in channel.history(limit=_LOOK_BACK):
            row = message.components[0] if message.author.id == me and message.components else None
            if isinstance(row, discord.ActionRow) and (offer := decode(row.children[0].custom_id or "")):
                found.append((offer[1], message.id))
    except discord.Forbidden:
        pass  # without Read Message History, a board may show twice; that beats its not showing
    return found


async def shrink(channel: discord.PartialMessageable, message: int) -> None:
    """Leave only its narration."""
    await channel.get_partial_message(message).edit(embeds=[], view=None)


def is_final(error: BaseException) -> bool:
    """Whether asking again would get the same answer, and count towards a ban."""
    return isinstance(error, discord.HTTPException) and 400 <= error.status < 500 and error.status != 429


def explain(error: BaseException) -> str:
    if not is_final(error):
        return "Discord is having trouble, so the bot will try again."
    problem = _PROBLEMS.get(getattr(error, "code", 0), "Discord refused it.")
    return f"{problem} Any clock is paused until someone moves, and /init status public:True shows the board."
