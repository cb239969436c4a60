"""Naming the permission that the bot lacks."""

from contextlib import suppress

import discord

from bot.app.client import DISCORD_FAILURES, Interaction, Splitsecond
from bot.store.fights import Place


def _lacking(permissions: discord.Permissions, channel: object) -> str:
    """The first that a board needs. Discord takes the later ones away with it, so they may not be at fault."""
    in_thread = isinstance(channel, discord.Thread)
    needed = {
        "View Channel": permissions.view_channel,
        "Send Messages in Threads": permissions.send_messages_in_threads or not in_thread,
        "Send Messages": permissions.send_messages or in_thread,
        "Embed Links": permissions.embed_links,
    }
    return next((name for name, granted in needed.items() if not granted), "")


def lacking_for(interaction: Interaction) -> str:
    return _lacking(interaction.app_permissions, interaction.channel)


def lacking_in(bot: Splitsecond, place: Place) -> str:
    """As far as the cache knows: it has no archived thread."""
    guild = bot.get_guild(place.guild)
    channel = guild and guild.get_channel_or_thread(place.channel)
    with suppress(discord.ClientException):  # a thread whose parent isn't cached
        return _lacking(channel.permissions_for(guild.me), channel) if guild and guild.me and channel else ""
    return ""


class Warnings:
    """An answer to an interaction needs no permission, so a table could play on and never learn what is missing."""

    def __init__(self, bot: Splitsecond) -> None:
        self._bot = bot
        self._given: dict[Place, tuple[str, bool]] = {}

    def give(self, place: Place, interaction: Interaction, has_clock: bool) -> None:
        """Tell the mover, whose interaction has had its answer, unless this channel has had the same warning."""
        lacking = lacking_for(interaction)
        if not lacking:
            self.reset(place)
        elif self._given.get(place) not in ((lacking, has_clock), (lacking, True)):
            self._given[place] = lacking, has_clock
            self._bot.spawn(self._send(interaction, lacking))

    def reset(self, place: Place) -> None:
        self._given.pop(place, None)

    async def _send(self, interaction: Interaction, lacking: str) -> None:
        with suppress(*DISCORD_FAILURES):
            await interaction.followup.send(
                f"The bot lacks the {lacking} permission here. Play goes on, but it can't post a reminder, a timeout "
                "or the board after a secret move, so any clock will pause. Ask a moderator to grant it.",
                ephemeral=True,
            )
