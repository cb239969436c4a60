"""Joining with as few presses as possible: a saved character, a choice of them, or the form."""

from bot.app.client import Interaction
from bot.service import characters
from bot.service.referee import Press
from bot.store.characters import all_of
from cogs.answering.flow import submit
from cogs.answering.forms import open_form
from cogs.answering.reply import reply_to
from cogs.answering.viewing import view_at_once
from cogs.render.components import view_of
from rules import Join, Offer, limits, name_key

SAVED_CHARACTER = "character"  # the key of an offer whose value stands for one


async def join(interaction: Interaction, asked: Join, character: str = "", press: Press | None = None) -> None:
    reply = reply_to(interaction)
    if asked.stats.strip() and not character:
        await submit(interaction, Join(asked.name or own_name(interaction), asked.stats, asked.master, asked.macros))
        return
    fight = await view_at_once(interaction)
    view = fight.view
    saved = await interaction.client.database.read(all_of, interaction.user.id)
    if character:
        await submit(interaction, characters.joining(view.system, characters.named(saved, character), asked), press)
        return
    fitting = [one for one in saved if characters.can_join(view.system, one)]
    if asked.name or asked.master:  # a spirit is seldom a saved character, so it has to be asked for by name
        fitting = [one for one in fitting if name_key(one.name) == name_key(asked.name)]
    taken = set(map(name_key, view.names))
    usable = [one for one in fitting if name_key(one.name) not in taken]
    if usable and len(fitting) == 1 and (asked.name or not view.has_combatant):
        await submit(
            interaction,
            characters.joining(view.system, usable[0], Join(master=asked.master, macros=asked.macros)),
            press,
        )
    elif usable:
        choices = {"Your characters": [Offer(one.name, SAVED_CHARACTER, (one.name,)) for one in usable]}
        someone_new = Join().offer("Someone new", "form")
        await reply.private("Who joins the fight?", view=view_of(fight.as_of, [someone_new], choices))
    else:
        await open_join_form(interaction, asked)


async def open_join_form(interaction: Interaction, asked: Join) -> None:
    fight = await view_at_once(interaction)
    name = asked.name or ("" if fight.view.has_combatant else own_name(interaction))
    await open_form(
        interaction, fight, Join(name[: limits.NAME], master=asked.master[: limits.NAME], macros=asked.macros)
    )


def own_name(interaction: Interaction) -> str:
    return interaction.user.display_name[: limits.NAME]
