"""The final board's own buttons."""

from bot.app.client import Interaction
from bot.service.referee import Press
from bot.service.sequels import require_final_board
from cogs.answering import files
from cogs.answering.flow import submit
from cogs.answering.reply import reply_to
from cogs.answering.viewing import view_at_once
from rules import EXPORT, NEXT_FIGHT, REST_FIRST, NextFight, Offer

FINAL_BUTTONS = (NEXT_FIGHT.command, REST_FIRST.command, EXPORT.command)


async def take_up_final_offer(interaction: Interaction, offer: Offer, press: Press) -> None:
    if offer.command != EXPORT.command:
        await submit(interaction, NextFight(rest=offer.command == REST_FIRST.command), press)
        return
    reply_to(interaction)
    require_final_board((await view_at_once(interaction)).stored, press)
    await files.export(interaction, "markdown", public=False, earlier=0)
