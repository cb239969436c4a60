"""A person's own view of the fight: the board with all that they may see, what they missed, and what they can do."""

from bot.app.client import Interaction
from cogs.answering.flow import view_after_moves
from cogs.answering.missed import what_was_missed
from cogs.answering.reply import reply_to
from cogs.render.components import view_of
from cogs.render.embed import board_embed
from cogs.render.text import CONTENT
from rules import escape


async def show_status(interaction: Interaction, page: int = 0) -> None:
    fight = await view_after_moves(interaction)
    view = fight.view
    board, menu = view.board(page), view.everything()
    pace = f"Pace: {view.pace}." if view.pace else ""
    closing = "\n".join(escape(line) for line in (view.hidden_turn, menu.text, pace) if line)
    missed = "" if page else await what_was_missed(interaction, fight, CONTENT - len(closing) - 100)
    components = view_of(fight.as_of, [*menu.buttons, *board.page_buttons], menu.lists)
    await reply_to(interaction).in_place(f"{missed}\n\n{closing}".strip(), embed=board_embed(board), view=components)
