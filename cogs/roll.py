"""/roll: dice, in a fight or outside one."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from bot.service.referee import FightView, NoFight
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
    fight = await _fight_under_way(interaction)
    # An onlooker's own dice are no part of the fight, but nobody may roll in the name of another's combatant.
    if fight and (command.name.strip() or fight.view.seat in fight.stored.seats):
        await submit(interaction, command)
        return
    roller, seats = clean(command.name, "A name", 100) or seat_mark(1), Seats({1: interaction.user.id})
    pools = fight is None or fight.view.system.attack.rolls_pools
    lines = command.outside_a_fight(roller, interaction.client.referee.dice, pools)
    for content in story.messages(story.public(lines), seats):
        await (reply.private if command.secret else reply.public)(content)


async def _fight_under_way(interaction: Interaction) -> FightView | None:
    if interaction.guild_id is None:
        return None
    try:
        fight = await view_at_once(interaction)
    except NoFight:
        return None
    return fight if fight.stored.ended_at is None else None


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Roll())
