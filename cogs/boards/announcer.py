"""Announcing a step that is saved. Whatever fails here, the step stands, and `recovery` owes its board."""

import logging
from typing import cast

from discord.ext import commands

from bot.app.client import DISCORD_FAILURES, Interaction, Splitsecond
from bot.service.referee import Played
from bot.store.boards import BEFORE_ANY_STEP, Posted
from bot.store.fights import Place
from cogs.boards.failures import describe_failure
from cogs.boards.permissions import Warnings
from cogs.boards.posting import Post
from cogs.boards.publisher import Publisher
from cogs.boards.recovery import Recovery
from cogs.render import story

log = logging.getLogger(__name__)


class Announcer(commands.Cog):
    """Every method that posts expects the channel's lock to be held. It is a Cog so that the others can find it."""

    def __init__(self, bot: Splitsecond) -> None:
        self.bot = bot
        self._publisher = Publisher(bot, self.recover_later)
        self._recovery = Recovery(bot, self._publisher)
        self._warnings = Warnings(bot)

    async def cog_load(self) -> None:
        self.bot.spawn(self._recovery.after_restart())

    async def announce(self, played: Played, interaction: Interaction | None = None) -> str:
        """Post a step's board. Returns what went wrong, if it could not be posted."""
        outcome = played.outcome
        assert outcome.board is not None
        told = story.public(outcome.story)
        post = Post.of(outcome.board, told, outcome.pinged, outcome.game.call.seats, played.stamp)
        try:
            await self._publisher.publish(played.place, played.stamp, post, interaction)
        except DISCORD_FAILURES as error:
            self._warnings.reset(played.place)
            if not interaction:
                return await self._recovery.after_failure(played.place, error)
            # It may have been posted all the same, and the channel may still take a message.
            log.warning("Discord didn't take a board as an answer: %s", describe_failure(error))
            return await self._recovery.attempt(played.place)
        return ""

    def warn_of_obstacles(self, played: Played, interaction: Interaction) -> None:
        """Once the mover has had an answer, tell them of anything that the bot lacks in this channel."""
        self._warnings.give(played.place, interaction, has_clock=played.outcome.due is not None)

    async def repost(self, place: Place, interaction: Interaction | None = None) -> None:
        await self._publisher.repost(place, interaction)

    async def replace_unknown(self, place: Place, message: int) -> None:
        """Shrink a board that the database never had, and post the true one."""
        await self._publisher.record(place, [Posted(BEFORE_ANY_STEP, message)])
        await self._publisher.repost(place)

    def recover_later(self, place: Place) -> None:
        self._recovery.later(place)

    def is_recovering(self, place: Place) -> bool:
        return self._recovery.is_planned(place)


def get_announcer(bot: Splitsecond) -> Announcer:
    return cast(Announcer, bot.get_cog(Announcer.__name__))
