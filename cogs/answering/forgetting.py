"""The button that confirms /forget."""

from bot.app.client import Interaction
from cogs.answering.reply import reply_to
from cogs.render.components import view_of
from rules import Offer, counted

FORGET = Offer("Yes, forget me", "forget")


async def forget_confirmed(interaction: Interaction) -> None:
    reply = reply_to(interaction)
    characters, fights = await interaction.client.referee.forget(interaction.user.id)
    saved = counted(characters, "saved character or NPC", "saved characters and NPCs")
    text = f"Done: {saved} deleted, and your id removed from {counted(fights, 'fight')}."
    if not characters and not fights:  # as after a double click, whose first answer this replaces
        text = "Done: I keep nothing of yours now."
    await reply.in_place(text, view=view_of(0, []))
