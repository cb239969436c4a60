"""/init: setting a fight up, and steering it."""

from typing import Literal

import discord
from discord import app_commands

from cogs.answering import joining
from cogs.answering.flow import submit
from cogs.answering.options import SYSTEMS, Master, Name, NewName, Options, Saved, Stats, person
from cogs.answering.reply import Interaction, place_of, reply_to
from cogs.answering.status import show_status
from cogs.boards.announcer import Announcer
from rules import commands
from rules.model import limits

init = app_commands.Group(name="init", description="Set up and steer this channel's fight", guild_only=True)


@init.command()
@app_commands.choices(system=SYSTEMS)
async def start(
    interaction: Interaction,
    system: str,
    title: str = "",
    rolls: Literal["auto", "manual"] = "auto",
    options: Options = "",
) -> None:
    """Open a fight in this channel, with you as its GM

    Args:
        system: The rules to play by
        title: Shown on the board
        rolls: auto: the bot rolls at once. manual: each player rolls, or types the table's dice
        options: The system's own options
    """
    await submit(interaction, commands.Start(system, title, rolls == "manual", options))


@init.command()
async def join(
    interaction: Interaction, name: Saved = "", stats: Stats = "", character: Saved = "", master: Master = ""
) -> None:
    """Join the fight with your own combatant. With no stats, uses a saved character or opens a form

    Args:
        name: Your combatant's name; yours unless given
        stats: Such as: rea 5 int 4
        character: One of your saved characters
        master: Who summoned this spirit or sprite
    """
    if stats.strip() and not character:
        await submit(interaction, commands.Join(name or interaction.user.display_name[: limits.NAME], stats, master))
    else:
        reply_to(interaction)
        await joining.join(interaction, character, name.strip(), master, stats)


@init.command()
async def add(
    interaction: Interaction,
    name: NewName,
    stats: Stats = "",
    count: int = 1,
    group: str = "",
    hidden: bool = False,
    player: discord.User | None = None,
    master: Master = "",
) -> None:
    """GM: add NPCs

    Args:
        name: Such as: Goon
        stats: Such as: rea 3 int 3. Players don't see an NPC's stats
        count: How many. 3 gives Goon 1 to Goon 3
        group: Combatants in one group share one roll
        hidden: Players see nothing of a hidden combatant
        player: Make it this player's combatant instead
        master: Who summoned this spirit or sprite
    """
    await submit(interaction, commands.Add(name, stats, count, group, hidden, person(player), master))


@init.command()
async def begin(interaction: Interaction, surprise: bool = False) -> None:
    """GM: start the first round

    Args:
        surprise: Play a surprise round first, in a system that has one
    """
    await submit(interaction, commands.Begin(surprise))


@init.command()
async def roll(interaction: Interaction, name: Name = "", faces: str = "", total: int | None = None) -> None:
    """Roll initiative, or type what the table's dice showed

    Args:
        name: Whose roll; all that you owe unless given
        faces: The table's dice in the order rolled, such as: 6 2 4
        total: Or the finished roll, bonus included
    """
    await submit(interaction, commands.RollInitiative(name, faces, total))


@init.command()
async def edit(
    interaction: Interaction,
    name: Name,
    stats: Stats = "",
    rename: str | None = None,
    player: discord.User | None = None,
    hidden: bool | None = None,
    out: bool | None = None,
    score: int | None = None,
    group: str | None = None,
) -> None:
    """Correct a combatant. Players can change their own stats and name

    Args:
        name: Whom to correct
        stats: Only the stats that change
        rename: A new name
        player: GM: hand it to this player, or to a GM to make it an NPC
        hidden: GM: hide or reveal it
        out: GM: rule it out, or back in
        score: GM: move its untaken turn to this number
        group: GM: move it to this group, or to none
    """
    await submit(interaction, commands.Edit(name, stats, rename, person(player), hidden, out, score, group))


@init.command()
async def remove(interaction: Interaction, name: Name) -> None:
    """Remove a combatant, a group or a timer from the fight

    Args:
        name: What to remove
    """
    await submit(interaction, commands.Remove(name))


@init.command()
async def skip(interaction: Interaction) -> None:
    """GM: move on. Rolls what is owed, declares nothing, closes a window or passes the turn"""
    await submit(interaction, commands.Skip())


@init.command()
async def undo(interaction: Interaction) -> None:
    """Take back the latest step: any for a GM, or your own if the bot rolled no dice in it"""
    await submit(interaction, commands.Undo())


@init.command()
async def status(interaction: Interaction, public: bool = False) -> None:
    """See the board, what you missed, and what you can do now

    Args:
        public: Post the players' board again, for everyone
    """
    if not public:
        await show_status(interaction)
        return
    reply, place = reply_to(interaction), place_of(interaction)
    async with interaction.client.referee.lock(place):
        if not (in_time := await reply.is_first()):
            await reply.private("Here it comes.")
        await Announcer.of(interaction.client).repost(place, interaction if in_time else None)


@init.command()
async def gm(interaction: Interaction, user: discord.User, remove: bool = False) -> None:
    """GM, or Manage Server: add or remove a GM

    Args:
        user: Who
        remove: Remove them instead
    """
    await submit(interaction, commands.SetGm(person(user) or 0, remove, interaction.permissions.manage_guild))


@init.command()
async def end(interaction: Interaction) -> None:
    """GM, or Manage Server: end the fight. It can still be exported"""
    await submit(interaction, commands.End(interaction.permissions.manage_guild))
