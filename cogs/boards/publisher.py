"""The usual way of a board: post it, record it, and shrink those before it."""

import asyncio
import logging
from collections.abc import Callable, Collection
from contextlib import suppress

from bot.app.client import DISCORD_FAILURES, Interaction, Splitsecond
from bot.store import boards
from bot.store.boards import Boards, Posted
from bot.store.database import Unavailable
from bot.store.fights import Place
from cogs.boards import posting
from cogs.boards.failures import describe_failure, is_barred, retry_delay
from cogs.boards.posting import Post

log = logging.getLogger(__name__)

_MOST_STALE = 20  # While the bot may not edit in a channel, it remembers only so many old boards there.


class Publisher:
    def __init__(self, bot: Splitsecond, recover_later: Callable[[Place], None]) -> None:
        self._bot = bot
        self._recover_later = recover_later
        # Boards that are posted but not yet in the database, by the stamps on their buttons.
        self._unrecorded: dict[Place, dict[int, Posted]] = {}
        # Old boards that are being shrunk, or have been, and still have a row. They are not shrunk a second time.
        self._shrinking: set[int] = set()
        # The channel and message of each shrunk board. Its row is deleted with the next record, to save a write.
        self._shrunk: list[tuple[int, int]] = []
        # By message, the text that a live board keeps when it is shrunk. After a restart, it keeps all its text.
        self._narration: dict[int, str] = {}

    async def publish(self, place: Place, post: Post, interaction: Interaction | None = None) -> None:
        """Post a board. Only Discord's failure to take it is raised."""
        message, narration = await post.send(posting.channel_of(self._bot, place), interaction)
        if narration is not None:
            self._narration[message] = narration
        self._unrecorded.setdefault(place, {})[post.stamp] = Posted(post.step, message)
        try:
            live, stale, unknown = await self.record(place)
            if unknown:
                self._recover_later(place)
            if live and live < max(stale, default=0):  # another process posted an older board below the newest
                with suppress(*DISCORD_FAILURES):
                    await self.repost(place)
        except Unavailable:
            self._recover_later(place)

    async def repost(self, place: Place, interaction: Interaction | None = None) -> None:
        fight = await self._bot.referee.expect_repost(place)
        try:
            await self.publish(place, Post.again(fight), interaction)
        except DISCORD_FAILURES:
            self._recover_later(place)
            raise

    async def record(self, place: Place, found: Collection[Posted] = (), known: Collection[int] = ()) -> Boards:
        """Store what was posted or `found`, and start to shrink every board but the newest."""
        posted, shrunk = dict(self._unrecorded.get(place, {})), self._shrunk
        self._shrunk = []
        try:
            recorded = await self._bot.database.write_unsynced(
                boards.record, place, [*posted.values(), *found], [*posted, *known], shrunk
            )
        except Unavailable:
            self._shrunk += shrunk
            raise
        self._unrecorded.pop(place, None)
        for board in posted.values():
            self._bot.referee.recent_fights.note_board(place, board.stamp)
        for _, message in shrunk:
            self._shrinking.discard(message)
            self._narration.pop(message, None)
        self._start_shrinking(place, recorded.stale)
        return recorded

    def _start_shrinking(self, place: Place, stale: list[int]) -> None:
        if messages := sorted(set(stale) - self._shrinking):
            self._shrinking.update(messages)
            self._shrunk += [(place.channel, message) for message in messages[:-_MOST_STALE]]
            self._bot.spawn(self._shrink(place, messages[-_MOST_STALE:]))

    async def _shrink(self, place: Place, messages: list[int], failures: int = 0) -> None:
        """One by one, so that a channel that refuses edits costs one refusal, and not one for each board."""
        while messages:
            try:
                await posting.shrink(self._bot, place, messages[-1], self._narration.get(messages[-1]))
            except DISCORD_FAILURES as error:
                log.debug("An old board was not shrunk: %s", describe_failure(error))
                if (seconds := retry_delay(error, failures)) is not None:
                    asyncio.get_running_loop().call_later(seconds, self._shrink_again, place, messages, failures + 1)
                    return
                if is_barred(error):  # the channel's next board tries again
                    self._shrinking.difference_update(messages)
                    return
            self._shrunk.append((place.channel, messages.pop()))

    def _shrink_again(self, place: Place, messages: list[int], failures: int) -> None:
        self._bot.spawn(self._shrink(place, messages, failures))
