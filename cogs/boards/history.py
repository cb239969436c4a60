"""Finding boards that were posted but never recorded, in the channel's own history."""

import discord

from bot.clock import SECOND
from cogs.boards.failures import is_final
from cogs.render.components import component_ids, decode

_AT_LEAST = 100  # messages, which is one request. They are read whatever their age, as the host's clock may be wrong


async def own_messages(channel: discord.PartialMessageable, author: int, since: int) -> list[discord.Message]:
    """The bot's messages, back to the stamp `since`."""
    found, count = [], 0
    try:
        async for message in channel.history(limit=None):
            count += 1
            if message.author.id == author:
                found.append(message)
            if count >= _AT_LEAST and message.created_at.timestamp() * SECOND < since:
                break
    except discord.HTTPException as error:
        if not is_final(error):  # where the bot may not read, a board that shows twice beats one that never shows
            raise
    return found


def boards_among(messages: list[discord.Message]) -> list[tuple[int, int]]:
    """The stamp and the id of each message that still has a board's buttons."""
    boards = []
    for message in messages:
        ids = component_ids(message)
        if ids and (decoded := decode(ids[0])):
            _, stamp = decoded
            boards.append((stamp, message.id))
    return boards
