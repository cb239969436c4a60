"""A person's own view of the fight: the board with all that they may see, what they missed, and what they can do."""

from bot.app.client import Interaction
from bot.service.referee import FightView
from bot.store import steps
from cogs.answering.flow import view_after_moves
from cogs.answering.reply import reply_to
from cogs.render import story
from cogs.render.components import view_of
from cogs.render.embed import board_embed
from cogs.render.text import CONTENT, plain
from rules.offer import Offer
from rules.pace.settings import describe_pace
from rules.state import Pace
from rules.view.board import Board, build_board, secret_prompt
from rules.view.menus import everything

_MISSED_STEPS = 40
_MISSED_CHARACTERS = 4 * CONTENT


async def show_status(interaction: Interaction, page: int = 0) -> None:
    fight = await view_after_moves(interaction)
    game = fight.game
    board, menu = build_board(game, page), everything(game)
    pace = f"Pace: {describe_pace(game.fight.pace)}." if game.fight.pace != Pace() else ""
    closing = "\n".join(filter(None, map(plain, (secret_prompt(game), menu.text, pace))))
    missed = "" if page else await _missed(interaction, fight, CONTENT - len(closing) - 100)
    view = view_of(fight.as_of, [*menu.buttons, *_page_buttons(board)], menu.lists)
    text = f"{missed}\n\n{closing}".strip()
    await reply_to(interaction).in_place(text, embed=board_embed(board), view=view)


def _page_buttons(board: Board) -> list[Offer]:
    pages = {"Previous page": board.page - 1, "Next page": board.page + 1}
    return [Offer(label, "more", str(page), "menu") for label, page in pages.items() if 0 <= page < board.pages]


async def _missed(interaction: Interaction, fight: FightView, room: int) -> str:
    game = fight.game
    if game.seat not in fight.stored.seats:
        return ""
    stored = fight.stored
    entries, is_all = await interaction.client.database.read(
        steps.since_last_move, stored.id, game.seat, stored.head, _MISSED_STEPS
    )
    told = game.hears(line for entry in entries for line in entry.lines)
    # Setting a line costs far more than measuring it, so only the latest are set. A long run of them is shortened.
    latest = told[_first_that_fits([text for _, text in told], _MISSED_CHARACTERS) :]
    paragraphs = story.paragraphs(latest, game.call.seats)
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
