"""What a reminder says that its players have missed. It is public, so it has only what was told in public."""

from bot.app.client import Splitsecond
from bot.service.referee import Played
from bot.store import steps
from cogs.render import story
from cogs.render.recap import recap
from rules import Board, Entry

_MOST_STEPS = 40
_MOST_SEATS = 5  # whose last moves are looked up


async def what_they_missed(bot: Splitsecond, played: Played, board: Board) -> list[story.Told]:
    """It is told once for all of them, from the earliest of their last moves."""
    outcome, before = played.outcome, played.stamp - 1
    fight = (await bot.referee.view(played.place, None)).stored.id
    missed: list[tuple[list[Entry], bool]] = [
        await bot.database.read(steps.since_last_move, fight, seat, before, _MOST_STEPS, True)
        for seat in sorted(outcome.pinged)[:_MOST_SEATS]
    ]
    entries, is_all = max(missed, key=lambda since: len(since[0]), default=([], True))
    told = story.public(line for entry in entries for line in entry.lines)
    names = {name for prompt in board.prompts if outcome.pinged & set(prompt.seats) for name in prompt.names}
    text = recap(told, is_all, names, outcome.seats)
    return [(story.MARKDOWN, text)] if text else []
