"""Answering an interaction: exactly once, within Discord's three seconds, however long the work takes."""

import asyncio
import time
from contextlib import suppress
from typing import Any

import discord

from bot.app.client import DISCORD_FAILURES, Interaction
from bot.store.database import PATIENCE
from bot.store.fights import Place
from cogs.render.components import view_from
from cogs.render.text import CONTENT, fit
from rules import Refusal

DEFER_AFTER = 2.1  # seconds. Deferring is left this late because a deferred answer's pings notify nobody.
_LEAST_PATIENCE = 0.3
_ALREADY_ANSWERED = 40060


class Reply:
    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._response = interaction.response
        self._arrived = time.monotonic()
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._start_deferring)
        self._deferring: asyncio.Task[bool] | None = None
        self._followed_up = False

    @property
    def patience(self) -> float:
        """How long the database may take, if a refusal is still to come in time."""
        if self._deferring:  # it queued behind slow moves, and the three seconds are already met
            return PATIENCE
        return max(_LEAST_PATIENCE, PATIENCE - (time.monotonic() - self._arrived))

    async def defer(self) -> bool:
        """Promise a private answer later. Returns whether Discord took the promise."""
        return await self._start_deferring()

    def _start_deferring(self) -> asyncio.Task[bool]:
        self._timer.cancel()
        self._deferring = self._deferring or asyncio.create_task(self._send_deferral())
        return self._deferring

    async def _send_deferral(self) -> bool:
        try:
            await self._response.defer(ephemeral=True, thinking=True)
        except DISCORD_FAILURES:
            return False
        return True

    async def is_first(self) -> bool:
        """Whether the interaction's own answer is still free. Call this just before using it."""
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        return not self._deferring and not self._response.is_done()

    async def private(self, markdown: str = "", **parts: Any) -> None:
        content = fit(markdown, CONTENT)
        if "file" in parts and await self.is_first():
            await self.defer()  # an answer counts only once all of it has arrived, and an upload can take seconds
        if await self.is_first():
            try:
                await self._response.send_message(content, ephemeral=True, **parts)
                return
            except discord.HTTPException as error:
                if error.code != _ALREADY_ANSWERED:
                    raise
        # After a 40060, Discord has taken an answer that discord.py doesn't know of, such as the board.
        await self._interaction.followup.send(content, ephemeral=True, **parts)
        self._followed_up = True

    async def public(self, markdown: str) -> None:
        if await self.is_first():
            await self._response.send_message(markdown)
        else:
            if self._deferring and not self._followed_up:
                await self.private("Done.")  # a deferred answer is private
            await self._interaction.followup.send(markdown)

    async def form(self, modal: discord.ui.Modal) -> None:
        if not await self.is_first():
            raise Refusal("The bot was too slow to open the form. Try again.")
        await self._response.send_modal(modal)

    async def in_place(self, markdown: str, **parts: Any) -> None:
        """Replace the private message that was pressed; for any other, answer privately."""
        pressed = self._interaction.message
        if pressed and pressed.flags.ephemeral and await self.is_first():
            if "embed" not in parts:
                parts.setdefault("embeds", [])
            await self._response.edit_message(content=fit(markdown, CONTENT), **parts)
        else:
            await self.private(markdown, **parts)

    async def reset_list(self) -> None:
        """After a pick from a list, draw its message again. Until then, Discord ignores a pick of the same entry."""
        message = self._interaction.message
        was_picked = "values" in (self._interaction.data or {})
        was_replaced = self._response.type is discord.InteractionResponseType.message_update
        if message and was_picked and not was_replaced:
            view = view_from(message, drawing=self._interaction.id)
            with suppress(*DISCORD_FAILURES):  # the pick has had its answer
                await self._interaction.followup.edit_message(message.id, view=view)


def reply_to(interaction: Interaction) -> Reply:
    """Starts the clock on the answer, the first time that it is called."""
    if "reply" not in interaction.extras:
        interaction.extras["reply"] = Reply(interaction)
    reply: Reply = interaction.extras["reply"]
    return reply


def place_of(interaction: Interaction) -> Place:
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refusal("Fights are played in a server's channels. Here, /roll, /character, /help and /forget work.")
    return Place(interaction.guild_id, interaction.channel_id)
