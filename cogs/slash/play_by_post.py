"""Keeping a slow fight moving: the pace, queued moves, absences, and /turns."""

import discord
from discord import app_commands

from bot.service.referee import FightView
from cogs.answering.flow import submit
from cogs.answering.options import Name, Words, Zone, person
from cogs.answering.reply import Interaction, place_of, reply_to
from cogs.render.story import call_out
from cogs.render.text import CONTENT, plain, when
from rules.commands import Away, Back, ClearQueue, Queue, SetPace
from rules.pace.waits import asks, seats_for
from rules.view.board import prompts, secret_prompt

queue = app_commands.Group(name="queue", description="Post a move ahead of your turn", guild_only=True)
_MOST_TURNS = 20


@app_commands.command()
async def pace(
    interaction: Interaction,
    deadline: str | None = None,
    remind: str | None = None,
    window: str | None = None,
    weekends: bool | None = None,
    timezone: Zone | None = None,
    blocks: bool | None = None,
) -> None:
    """GM: set deadlines, reminders and windows for answers, for play-by-post

    Args:
        deadline: The bot moves for a player after this long, such as 24h or 1d 12h; or off
        remind: Whoever is awaited is pinged once after this long; or off
        window: How long holders and targets have to answer a declaration; or off
        weekends: False stops the clock on Saturday and Sunday
        timezone: Where those weekends are; UTC unless given
        blocks: Players whose turns are next to each other may take them in any order
    """
    await submit(interaction, SetPace(deadline, remind, window, weekends, timezone, blocks))


@queue.command()
async def act(interaction: Interaction, name: Name = "", action: Words = "", note: str = "") -> None:
    """Privately set an act that plays when your turn comes

    Args:
        name: Who; your own combatant unless given
        action: One of this system's actions
        note: What happens, for the story
    """
    await submit(interaction, Queue("act", name, action, note))


@queue.command()
async def hold(interaction: Interaction, name: Name = "", until: int | None = None, note: str = "") -> None:
    """Privately set a hold that plays when your turn comes

    Args:
        name: Who; your own combatant unless given
        until: The number or quartile to wait for, in a system that has those
        note: What happens, for the story
    """
    await submit(interaction, Queue("hold", name, "" if until is None else str(until), note))


@queue.command()
async def clear(interaction: Interaction, name: Name = "") -> None:
    """Take back a queued move

    Args:
        name: Whose; all of yours unless given
    """
    await submit(interaction, ClearQueue(name))


@app_commands.command()
@app_commands.guild_only()
async def away(interaction: Interaction, until: str = "", standin: discord.User | None = None) -> None:
    """Let a stand-in, or the bot, move for you in this fight

    Args:
        until: A duration such as 3d, or a date as year-month-day; until /back unless given
        standin: Who moves, and is pinged, for you. With none, the bot holds or passes at once
    """
    await submit(interaction, Away(until, person(standin)))


@app_commands.command()
@app_commands.guild_only()
async def back(interaction: Interaction) -> None:
    """End your /away, and move for yourself again"""
    await submit(interaction, Back())


@app_commands.command()
@app_commands.guild_only()
async def turns(interaction: Interaction) -> None:
    """List every fight in this server that waits for you"""
    reply, guild = reply_to(interaction), place_of(interaction).guild
    count, waiting = await interaction.client.referee.awaiting(guild, interaction.user.id, _MOST_TURNS)
    lines = [_line(seen) for seen in waiting]
    while sum(len(line) + 1 for line in lines) > CONTENT - 50:
        lines.pop()
    more = [f"… and {count - len(lines)} more, due later."] if count > len(lines) else []
    await reply.private("\n".join([*lines, *more]) or "No fight in this server waits for you.")


def _line(seen: FightView) -> str:
    game = seen.game
    mine = prompts(game, [ask for ask in asks(game) if game.seat in seats_for(game, ask)])
    due = min((prompt.due for prompt in mine if prompt.due), default=None)
    parts = [f"- <#{seen.place.channel}>", game.fight.title and f"{plain(game.fight.title)}:", *map(call_out, mine)]
    return " ".join(filter(None, [*parts, plain(secret_prompt(game)), f"Due {when(due)}." if due else ""]))
