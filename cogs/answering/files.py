"""Taking the files that people upload, and giving them a fight as a file."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.app.client import DISCORD_FAILURES, Interaction
from bot.files.uploads import read_upload
from bot.service import quotas
from bot.store import steps
from cogs.answering.flow import submit, view_after_moves
from cogs.answering.reply import reply_to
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


async def load(interaction: Interaction, file: discord.Attachment) -> None:
    async with heavy_work(interaction):
        await submit(interaction, await asyncio.to_thread(read_upload, await download(file)))


async def export(interaction: Interaction, format: str, public: bool, earlier: int) -> None:
    async with heavy_work(interaction):
        fight = await view_after_moves(interaction, min(max(earlier, 0), 10**6))
        game = fight.game.in_public() if public else fight.game
        log = []
        if format == "markdown" or game.is_gm:
            log = await interaction.client.database.read(
                steps.log, fight.stored.id, 0, fight.stored.head, patience=_PATIENCE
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
