"""What a reminder says that its players have missed. It is public, so it has only what was told in public."""

from bot.app.client import Splitsecond
from bot.service.referee import Played
from bot.store import steps
from cogs.render import story
from cogs.render.recap import recap

_MOST_STEPS = 40
_MOST_RECAPS = 3
_ROOM = 900  # characters, for all of them
_TOO_MANY = "-# **More…** shows each of you what you missed."


async def recaps(bot: Splitsecond, played: Played) -> list[story.Told]:
    outcome = played.outcome
    if len(outcome.pinged) > _MOST_RECAPS:
        return [(story.MARKDOWN, _TOO_MANY)]
    fight, found = (await bot.referee.view(played.place, None)).stored.id, []
    for seat in sorted(outcome.pinged):
        entries, is_all = await bot.database.read(
            steps.since_last_move, fight, seat, played.stamp - 1, _MOST_STEPS, True
        )
        told = story.public(line for entry in entries for line in entry.lines)
        if text := recap(told, is_all, seat, outcome.seats, _ROOM // len(outcome.pinged)):
            found.append((story.MARKDOWN, text))
    return found
