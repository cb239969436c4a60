"""The moves of a turn, timers and dice."""

from discord import app_commands

from bot.service.referee import NoFight
from cogs.answering.flow import peek, submit
from cogs.answering.options import Name, Target, Words
from cogs.answering.reply import Interaction, reply_to
from cogs.render import story
from rules.call import Seats
from rules.commands import Move, RollDice, SetTimer
from rules.model.text import clean, seat_mark
from rules.moves.rolls import roll_text


@app_commands.command()
@app_commands.guild_only()
async def act(interaction: Interaction, name: Name = "", action: Words = "", note: str = "") -> None:
    """Take your turn, which ends it, or take another action

    Args:
        name: Who; your own combatant unless given
        action: One of this system's actions
        note: What happens, for the story
    """
    await submit(interaction, Move("act", name, action, note))


@app_commands.command()
@app_commands.guild_only()
async def hold(interaction: Interaction, name: Name = "", until: int | None = None, note: str = "") -> None:
    """Keep your turn for later

    Args:
        name: Who; your own combatant unless given
        until: The number or quartile to wait for, in a system that has those
        note: What happens, for the story
    """
    await submit(interaction, Move("hold", name, "" if until is None else str(until), note))


@app_commands.command()
@app_commands.guild_only()
async def interrupt(interaction: Interaction, name: Name = "", action: Words = "", note: str = "") -> None:
    """Move out of turn: jump in with a held turn, defend, cancel or pass

    Args:
        name: Who; your own combatant unless given
        action: What to do; a holder jumps in unless given
        note: What happens, for the story
    """
    await submit(interaction, Move("interrupt", name, action, note))


@app_commands.command()
@app_commands.guild_only()
async def edge(interaction: Interaction, use: Words, name: Name = "", faces: str = "") -> None:
    """Use Edge

    Args:
        use: What for
        name: Who; your own combatant unless given
        faces: The table's dice, for a test
    """
    await submit(interaction, Move("edge", name, use, faces=faces))


@app_commands.command()
@app_commands.guild_only()
async def declare(
    interaction: Interaction, name: Name = "", action: Words = "", target: Target = "", note: str = ""
) -> None:
    """Declare your plan for the round, or announce what you are about to do

    Args:
        name: Who; your own combatant unless given
        action: What you will do. A plan is a list with commas
        target: Whom it is aimed at. Their player is asked to defend
        note: What happens, for the story
    """
    await submit(interaction, Move("declare", name, action, note, target))


@app_commands.command()
@app_commands.guild_only()
async def timer(
    interaction: Interaction, label: str, ticks: int = 1, at: int | None = None, hidden: bool = False
) -> None:
    """Set a timed item, such as a grenade, on your turn or as the GM

    Args:
        label: What it is
        ticks: When it goes off; 1 unless given. In most systems a tick is a round
        at: GM: its score, in a system that counts down
        hidden: Players see nothing of a hidden timer
    """
    await submit(interaction, SetTimer(label, ticks, at, hidden))


@app_commands.command()
async def roll(interaction: Interaction, dice: str, name: Name = "", note: str = "", secret: bool = False) -> None:
    """Roll dice

    Args:
        dice: Such as 2d6+3, 4d6kh3 or 3d6!. A bare number is a pool of d6, and 12! explodes
        name: Whose roll it is
        note: What it is for
        secret: Only you see it, and the GM in the log. Otherwise all do, even for an NPC
    """
    command, reply = RollDice(dice, name, note, secret), reply_to(interaction)
    if await _concerns_a_fight(interaction, name):
        await submit(interaction, command)
        return
    seats = Seats({1: interaction.user.id})
    lines = roll_text(command, clean(name, "A name", 100) or seat_mark(1), interaction.client.referee.dice)
    for content in story.messages(story.public(lines), [], (), seats):
        await (reply.private if secret else reply.public)(content)


async def _concerns_a_fight(interaction: Interaction, name: str) -> bool:
    """An onlooker's own dice don't, but nobody may roll in the name of a combatant that isn't theirs."""
    if interaction.guild_id is None:
        return False
    try:
        seen = await peek(interaction)
    except NoFight:
        return False
    return (bool(name.strip()) or seen.game.seat in seen.stored.seats) and seen.stored.ended_at is None
