"""/character: the caller's saved characters and NPCs."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from bot.files.reading_jobs import read_characters
from bot.service import characters, npcs
from bot.store.characters import Character, all_of
from bot.store.npcs import containing
from bot.worker import run_in_worker
from cogs.answering.files import download, heavy_work
from cogs.answering.options import SYSTEMS, saved_names, system_stats
from cogs.answering.reply import reply_to
from cogs.render.characters import confirmation, described, import_report, listing, listing_file, tally
from rules import Refusal, clean, limits, name_key, quoted


@app_commands.allowed_contexts(guilds=True, dms=True)
class Characters(commands.GroupCog, name="character", description="Your saved characters and NPCs, in every server"):
    @app_commands.command()
    @app_commands.choices(system=SYSTEMS)
    @app_commands.autocomplete(name=saved_names, stats=system_stats)
    async def save(
        self, interaction: Interaction, name: str, system: str, stats: str = "", macros: str = "", npc: bool = False
    ) -> None:
        """Save a character, to join fights with one press, or an NPC, to add by its name alone

        Args:
            name: The character's name. Saving it again changes only what you give
            system: The rules that it is for
            stats: Such as: rea 5 int 4
            macros: Attacks and rolls, such as: Ares 12 5P ap -1; Perception 9
            npc: It is an NPC, for /init add
        """
        reply, database = reply_to(interaction), interaction.client.database
        amend = npcs.amend if npc else characters.amend
        saved, existed = await database.write(amend, interaction.user.id, name, system, stats, macros)
        await reply.private(confirmation("Updated" if existed else "Saved", saved, npc))

    @app_commands.command(name="import")
    @app_commands.choices(system=SYSTEMS)
    async def import_(
        self, interaction: Interaction, file: discord.Attachment, system: str = "", npc: bool = False
    ) -> None:
        """Save a character from Chummer or Genesis, or NPCs from a monster sheet or a bestiary

        Args:
            file: A Chummer or Genesis file, a spreadsheet (CSV, .xlsx or .ods), or 5e-database's monsters
            system: The rules that a spreadsheet is for
            npc: They are NPCs, for /init add
        """
        database, person = interaction.client.database, interaction.user.id
        async with heavy_work(interaction):
            cast = await run_in_worker(read_characters, await download(file), file.filename, system)
            imported = [Character(one.name, cast.system, one.stats, one.macros) for one in cast.profiles]
            if npc:
                replaced = await database.write_alone(npcs.save_all, person, imported)
            elif len(imported) == 1:
                replaced = await database.write(characters.save_imported, person, imported[0])
            else:
                raise Refusal(f"That file has {len(imported):,} characters. Give npc:True to save them all as NPCs.")
            await reply_to(interaction).private(import_report(imported, replaced, npc, cast.notes))

    @app_commands.command(name="list")
    @app_commands.autocomplete(name=saved_names)
    async def list_(self, interaction: Interaction, name: str = "") -> None:
        """List your saved characters and NPCs

        Args:
            name: Only those with this in their name
        """
        reply, database, person = reply_to(interaction), interaction.client.database, interaction.user.id
        name = clean(name, "A name", limits.NAME)
        heroes = [one for one in await database.read(all_of, person) if name_key(name) in name_key(one.name)]
        others = await database.read(containing, person, name)
        text = listing(heroes, others)
        if text is None:
            summary = f"That is {tally(heroes, others)}. `/character list name:` shows fewer, with no file."
            await reply.private(summary, file=listing_file(heroes, others))
        elif name and not text:
            raise Refusal(f"Nothing that you have saved has {quoted(name)} in its name.")
        else:
            await reply.private(
                text or "You have no saved characters. `/character save` or `/character import` makes one."
            )

    @app_commands.command()
    @app_commands.choices(system=SYSTEMS)
    @app_commands.autocomplete(name=saved_names)
    async def delete(self, interaction: Interaction, name: str, system: str = "", npc: bool | None = None) -> None:
        """Delete a saved character or NPC. Fights that it has joined go on

        Args:
            name: Which one. With a system, * deletes all your NPCs for it
            system: If you have that name in several
            npc: If you have both a character and an NPC of that name
        """
        reply, database, person = reply_to(interaction), interaction.client.database, interaction.user.id
        heroes = [] if npc else await database.write(characters.delete, person, name, system)
        others = [] if heroes or npc is False else await database.write_alone(npcs.delete, person, name, system)
        if len(others) > 1:
            await reply.private(f"Deleted {tally([], others)}. The file lists them.", file=listing_file([], others))
        elif deleted := heroes or others:
            await reply.private(f"Deleted {described(deleted[0], is_npc=bool(others))}")
        elif npc or system:
            raise Refusal(
                f"You have saved nothing like that called {quoted(name)}. /character list shows what you have."
            )
        else:
            raise characters.not_among(
                await database.read(all_of, person) + await database.read(containing, person, ""), name
            )


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Characters())
