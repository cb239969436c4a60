"""/roll: dice, in a fight or outside one."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from bot.service.referee import NoFight
from cogs.answering.flow import submit
from cogs.answering.notes import keeping_note
from cogs.answering.reply import reply_to
from cogs.answering.slash import plays
from cogs.answering.viewing import view_at_once
from cogs.render import story
from rules import RollDice, Seats, clean, seat_mark


class Roll(commands.Cog):
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @plays("dice")
    async def roll(
        self, interaction: Interaction, dice: str, name: str = "", note: str = "", secret: bool | None = None
    ) -> None:
        await keeping_note(interaction, RollDice(dice, name, note, secret), _roll)


async def _roll(interaction: Interaction, command: RollDice) -> None:
    reply = reply_to(interaction)
    if await _concerns_a_fight(interaction, command.name):
        await submit(interaction, command)
        return
    roller, seats = clean(command.name, "A name", 100) or seat_mark(1), Seats({1: interaction.user.id})
    lines = command.outside_a_fight(roller, interaction.client.referee.dice)
    for content in story.messages(story.public(lines), seats):
        await (reply.private if command.secret else reply.public)(content)


async def _concerns_a_fight(interaction: Interaction, name: str) -> bool:
    """An onlooker's own dice don't, but nobody may roll in the name of a combatant that isn't theirs."""
    if interaction.guild_id is None:
        return False
    try:
        fight = await view_at_once(interaction)
    except NoFight:
        return False
    return (bool(name.strip()) or fight.view.seat in fight.stored.seats) and fight.stored.ended_at is None


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Roll())
