"""Opening a form, and reading one that was sent."""

from typing import Any

from bot.app.client import Interaction
from bot.service.referee import FightView
from cogs.answering.reply import reply_to
from cogs.render.components import modal_of
from rules.model.refusal import Refusal
from rules.offer import Offer
from rules.view.forms import form_for


async def open_form(interaction: Interaction, fight: FightView, offer: Offer, name: str = "") -> None:
    form = form_for(fight.game, offer, name, interaction.user.display_name)
    if not await reply_to(interaction).is_first():
        raise Refusal("The bot was too slow to open the form. Try again.")
    await interaction.response.send_modal(modal_of(form, offer, fight.as_of))


def filled_in(data: Any) -> dict[str, str]:
    boxes = (box for row in data["components"] for box in row.get("components") or [row["component"]])
    return {box["custom_id"]: box.get("value") or "" for box in boxes}
