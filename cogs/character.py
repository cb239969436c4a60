"""/character: the caller's saved characters."""

import io
from pathlib import PurePath

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from bot.files import chummer
from bot.service import characters
from bot.store.characters import Character, all_of
from bot.worker import run_in_worker
from cogs.answering.files import download, heavy_work
from cogs.answering.options import SYSTEMS, saved_characters, system_stats
from cogs.answering.reply import reply_to
from cogs.render.text import CONTENT, bold
from rules import escape


@app_commands.allowed_contexts(guilds=True, dms=True)
class Characters(commands.GroupCog, name="character", description="Your saved characters, in every server"):
    @app_commands.command()
    @app_commands.choices(system=SYSTEMS)
    @app_commands.autocomplete(name=saved_characters, stats=system_stats)
    async def save(self, interaction: Interaction, name: str, system: str, stats: str = "", macros: str = "") -> None:
        """Save a character, to join fights with one press

        Args:
            name: The character's name. Saving it again changes only what you give
            system: The rules that it is for
            stats: Such as: rea 5 int 4
            macros: Attacks and rolls, such as: Ares 12 5P ap -1; Perception 9
        """
        reply, database = reply_to(interaction), interaction.client.database
        saved, existed = await database.write(characters.amend, interaction.user.id, name, system, stats, macros)
        await reply.private(_confirm("Updated" if existed else "Saved", saved))

    @app_commands.command(name="import")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Save a character from Chummer

        Args:
            file: A .chum or .chum5 save
        """
        async with heavy_work(interaction):
            name, stats = await run_in_worker(chummer.read_chummer, await download(file))
            name = characters.shortened(name) or characters.shortened(PurePath(file.filename).stem.replace("_", " "))
            imported = characters.checked(name or "Runner", chummer.SYSTEM, stats)
            replaced = await interaction.client.database.write(characters.save_imported, interaction.user.id, imported)
            confirmation = _confirm("Replaced" if replaced else "Saved", imported)
            await reply_to(interaction).private(f"{confirmation} If a number is off, `/character save` corrects it.")

    @app_commands.command(name="list")
    async def list_(self, interaction: Interaction) -> None:
        """List your saved characters"""
        reply = reply_to(interaction)
        saved = await interaction.client.database.read(all_of, interaction.user.id)
        text = "\n".join(f"- {_describe(one)}" for one in saved)
        if len(text) > CONTENT:
            listing = "".join(f"{one.name} ({one.system}): {_stats_and_macros(one)}\n" for one in saved)
            await reply.private(
                f"You have {len(saved)}.", file=discord.File(io.BytesIO(listing.encode()), "characters.txt")
            )
        else:
            await reply.private(
                text or "You have no saved characters. `/character save` or `/character import` makes one."
            )

    @app_commands.command()
    @app_commands.autocomplete(name=saved_characters)
    async def delete(self, interaction: Interaction, name: str) -> None:
        """Delete a saved character. Fights that it has joined go on

        Args:
            name: Which one
        """
        reply = reply_to(interaction)
        deleted = await interaction.client.database.write(characters.delete, interaction.user.id, name)
        await reply.private(f"Deleted {_describe(deleted)}")


def _confirm(deed: str, saved: Character) -> str:
    return f"{deed} {_describe(saved)}\nPress **Join** in a fight to use it."


def _describe(saved: Character) -> str:
    return f"{bold(saved.name)} ({saved.system}): {escape(_stats_and_macros(saved))}"


def _stats_and_macros(saved: Character) -> str:
    stats = saved.stats or "no stats"
    return f"{stats}. Macros: {saved.macros}" if saved.macros else stats


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Characters())
