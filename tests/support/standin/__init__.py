"""A stand-in for Discord on loopback, and the means to run the real bot against it. See README.md."""

from tests.support.standin.databases import fresh_database
from tests.support.standin.model import Channel, Failure, Guild, Interaction, Message, TypingRefused
from tests.support.standin.process import Bot
from tests.support.standin.server import Discord
from tests.support.standin.table import Table
from tests.support.standin.waiting import until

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
