"""A stand-in for Discord on loopback, and the means to run the real bot against it. See README.md."""

from tests.standin.databases import fresh_database
from tests.standin.model import Channel, Failure, Guild, Interaction, Message, TypingRefused
from tests.standin.process import Bot
from tests.standin.server import Discord
from tests.standin.table import Table
from tests.standin.waiting import until

__all__ = [
    "Bot",
    "Channel",
    "Discord",
    "Failure",
    "Guild",
    "Interaction",
    "Message",
    "Table",
    "TypingRefused",
    "fresh_database",
    "until",
]
