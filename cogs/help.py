"""/help: what the caller can do now, and the manual."""

from contextlib import suppress
from typing import Annotated

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from bot.service.referee import FightView
from cogs.answering.flow import view_at_once
from cogs.answering.options import Completed
from cogs.answering.reply import reply_to
from cogs.render.components import view_of
from cogs.render.story import call_out
from cogs.render.topics import TOPICS
from rules.model.refusal import Refusal
from rules.model.text import one_of
from rules.registry import all_systems
from rules.system import AnySystem
from rules.view.board import build_board
from rules.view.completion import matching
from rules.view.help import system_page
from rules.view.menus import everything

_SECTIONS = ("stats", "moves", "rulings")


def _topic_names() -> list[str]:
    return [*TOPICS, *_SECTIONS, *all_systems()]


async def _topics(interaction: Interaction, typed: str) -> list[str]:
    return matching(_topic_names(), typed)


class Help(commands.Cog):
    @app_commands.command(name="help")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def help_(self, interaction: Interaction, topic: Annotated[str, Completed(_topics)] = "") -> None:
        """See what you can do now, and how this channel's system plays

        Args:
            topic: A system, or something else to read about
        """
        reply, fight = reply_to(interaction), None
        with suppress(Refusal):
            fight = await view_at_once(interaction)
        if fight and not topic.strip() and fight.stored.ended_at is None:
            await _help_now(interaction, fight)
            return
        topic = one_of(topic, _topic_names(), "a topic")
        if topic in TOPICS:
            await reply.private(embed=discord.Embed(title=topic.capitalize(), description=TOPICS[topic]))
        elif topic in all_systems():
            await reply.private(embeds=_page(all_systems()[topic]))
        elif fight:
            await reply.private(embeds=_page(type(fight.game), topic.capitalize()))
        else:
            raise Refusal("There is no fight here, so choose a system as the topic.")


async def _help_now(interaction: Interaction, fight: FightView) -> None:
    game, menu = fight.game, everything(fight.game)
    now = [
        f"{call_out(prompt)}{f' You: {prompt.hint}.' * (game.seat in prompt.seats)}"
        for prompt in build_board(game).prompts
    ]
    text = "\n".join(now or ["The fight has not begun. Players press **Join**, and the GM then presses **Begin**."])
    text += "\nThe lists below have all that you can do now. `/help topic:` has stats, rulings, play-by-post and more."
    view = view_of(fight.as_of, menu.buttons, menu.lists)
    await reply_to(interaction).private(text, embeds=_page(type(game), "", "Moves"), view=view)


def _page(system: type[AnySystem], *only: str) -> list[discord.Embed]:
    page = system_page(system)
    sections = {heading: text for heading, text in page.items() if heading in only} or page
    return [discord.Embed(title=heading or system.title, description=text) for heading, text in sections.items()]


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Help())
