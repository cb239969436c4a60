"""Keeping a GM's console in one message. The message's own ids say that it is one, and where it stands."""

from bot.app.client import Interaction
from bot.service.referee import FightView
from cogs.answering.reply import reply_to
from cogs.answering.viewing import view_at_once
from cogs.render.components import PICKER, choices_of, component_ids, decode
from cogs.render.console import console_embeds, console_rows
from rules import BUTTON_IS_OVER, More, Offer, Refusal, Screen, escape

_MOVED_ON = "That was for a moment that is over, so nothing more was played."
_CLOSED = "The console closes with the fight. The final board has Undo."
_NO_LONGER = "You are no longer a GM of this fight."


def screen_of(interaction: Interaction) -> Screen | None:
    """Where the console stands, if the press or the form came from one, or from a menu that took its place."""
    message = interaction.message
    if message is None or not message.flags.ephemeral:
        return None
    for custom_id in reversed(component_ids(message)):  # the list to pick from knows more than Refresh, above it
        decoded = decode(custom_id.removeprefix(PICKER))
        if decoded and decoded[0].command == Screen.key:
            return Screen.from_values(decoded[0].values)
    return None


def way_back(interaction: Interaction) -> list[Offer]:
    """For a menu that takes a console's place."""
    screen = screen_of(interaction)
    return [screen.offer("Back", "menu")] if screen else []


async def draw(interaction: Interaction, fight: FightView, screen: Screen, news: str = "", above: str = "") -> None:
    """`news` and `above` are Markdown. Whoever has no console any more gets a way to the plain status instead."""
    reply = reply_to(interaction)
    if fight.view.has_console:
        console = fight.view.console(screen)
        await reply.in_place(above, embeds=console_embeds(console, news), view=console_rows(console, fight.as_of))
    else:
        why = _CLOSED if fight.view.is_gm else _NO_LONGER
        await reply.in_place(f"{news}\n{why}".strip(), view=choices_of(fight.as_of, [More().offer("More…", "menu")]))


async def draw_after_move(interaction: Interaction, screen: Screen, news: str) -> None:
    """With nobody picked, so that the next move can't fall on someone who was left ticked."""
    await draw(interaction, await view_at_once(interaction), Screen(page=screen.page), news)


async def draw_refusal(interaction: Interaction, screen: Screen, refusal: Refusal) -> None:
    fight = await view_at_once(interaction)
    text = escape(_MOVED_ON if str(refusal) == BUTTON_IS_OVER else str(refusal))
    if refusal.instead and fight.view.is_gm:
        await reply_to(interaction).in_place(text, view=choices_of(fight.as_of, refusal.instead, way_back(interaction)))
    else:
        await draw(interaction, fight, screen, f"⚠️ {text}")
