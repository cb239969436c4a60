"""The time, as a stamp: microseconds since the epoch."""

import discord

SECOND = 1_000_000
DAY = 24 * 60 * 60 * SECOND


def now() -> int:
    """This reads discord.py's clock, so that a test which moves that clock moves the bot's too."""
    return round(discord.utils.utcnow().timestamp() * SECOND)
