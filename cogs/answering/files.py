"""Taking the files that people upload, and giving them a fight as a file."""

import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.app.client import DISCORD_FAILURES, Interaction
from bot.files.exports import Format
from bot.files.reading_jobs import read_upload
from bot.service import npcs, quotas
from bot.worker import run_in_worker
from cogs.answering.flow import submit
from cogs.answering.reply import reply_to
from cogs.answering.viewing import view_after_moves
from rules import LoadRoster, Refusal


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
    await reply_to(interaction).defer()  # so that the answer is private: a public one would show the file to everyone
    async with heavy_work(interaction):
        data, system = await download(file), await _system_to_load_for(interaction)
        command = await run_in_worker(read_upload, data, file.filename, system)
        if isinstance(command, LoadRoster) and (
            saved := await interaction.client.database.read(npcs.for_roster, interaction.user.id, command)
        ):
            command.saved = await run_in_worker(npcs.templates, system, command.names, saved)
        await submit(interaction, command)


async def _system_to_load_for(interaction: Interaction) -> str:
    """That of the fight that the caller runs here. With none, the rules will refuse anything but an export."""
    try:
        view = (await view_after_moves(interaction)).view
    except Refusal:
        return ""
    return view.system.id if view.has_console else ""


async def export(interaction: Interaction, format: Format, public: bool, earlier: int) -> None:
    async with heavy_work(interaction):
        fight = await view_after_moves(interaction, min(max(earlier, 0), 10**6))
        reader = None if public else interaction.user.id
        made = await interaction.client.exporter.export(fight, reader, format, interaction.filesize_limit)
        secrets = " As a GM's copy, it shows the secrets; `public:True` leaves them out." if made.has_secrets else ""
        cut = "" if made.is_whole else " To fit in a file, it has only the latest part of the log."
        file = discord.File(io.BytesIO(made.data), made.filename)
        await reply_to(interaction).private(f"Here is the fight.{secrets}{cut}", file=file)
