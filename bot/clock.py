"""The time, as a stamp: microseconds since the epoch."""

import discord

SECOND = 1_000_000
DAY = 24 * 60 * 60 * SECOND


def now() -> int:
    return round(discord.utils.utcnow().timestamp() * SECOND)  # discord.py's clock, which tests can wind on
