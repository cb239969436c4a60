"""The pages of /help. Each has a list of the others, which takes its place when one is picked."""

from contextlib import suppress

import discord

from bot.app.client import Interaction
from bot.service.referee import FightView
from cogs.answering.reply import reply_to
from cogs.answering.viewing import view_at_once
from cogs.render.components import Rows, view_of
from cogs.render.story import NOBODY_AWAITED, call_out
from cogs.render.text import EMBEDS
from cogs.render.topics import FIRST_TOPIC, TITLES, TOPICS
from rules import More, Offer, Refusal, System, all_systems, one_of, system_page

HELP = "help"  # the key of an offer whose value is a topic
_SECTIONS = {"moves": "how it plays", "stats": "stats", "rulings": "rulings"}  # of the channel's system


def topic_names() -> list[str]:
    return [*TOPICS, *_SECTIONS, *all_systems()]


async def show_help(interaction: Interaction, topic: str = "") -> None:
    reply, fight = reply_to(interaction), None
    with suppress(Refusal):
        fight = await view_at_once(interaction)
    topic = one_of(topic, topic_names(), "a topic")
    now = _whats_awaited(fight) if fight and topic == FIRST_TOPIC else ""
    first, *others = _in_messages(_page(topic, fight.view.system if fight else None))
    await reply.in_place(now, embeds=first, view=_other_pages(fight))
    for embeds in others:
        await reply.private(embeds=embeds)


def _whats_awaited(fight: FightView) -> str:
    view, board = fight.view, fight.view.board()
    if board.phase == "setup":
        return NOBODY_AWAITED["setup"]
    return "\n".join(
        f"{call_out(prompt)} You: {prompt.hint}." if view.seat in prompt.seats else call_out(prompt)
        for prompt in board.prompts
    )


def _page(topic: str, system: System | None) -> list[discord.Embed]:
    if topic in TOPICS:
        embeds = [discord.Embed(title=TITLES[topic], description=TOPICS[topic])]
        if system and (here := system_page(system).get(topic.capitalize())):
            embeds.append(discord.Embed(title=f"In {system.title}", description=here))
        return embeds
    if topic in all_systems():
        return _sections_of(all_systems()[topic])
    if system is None:
        raise Refusal("There is no fight here, so choose a system as the topic.")
    return _sections_of(system, "", "Moves") if topic == "moves" else _sections_of(system, topic.capitalize())


def _sections_of(system: System, *only: str) -> list[discord.Embed]:
    page = system_page(system)
    sections = {heading: text for heading, text in page.items() if heading in only} or page
    return [discord.Embed(title=heading or system.title, description=text) for heading, text in sections.items()]


def _other_pages(fight: FightView | None) -> Rows:
    general = [_link(title, topic) for topic, title in TITLES.items()]
    if fight is None:
        systems = [_link(system.title, system.id) for system in all_systems().values()]
        return view_of(0, [], {"Read more": general, "The rules of a system": systems})
    rules = [_link(f"{fight.view.system.title}: {title}", topic) for topic, title in _SECTIONS.items()]
    return view_of(fight.as_of, [More().offer("What can I do now?", "menu")], {"The rules, and more": rules + general})


def _link(label: str, topic: str) -> Offer:
    return Offer(label, HELP, (topic,), "menu")


def _in_messages(embeds: list[discord.Embed]) -> list[list[discord.Embed]]:
    messages: list[list[discord.Embed]] = [[]]
    for embed in embeds:
        if sum(map(len, messages[-1])) + len(embed) > EMBEDS:
            messages.append([])
        messages[-1].append(embed)
    return messages
