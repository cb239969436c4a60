"""A person's own view of the fight: the board with all that they may see, what they missed, and what they can do."""

from bot.app.client import Interaction
from cogs.answering.console import draw
from cogs.answering.missed import what_was_missed
from cogs.answering.reply import reply_to
from cogs.answering.viewing import view_after_moves
from cogs.render.components import view_of
from cogs.render.embed import board_embed
from cogs.render.text import CONTENT
from rules import Screen, escape


async def show_status(interaction: Interaction, screen: Screen | None = None) -> None:
    """For a GM, that is the console. Of its `screen`, others have only the page."""
    fight, screen = await view_after_moves(interaction), screen or Screen()
    view = fight.view
    pace = f"Pace: {view.pace}." if view.pace else ""
    if view.has_console:
        missed = "" if screen.page else await what_was_missed(interaction, fight, CONTENT - 100)
        await draw(interaction, fight, screen, escape(pace), above=missed)
        return
    board, menu = view.board(screen.page), view.everything()
    closing = "\n".join(escape(line) for line in (view.hidden_turn, menu.text, pace) if line)
    missed = "" if screen.page else await what_was_missed(interaction, fight, CONTENT - len(closing) - 100)
    components = view_of(fight.as_of, [*menu.buttons, *board.page_buttons], menu.lists)
    await reply_to(interaction).in_place(f"{missed}\n\n{closing}".strip(), embed=board_embed(board), view=components)
