"""/init: setting a fight up, and steering it."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering import files, joining
from cogs.answering.flow import repost_board, submit
from cogs.answering.options import SYSTEMS, Master, Name, NewName, Options, Saved, Stats, Zone, person
from cogs.answering.reply import reply_to
from cogs.answering.status import show_status
from rules.commands import Add, Begin, Edit, End, Join, Remove, RollInitiative, SetGm, SetPace, Skip, Start, Undo
from rules.model import limits


@app_commands.guild_only()
class Init(commands.GroupCog, name="init", description="Set up and steer this channel's fight"):
    @app_commands.command()
    @app_commands.choices(system=SYSTEMS)
    async def start(
        self,
        interaction: Interaction,
        system: str,
        title: str = "",
        rolls: Literal["auto", "manual"] = "auto",
        options: Options = "",
    ) -> None:
        """Open a fight in this channel, with you as its GM

        Args:
            system: The rules to play by
            title: Shown on the board
            rolls: auto: the bot rolls at once. manual: each player rolls, or types the table's dice
            options: The system's own options
        """
        await submit(interaction, Start(system, title, rolls == "manual", options))

    @app_commands.command()
    async def join(
        self, interaction: Interaction, name: Saved = "", stats: Stats = "", character: Saved = "", master: Master = ""
    ) -> None:
        """Join the fight with your own combatant. With no stats, uses a saved character or opens a form

        Args:
            name: Your combatant's name; yours unless given
            stats: Such as: rea 5 int 4
            character: One of your saved characters
            master: Who summoned this spirit or sprite
        """
        if stats.strip() and not character:
            await submit(interaction, Join(name or interaction.user.display_name[: limits.NAME], stats, master))
        else:
            reply_to(interaction)
            await joining.join(interaction, character, name.strip(), master, stats)

    @app_commands.command()
    async def add(
        self,
        interaction: Interaction,
        name: NewName,
        stats: Stats = "",
        count: int = 1,
        group: str = "",
        hidden: bool = False,
        player: discord.User | None = None,
        master: Master = "",
    ) -> None:
        """GM: add NPCs

        Args:
            name: Such as: Goon
            stats: Such as: rea 3 int 3. Players don't see an NPC's stats
            count: How many. 3 gives Goon 1 to Goon 3
            group: Combatants in one group share one roll
            hidden: Players see nothing of a hidden combatant
            player: Make it this player's combatant instead
            master: Who summoned this spirit or sprite
        """
        await submit(interaction, Add(name, stats, count, group, hidden, person(player), master))

    @app_commands.command()
    async def begin(self, interaction: Interaction, surprise: bool = False) -> None:
        """GM: start the first round

        Args:
            surprise: Play a surprise round first, in a system that has one
        """
        await submit(interaction, Begin(surprise))

    @app_commands.command()
    async def roll(self, interaction: Interaction, name: Name = "", faces: str = "", total: int | None = None) -> None:
        """Roll initiative, or type what the table's dice showed

        Args:
            name: Whose roll; all that you owe unless given
            faces: The table's dice in the order rolled, such as: 6 2 4
            total: Or the finished roll, bonus included
        """
        await submit(interaction, RollInitiative(name, faces, total))

    @app_commands.command()
    async def edit(
        self,
        interaction: Interaction,
        name: Name,
        stats: Stats = "",
        rename: str | None = None,
        player: discord.User | None = None,
        hidden: bool | None = None,
        out: bool | None = None,
        score: int | None = None,
        group: str | None = None,
    ) -> None:
        """Correct a combatant. Players can change their own stats and name

        Args:
            name: Whom to correct
            stats: Only the stats that change
            rename: A new name
            player: GM: hand it to this player, or to a GM to make it an NPC
            hidden: GM: hide or reveal it
            out: GM: rule it out, or back in
            score: GM: move its untaken turn to this number
            group: GM: move it to this group, or to none
        """
        await submit(interaction, Edit(name, stats, rename, person(player), hidden, out, score, group))

    @app_commands.command()
    async def remove(self, interaction: Interaction, name: Name) -> None:
        """Remove a combatant, a group or a timer from the fight

        Args:
            name: What to remove
        """
        await submit(interaction, Remove(name))

    @app_commands.command()
    async def skip(self, interaction: Interaction) -> None:
        """GM: move on. Rolls what is owed, declares nothing, closes a window or passes the turn"""
        await submit(interaction, Skip())

    @app_commands.command()
    async def undo(self, interaction: Interaction) -> None:
        """Take back the latest step: any for a GM, or your own if the bot rolled no dice in it"""
        await submit(interaction, Undo())

    @app_commands.command()
    async def status(self, interaction: Interaction, public: bool = False) -> None:
        """See the board, what you missed, and what you can do now

        Args:
            public: Post the players' board again, for everyone
        """
        if public:
            await repost_board(interaction)
        else:
            await show_status(interaction)

    @app_commands.command()
    async def gm(self, interaction: Interaction, user: discord.User, remove: bool = False) -> None:
        """GM, or Manage Server: add or remove a GM

        Args:
            user: Who
            remove: Remove them instead
        """
        await submit(interaction, SetGm(person(user) or 0, remove, interaction.permissions.manage_guild))

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        """GM, or Manage Server: end the fight. It can still be exported"""
        await submit(interaction, End(interaction.permissions.manage_guild))

    @app_commands.command()
    async def export(
        self,
        interaction: Interaction,
        format: Literal["markdown", "json"] = "markdown",
        public: bool = False,
        earlier: int = 0,
    ) -> None:
        """Get the fight as a file, privately

        Args:
            format: markdown: the story. json: the board, and for a GM all that /init load needs
            public: Leave out the secrets, so that you can share the file
            earlier: An earlier fight in this channel: 1 is the one before this
        """
        await files.export(interaction, format, public, earlier)

    @app_commands.command()
    async def load(self, interaction: Interaction, file: discord.Attachment) -> None:
        """GM: load a roster or a deck (CSV), or an exported fight (JSON) into a channel with none

        Args:
            file: A roster has a header row with name, the stats, and optionally count, group and hidden
        """
        await files.load(interaction, file)

    @app_commands.command()
    async def pace(
        self,
        interaction: Interaction,
        deadline: str | None = None,
        remind: str | None = None,
        window: str | None = None,
        weekends: bool | None = None,
        timezone: Zone | None = None,
        blocks: bool | None = None,
    ) -> None:
        """GM: set deadlines, reminders and windows for answers, for play-by-post

        Args:
            deadline: The bot moves for a player after this long, such as 24h or 1d 12h; or off
            remind: Whoever is awaited is pinged once after this long; or off
            window: How long holders and targets have to answer a declaration; or off
            weekends: False stops the clock on Saturday and Sunday
            timezone: Where those weekends are; UTC unless given
            blocks: Players whose turns are next to each other may take them in any order
        """
        await submit(interaction, SetPace(deadline, remind, window, weekends, timezone, blocks))


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Init())
