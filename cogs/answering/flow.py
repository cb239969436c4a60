"""The way in: every command, button and form that changes a fight comes through `submit`."""

from contextlib import suppress

from bot.app.client import DISCORD_FAILURES, Interaction
from bot.service.referee import Played, Press, UnknownBoard
from bot.store.database import Unavailable, Unconfirmed
from cogs.answering.console import draw_after_move, screen_of
from cogs.answering.missed import what_was_missed
from cogs.answering.reply import place_of, reply_to
from cogs.answering.viewing import view_at_once
from cogs.boards.announcer import get_announcer
from cogs.render import story
from cogs.render.components import view_of
from cogs.render.text import CONTENT
from rules import Command, Opening, escape


async def submit(interaction: Interaction, command: Command | Opening, press: Press | None = None) -> None:
    reply, place, referee = reply_to(interaction), place_of(interaction), interaction.client.referee
    announcer = get_announcer(interaction.client)
    async with referee.lock(place):
        try:
            played = await referee.play(place, interaction.user.id, command, press, reply.patience)
        except Unconfirmed:
            announcer.recover_later(place)
            raise
        except UnknownBoard as refusal:
            await reply.private(escape(str(refusal)))
            await announcer.replace_unknown(place, refusal.message)
            return
        outcome = played.outcome
        if outcome.board is None:
            await _answer_with_no_board(interaction, played)
            return
        if played.unposted_stamp:
            await announcer.find_lost_boards(place)
        # Anyone can read the options of a command that was answered in public.
        # A console takes the answer for itself, to be redrawn.
        in_public = outcome.is_public and not screen_of(interaction) and await reply.is_first()
        if not in_public:
            await _tell_privately(interaction, played, answering=True)
        problem = await announcer.announce(played, interaction if in_public else None)
    if problem:
        with suppress(*DISCORD_FAILURES):
            await reply.private(escape(f"The move is saved, but its board could not be posted. {problem}"))
        return
    announcer.warn_of_obstacles(played, interaction)
    if in_public:
        await _tell_privately(interaction, played, answering=False)
    if isinstance(command, Command) and command.shows_what_was_missed:
        await _tell_what_was_missed(interaction)


async def _answer_with_no_board(interaction: Interaction, played: Played) -> None:
    """A secret step, or dice that change nothing."""
    outcome = played.outcome
    if not outcome.is_public or screen_of(interaction):
        await _tell_privately(interaction, played, answering=True)
    if outcome.story:
        for content in story.messages(story.public(outcome.story), outcome.seats):
            await reply_to(interaction).public(content)


async def _tell_privately(interaction: Interaction, played: Played, answering: bool) -> None:
    """Tell the caller what the public wasn't told. Unless this is the answer itself, only if that is news."""
    private = played.outcome.private
    told = private.story if answering else private.news
    if screen := screen_of(interaction):
        with suppress(Unavailable, *DISCORD_FAILURES):  # or else the move is told as any other is
            await draw_after_move(interaction, screen, "\n".join(story.paragraphs(told, played.outcome.seats)))
            if any(kind == "note" for kind, _ in told):  # a console has no room for all of a secret note
                for content in story.messages(told, played.outcome.seats):
                    await reply_to(interaction).private(content)
            return
    if told or private.hidden_turn or answering:
        *earlier, text = story.messages([*told, ("prompt", private.hidden_turn)], played.outcome.seats)
        buttons = {"view": view_of(played.stamp, private.offers)} if private.offers else {}
        with suppress(*DISCORD_FAILURES):  # the move stands, and its board must still follow
            for content in earlier:
                await reply_to(interaction).private(content)
            await reply_to(interaction).private(text.strip() or "Done.", **buttons)


async def _tell_what_was_missed(interaction: Interaction) -> None:
    if missed := await what_was_missed(interaction, await view_at_once(interaction), CONTENT - 100):
        await reply_to(interaction).private(missed)


async def repost_board(interaction: Interaction) -> None:
    """Post the players' board again, as the answer if there is still time for that."""
    reply, place = reply_to(interaction), place_of(interaction)
    referee, announcer = interaction.client.referee, get_announcer(interaction.client)
    async with referee.lock(place):
        if (await referee.view(place, None)).stored.owes_board:
            await announcer.find_lost_boards(place, with_owed=True)
        in_time = await reply.is_first()
        if not in_time:
            await reply.private("Here it comes.")
        await announcer.repost(place, interaction if in_time else None)
