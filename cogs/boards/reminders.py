"""What a reminder says that its players have missed. It is public, so it has only what was told in public."""

from bot.app.client import Splitsecond
from bot.service.referee import Played
from bot.store import steps
from cogs.render import story
from cogs.render.recap import recap
from rules import Board, Step

_MOST_STEPS = 40


async def what_they_missed(bot: Splitsecond, played: Played, board: Board) -> list[story.Told]:
    """It is told once for all of them, from the earliest of their last moves."""
    outcome, before = played.outcome, played.stamp - 1
    fight = (await bot.referee.view(played.place, None)).stored.id
    log, is_all = await bot.database.read(steps.since_last_move, fight, outcome.pinged, before, _MOST_STEPS, True)
    told = story.public(line for step in _still_standing(log) for line in step.entry.lines)
    names = {name for prompt in board.prompts if outcome.pinged & set(prompt.seats) for name in prompt.names}
    text = recap(told, is_all, names, outcome.seats)
    return [(story.MARKDOWN, text)] if text else []


def _still_standing(log: list[Step]) -> list[Step]:
    """Without the steps that were taken back, and without the undos that took back those."""
    undone = {step.entry.undoes for step in log} & {step.stamp for step in log}
    return [step for step in log if step.stamp not in undone and step.entry.undoes not in undone]
