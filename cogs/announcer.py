"""Keeps one live board at the bottom of each channel, through crashes and Discord's failures."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import cast

import discord
from discord.ext import commands

from bot.client import Splitsecond
from bot.referee import Played, Seen
from bot.store import boards, steps
from bot.store.database import Session, Unavailable
from bot.store.fights import Place
from cogs import posting
from cogs.errors import describe_failure
from cogs.posting import Post
from cogs.render import story
from cogs.reply import DISCORD_FAILURES, Interaction
from rules.commands import End, Pause, Resume, Tick
from rules.refusal import Refusal
from rules.view.board import build_board

log = logging.getLogger(__name__)

RETRIES = (2, 6, 30, 120, 600)  # seconds before each further attempt
_MISSED_STEPS = 10


class Announcer(commands.Cog):
    """Every method that posts expects the channel's lock to be held."""

    def __init__(self, bot: Splitsecond) -> None:
        self.bot = bot
        self._shrinking: set[int] = set()  # messages whose rows are still in the database
        self._shrunk: list[tuple[int, int]] = []  # their rows go with the next write, which saves one

    @staticmethod
    def of(bot: Splitsecond) -> "Announcer":
        return cast(Announcer, bot.get_cog("Announcer"))

    async def cog_load(self) -> None:
        unshown, crowded = await self.bot.database.read(boards.untidy, patience=60)
        self.bot.spawn(self._tidy_up(unshown, crowded))
        self.bot.alarm.start(self._on_due)

    def _channel(self, place: Place) -> discord.PartialMessageable:
        return self.bot.get_partial_messageable(place.channel, guild_id=place.guild)  # an archived thread isn't cached

    # The usual way

    async def announce(self, played: Played, interaction: Interaction | None = None) -> str:
        """Post a step's board. Returns what went wrong, if it could not be posted."""
        outcome = played.outcome
        assert outcome.board is not None
        told = story.public(outcome.entry.lines)
        post = Post.of(outcome.board, told, outcome.pinged, outcome.game.call.seats, played.stamp)
        try:
            await self.publish(played.place, played.fight, post, interaction)
        except DISCORD_FAILURES as error:
            if interaction:  # it may have been posted all the same, and the channel may still take a message
                log.warning("Discord didn't take a board as an answer: %s", describe_failure(error))
                return await self._recover(played.place)
            return await self._failed(played.place, error)
        return ""

    async def repost(self, place: Place, interaction: Interaction | None = None) -> None:
        seen = await self.bot.referee.look(place, None)
        post = Post.of(build_board(seen.game), [], (), seen.game.call.seats, seen.as_of)
        await self.publish(place, seen.stored.id, post, interaction)

    async def publish(self, place: Place, fight: int, post: Post, interaction: Interaction | None = None) -> None:
        message = await post.send(self._channel(place), interaction)
        try:
            await self._record(place, fight, post.stamp, message if post.has_buttons else None)
        except Unavailable:
            self.recover_later(place)

    async def _record(self, place: Place, fight: int, stamp: int, message: int | None) -> None:
        shrunk, self._shrunk = self._shrunk, []

        def record(session: Session) -> boards.Boards:
            boards.forget(session, shrunk)
            return boards.record(session, place, fight, stamp, message)

        try:
            live, stale = await self.bot.database.write(record)
        finally:
            self._shrinking.difference_update(message for _, message in shrunk)
        self._retire(place, stale)
        if live and message and live < max(message, *stale, 0):  # another process posted an older board after it
            self._later(0, partial(self._locked, place, self._resurface))

    def _retire(self, place: Place, messages: list[int]) -> None:
        for message in set(messages) - self._shrinking:
            self._shrinking.add(message)
            self.bot.spawn(self._shrink(place, message))

    async def _shrink(self, place: Place, message: int, attempt: int = 0) -> None:
        try:
            await posting.shrink(self._channel(place), message)
        except DISCORD_FAILURES as error:
            if not posting.is_final(error) and attempt < len(RETRIES):
                self._later(RETRIES[attempt], partial(self._shrink, place, message, attempt + 1))
                return
            log.debug("An old board stays as it is: %s", describe_failure(error))
        self._shrunk.append((place.channel, message))

    # The clock

    async def _on_due(self, place: Place) -> None:
        with suppress(Refusal):
            async with self.bot.referee.lock(place):
                stored = (await self.bot.referee.look(place, None)).stored
                if stored.told > stored.shown:  # nobody loses a turn that they were never told of
                    await self._recover(place)
                played = await self.bot.referee.play(place, None, Tick())
                if played.outcome.board:
                    await self.announce(played)

    # When something went wrong

    async def _tidy_up(self, unshown: list[Place], crowded: list[Place]) -> None:
        """Finish what the last run left undone."""
        for place in filter(lambda place: self.bot.settings.serves(place.guild), unshown):
            await self._locked(place, partial(self._recover, search=True))
        for place in filter(lambda place: self.bot.settings.serves(place.guild), crowded):
            self._retire(place, (await self.bot.database.read(boards.in_channel, place, patience=60)).stale)

    def recover_later(self, place: Place, attempt: int = 0) -> None:
        if attempt < len(RETRIES):
            self._later(
                RETRIES[attempt],
                partial(self._locked, place, partial(self._recover, attempt=attempt + 1, search=True), attempt + 1),
            )

    def _later(self, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        async def run() -> None:
            await work()

        asyncio.get_running_loop().call_later(seconds, lambda: self.bot.spawn(run()))

    async def _locked(self, place: Place, work: Callable[[Place], Awaitable[object]], attempt: int = 0) -> None:
        try:
            async with self.bot.referee.lock(place):
                await work(place)
        except Unavailable:
            self.recover_later(place, attempt)
        except Refusal as refusal:
            log.debug("A board was not posted: %s", type(refusal).__name__)

    async def _recover(self, place: Place, attempt: int = 0, search: bool = False) -> str:
        """Post the board that is owed, unless the channel turns out to have it. Returns what went wrong, if anything."""
        seen = await self.bot.referee.look(place, None)
        stored, owed = seen.stored, seen.stored.told > seen.stored.shown
        if not owed and not search:
            return ""
        try:
            found = await posting.find_boards(self._channel(place), self.bot.application_id or 0)
            for stamp, message in sorted(found, reverse=True):
                await self._record(place, stored.id, stamp, message)
            if owed and max(found, default=(0, 0))[0] < stored.told:
                await self._post_late(seen, max([stored.shown, *(stamp for stamp, _ in found)]))
        except DISCORD_FAILURES as error:
            return await self._failed(place, error, attempt) if owed else ""
        return ""

    async def _post_late(self, seen: Seen, shown: int) -> None:
        place, referee = seen.place, self.bot.referee
        missed = await self.bot.database.read(steps.log, seen.stored.id, shown, seen.stored.head)
        told = story.public(line for step in missed[-_MISSED_STEPS:] for line in step.entry.lines)
        if seen.stored.due:  # the wait starts when they are told
            await referee.play(place, None, Resume(shown))
            seen = await referee.look(place, None)
        board = build_board(seen.game)
        awaited = {seat for prompt in board.prompts for seat in prompt.seats}
        await self.publish(place, seen.stored.id, Post.of(board, told, awaited, seen.game.call.seats, seen.stored.told))

    async def _resurface(self, place: Place) -> None:
        with suppress(*DISCORD_FAILURES):
            await self.repost(place)

    async def _failed(self, place: Place, error: BaseException, attempt: int = 0) -> str:
        log.warning("A board could not be posted in channel %d: %s", place.channel, describe_failure(error))
        referee, final = self.bot.referee, posting.is_final(error)
        if not final and attempt < len(RETRIES):
            self.recover_later(place, attempt)
            return posting.explain(error)
        stored = (await referee.look(place, None)).stored
        with suppress(Refusal):
            await referee.play(place, None, Pause(retract=stored.told if final else None))
        if getattr(error, "code", None) == posting.UNKNOWN_CHANNEL and not stored.ended_at:
            await referee.play(place, None, End(manager=True))
        await self.bot.database.write(boards.give_up, stored.id)
        return posting.explain(error)
