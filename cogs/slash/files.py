"""/init export and /init load."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

import discord
from discord import app_commands

from bot.app.client import DISCORD_FAILURES
from bot.files.uploads import read_upload
from bot.service import quotas
from bot.store import steps
from cogs.answering.flow import look, submit
from cogs.answering.reply import Interaction, reply_to
from rules.export import MOST_STEPS, export_json
from rules.model.refusal import Refusal
from rules.system import AnySystem
from rules.view.transcript import Step, transcript

_PATIENCE = 30  # seconds


@asynccontextmanager
async def heavy_work(interaction: Interaction) -> AsyncIterator[None]:
    """One user's files are handled one at a time, so that they can't starve everyone else."""
    reply_to(interaction)
    async with interaction.client.file_lock(interaction.user.id):
        yield


async def download(file: discord.Attachment) -> bytes:
    if file.size > quotas.UPLOAD:
        raise Refusal(
            f"That file is over the limit of {quotas.UPLOAD // quotas.MIB} MiB. "
            "Save it again without pictures, or with only the rows that are needed."
        )
    try:
        return await file.read()
    except DISCORD_FAILURES:
        raise Refusal("Discord didn't hand over that file. Upload it again.") from None


@app_commands.command()
async def load(interaction: Interaction, file: discord.Attachment) -> None:
    """GM: load a roster or a deck (CSV), or an exported fight (JSON) into a channel with none

    Args:
        file: A roster has a header row with name, the stats, and optionally count, group and hidden
    """
    async with heavy_work(interaction):
        await submit(interaction, await asyncio.to_thread(read_upload, await download(file)))


@app_commands.command()
async def export(
    interaction: Interaction, format: Literal["markdown", "json"] = "markdown", public: bool = False, earlier: int = 0
) -> None:
    """Get the fight as a file, privately

    Args:
        format: markdown: the story. json: the board, and for a GM all that /init load needs
        public: Leave out the secrets, so that you can share the file
        earlier: An earlier fight in this channel: 1 is the one before this
    """
    async with heavy_work(interaction):
        seen = await look(interaction, min(max(earlier, 0), 10**6))
        game = seen.game.in_public() if public else seen.game
        log = []
        if format == "markdown" or game.is_gm:
            log = await interaction.client.database.read(
                steps.log, seen.stored.id, 0, seen.stored.head, patience=_PATIENCE
            )
        limit = min(quotas.UPLOAD, interaction.filesize_limit)
        data, kept = await asyncio.to_thread(_write, game, log[-MOST_STEPS:], format, limit)
        secrets = " As a GM's copy, it shows the secrets; `public:True` leaves them out." if game.is_gm else ""
        cut = f" To fit in a file, it has only the latest {kept} steps of the log." if kept < len(log) else ""
        file = discord.File(io.BytesIO(data), "fight.md" if format == "markdown" else "fight.json")
        await reply_to(interaction).private(f"Here is the fight.{secrets}{cut}", file=file)


def _write(game: AnySystem, log: list[Step], format: str, limit: int) -> tuple[bytes, int]:
    while True:
        data = transcript(game, log).encode() if format == "markdown" else export_json(game, log)
        if len(data) <= limit or not log:
            return data, len(log)
        log = log[len(log) // 4 + 1 :]
