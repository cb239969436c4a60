"""What someone has missed since her last move."""

from bot.app.client import Interaction
from bot.service.referee import FightView
from bot.store import steps
from cogs.render import story
from cogs.render.text import CONTENT
from rules import clipped

_MOST_STEPS = 40
_OF_A_NOTE = 300  # characters, so that one long post doesn't crowd out what happened
_MOST_CHARACTERS = 4 * CONTENT


async def what_was_missed(interaction: Interaction, fight: FightView, room: int) -> str:
    """As Markdown of at most about `room` characters, with the latest part if it doesn't all fit."""
    view, stored = fight.view, fight.stored
    if view.seat not in stored.seats:
        return ""
    log, is_all = await interaction.client.database.read(
        steps.since_last_move, stored.id, [view.seat], stored.head, _MOST_STEPS
    )
    heard = view.hears(line for step in log for line in step.entry.lines)
    events = (line for line in heard if line[0] not in ("post", "reminder"))
    told = [(kind, clipped(text, _OF_A_NOTE) if kind == "note" else text) for kind, text in events]
    # Setting a line costs far more than measuring it, so only the latest are set. A long run of them is shortened.
    latest = told[_first_that_fits([text for _, text in told], _MOST_CHARACTERS) :]
    paragraphs = story.paragraphs(latest, view.seats)
    parts = paragraphs[_first_that_fits(paragraphs, room) :]
    cut = not is_all or len(latest) < len(told) or len(parts) < len(paragraphs)
    heading = "__The latest since your last move__ (`/init export` has it all)" if cut else "__Since your last move__"
    return "\n".join([heading, *parts]) if parts else ""


def _first_that_fits(texts: list[str], room: int) -> int:
    """The index from which the rest of the texts fit in `room` characters, each on a line of its own."""
    for index in reversed(range(len(texts))):
        room -= len(texts[index]) + 1
        if room < 0:
            return index + 1
    return 0
