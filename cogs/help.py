"""/help: what the caller can do now, and the manual."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from bot.service.referee import FightView
from cogs.answering.flow import view_at_once
from cogs.answering.reply import reply_to
from cogs.answering.slash import completing
from cogs.render.components import view_of
from cogs.render.story import call_out
from cogs.render.topics import TOPICS
from rules import Refusal, System, all_systems, matching, one_of, system_page

_SECTIONS = ("stats", "moves", "rulings")
_EMBEDS_OF_A_MESSAGE = 6000  # characters


def _topic_names() -> list[str]:
    return [*TOPICS, *_SECTIONS, *all_systems()]


@completing
async def _topics(interaction: Interaction, typed: str) -> list[str]:
    return matching(_topic_names(), typed)


class Help(commands.Cog):
    @app_commands.command(name="help")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @app_commands.autocomplete(topic=_topics)
    async def help_(self, interaction: Interaction, topic: str = "") -> None:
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
            heading = topic.capitalize()
            here = system_page(fight.view.system).get(heading) if fight else None
            embeds = [discord.Embed(title=heading, description=TOPICS[topic])]
            if fight and here:
                embeds.append(discord.Embed(title=f"In {fight.view.system.title}", description=here))
            await reply.private(embeds=embeds)
        elif topic in all_systems():
            for embeds in _in_messages(_page(all_systems()[topic])):
                await reply.private(embeds=embeds)
        elif fight:
            await reply.private(embeds=_page(fight.view.system, topic.capitalize()))
        else:
            raise Refusal("There is no fight here, so choose a system as the topic.")


async def _help_now(interaction: Interaction, fight: FightView) -> None:
    view, menu = fight.view, fight.view.everything()
    now = [
        f"{call_out(prompt)} You: {prompt.hint}." if view.seat in prompt.seats else call_out(prompt)
        for prompt in view.board().prompts
    ]
    text = "\n".join(now or ["The fight has not begun. Players press **Join**, and the GM then presses **Begin**."])
    text += "\nThe lists below have all that you can do now. `/help topic:` has stats, rulings, play-by-post and more."
    components = view_of(fight.as_of, menu.buttons, menu.lists)
    await reply_to(interaction).private(text, embeds=_page(view.system, "", "Moves"), view=components)


def _page(system: System, *only: str) -> list[discord.Embed]:
    page = system_page(system)
    sections = {heading: text for heading, text in page.items() if heading in only} or page
    return [discord.Embed(title=heading or system.title, description=text) for heading, text in sections.items()]


def _in_messages(embeds: list[discord.Embed]) -> list[list[discord.Embed]]:
    messages: list[list[discord.Embed]] = [[]]
    for embed in embeds:
        if sum(map(len, messages[-1])) + len(embed) > _EMBEDS_OF_A_MESSAGE:
            messages.append([])
        messages[-1].append(embed)
    return messages


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Help())
