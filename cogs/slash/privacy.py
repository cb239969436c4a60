"""/forget."""

from discord import app_commands

from bot.store import retention
from cogs.answering.reply import Interaction, reply_to
from cogs.render.components import view_of
from rules.model.text import counted
from rules.offer import Offer

FORGET = Offer("Yes, forget me", "forget")


@app_commands.command()
async def forget(interaction: Interaction) -> None:
    """Delete your saved characters, and remove your id from every fight"""
    await reply_to(interaction).private(
        "This deletes your saved characters, and removes your Discord id from every fight, past ones too. "
        "Your combatants stay in their fights, for the GM to move or hand on, and you stop being a GM. "
        "It can't be undone.",
        view=view_of(0, [FORGET]),
    )


async def forget_confirmed(interaction: Interaction) -> None:
    reply = reply_to(interaction)
    characters, fights = await interaction.client.database.write(retention.forget, interaction.user.id)
    text = f"Done: {counted(characters, 'character')} deleted, and your id removed from {counted(fights, 'fight')}."
    await reply.in_place(text, view=view_of(0, []))
