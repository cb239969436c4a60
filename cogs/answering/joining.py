"""Joining with as few presses as possible: a saved character, a choice of them, or the form."""

from bot.app.client import Interaction
from bot.service import characters
from bot.service.referee import Press
from bot.store.characters import all_of
from cogs.answering.flow import submit, view_at_once
from cogs.answering.forms import open_form
from cogs.answering.reply import reply_to
from cogs.render.components import view_of
from rules.offer import Offer

FORM = Offer("Someone new", "join", how="form")


async def join(
    interaction: Interaction,
    character: str = "",
    name: str = "",
    master: str = "",
    stats: str = "",
    press: Press | None = None,
) -> None:
    reply = reply_to(interaction)
    fight = await view_at_once(interaction)
    game = fight.game
    saved = await interaction.client.database.read(all_of, interaction.user.id)
    taken = {who.name.casefold() for who in game.fight.combatants if game.sees(who)}
    wanted = " ".join(name.split()).casefold()
    # A form keeps the master, and a spirit is seldom a saved character.
    fitting = [one for one in saved if one.system == game.id and (one.key == wanted or not (name or master))]
    usable = [one for one in fitting if one.key not in taken]
    if character or (usable and len(fitting) == 1):
        chosen = characters.named(saved, character) if character else usable[0]
        await submit(interaction, characters.joining(game, chosen, name if character else "", stats, master), press)
    elif usable:
        choices = {"Your characters": [Offer(one.name, "join", one.name) for one in usable]}
        await reply.private("Who joins the fight?", view=view_of(fight.as_of, [FORM], choices))
    else:
        await open_form(interaction, fight, FORM._replace(name=master.replace("|", "")[:40]), name)
