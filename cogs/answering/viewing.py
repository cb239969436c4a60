"""Reading the channel's fight for the sender of an interaction."""

from bot.app.client import Interaction
from bot.service.referee import FightView
from cogs.answering.reply import place_of, reply_to


async def view_after_moves(interaction: Interaction, earlier: int = 0) -> FightView:
    """The channel's fight as the caller may see it, once any move under way has its board."""
    reply_to(interaction)
    place, referee = place_of(interaction), interaction.client.referee
    async with referee.lock(place):
        return await referee.view(place, interaction.user.id, earlier)


async def view_at_once(interaction: Interaction) -> FightView:
    """The fight as the caller may see it, with no wait for a move. Forms and autocomplete can't be deferred."""
    return await interaction.client.referee.view(place_of(interaction), interaction.user.id)
