"""The board that follows others that never got out. It does their job as well as its own."""

from collections.abc import Collection
from contextlib import suppress

from msgspec.structs import replace

from bot.app.client import Splitsecond
from bot.service.referee import FightView
from bot.store import steps
from cogs.boards.posting import Post
from cogs.render import story
from rules import Refusal, Resume


async def catching_up(bot: Splitsecond, fight: FightView, also_pinged: Collection[int] = ()) -> Post:
    """It tells all that the channel missed, and pings everyone who is awaited. Their waits start now."""
    missed = await _missed_stories(bot, fight)
    if fight.stored.due:
        with suppress(Refusal):  # the board matters more than the clock
            await bot.referee.play(fight.place, None, Resume(fight.stored.posted_stamp))
        fight = await bot.referee.view(fight.place, None)
    board = fight.view.board()
    pinged = {*also_pinged, *(seat for prompt in board.prompts for seat in prompt.seats)}

    def telling(told: list[story.Told]) -> Post:
        post = Post.of(board, told, pinged, fight.view.seats, fight.stored.owed_stamp)
        return replace(post, step=fight.stored.head)

    post = telling([line for told in missed for line in told])
    if len(missed) > 1:  # otherwise one word that AutoMod objects to would block every later board as well
        post.if_blocked = telling(missed[-1])
    return post


async def _missed_stories(bot: Splitsecond, fight: FightView) -> list[list[story.Told]]:
    """One for each step whose board never got out. A step that has been taken back since is left untold."""
    stored = fight.stored
    log = await bot.database.read(steps.log, stored.id, stored.posted_stamp, stored.head)
    with_board = await bot.database.read(steps.needing_a_board, stored.id, stored.posted_stamp)
    untold = with_board - {step.entry.undoes for step in log}
    return [story.public(step.entry.lines) for step in log if step.stamp in untold]
