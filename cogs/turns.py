"""/turns: the fights that wait for the caller."""

from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from bot.service.referee import FightView
from cogs.answering.reply import place_of, reply_to
from cogs.render.story import call_out
from cogs.render.text import CONTENT, when
from rules import escape

_MOST_TURNS = 20


class Turns(commands.Cog):
    @app_commands.command()
    @app_commands.guild_only()
    async def turns(self, interaction: Interaction) -> None:
        """List every fight in this server that waits for you"""
        reply, guild = reply_to(interaction), place_of(interaction).guild
        count, waiting = await interaction.client.referee.awaiting(guild, interaction.user.id, _MOST_TURNS)
        lines = [_line(fight) for fight in waiting]
        while sum(len(line) + 1 for line in lines) > CONTENT - 50:
            lines.pop()
        more = [f"… and {count - len(lines)} more, due later."] if count > len(lines) else []
        await reply.private("\n".join([*lines, *more]) or "No fight in this server waits for you.")


def _line(fight: FightView) -> str:
    view = fight.view
    mine = view.own_prompts()
    due = min((prompt.due for prompt in mine if prompt.due), default=None)
    parts = [f"- <#{fight.place.channel}>", f"{escape(view.title)}:" if view.title else "", *map(call_out, mine)]
    return " ".join(filter(None, [*parts, escape(view.hidden_turn), f"Due {when(due)}." if due else ""]))


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Turns())
