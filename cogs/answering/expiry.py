"""Dropping interactions that expired on their way here.

A gateway that resumes, or stalls, delivers commands whose senders were told long ago that they had failed. Those people
have tried again, so playing such a command would play it twice.
"""

import logging
from typing import cast

import discord
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering.reply import reply_to

log = logging.getLogger(__name__)

_TOLERANCE = 2  # seconds, of the three that Discord allows
_UNRELATED = 24 * 3600  # seconds. Nothing is delivered this late, so such an age says only that the clocks disagree


class Expiry(commands.Cog):
    """An interaction's id holds the time at which it was made, but by Discord's clock, and the host's may be wrong.

    So an odd age is only a reason to ask. Discord takes a deferral only while the interaction is alive.
    """

    def __init__(self) -> None:
        self._usual_age = 0.0  # seconds that a fresh interaction seems to have, which is the error of the host's clock

    async def is_alive(self, interaction: Interaction) -> bool:
        """Call this first for every interaction. It also starts the clock on the answer."""
        if interaction.type is discord.InteractionType.autocomplete:  # it changes nothing, and can't be deferred
            return True
        reply = reply_to(interaction)
        age = (discord.utils.utcnow() - interaction.created_at).total_seconds()
        if abs(age) > _UNRELATED:
            return True
        if abs(age - self._usual_age) < _TOLERANCE:
            self._usual_age = min(self._usual_age, age)
            return True
        if await reply.defer():
            self._usual_age = age
            return True
        log.info("An interaction was dropped, as it had expired before it arrived")
        return False


def get_expiry(bot: Splitsecond) -> Expiry:
    return cast(Expiry, bot.get_cog(Expiry.__name__))
