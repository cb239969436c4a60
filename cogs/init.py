"""/init: setting a fight up, and steering it."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.client import Interaction, Splitsecond
from cogs.answering import adding, files, joining
from cogs.answering.flow import repost_board, submit
from cogs.answering.options import SYSTEMS, characters_for_this_fight, system_options
from cogs.answering.slash import play_typed, plays, typed_command
from cogs.answering.status import show_status
from rules import Join, NextFight, Start


@app_commands.guild_only()
class Init(commands.GroupCog, name="init", description="Set up and steer this channel's fight"):
    @app_commands.command()
    @app_commands.choices(system=SYSTEMS)
    @app_commands.autocomplete(options=system_options)
    async def start(
        self,
        interaction: Interaction,
        system: str,
        title: str = "",
        rolls: Literal["auto", "manual"] = "auto",
        options: str = "",
    ) -> None:
        """Open a fight in this channel, with you as its GM

        Args:
            system: The rules to play by
            title: Shown on the board
            rolls: auto: the bot rolls at once. manual: each player rolls, or types the table's dice
            options: The system's own options
        """
        await submit(interaction, Start(system, title, rolls == "manual", options))

    @app_commands.command(name="next")
    @app_commands.rename(from_="from")
    async def next_(
        self,
        interaction: Interaction,
        title: str = "",
        rest: bool = False,
        # These two need no cache, which holds no archived thread.
        from_: app_commands.AppCommandChannel | app_commands.AppCommandThread | None = None,
    ) -> None:
        """GM: open the next fight, with the party as the last one left it

        Args:
            title: Shown on the board
            rest: Heal everyone, refill Edge and end all effects
            from_: Take the party from the fight that you ran in this other channel or thread
        """
        source = from_.id if from_ and from_.id != interaction.channel_id else None
        await submit(interaction, NextFight(title, rest, source))

    @app_commands.autocomplete(name=characters_for_this_fight, character=characters_for_this_fight)
    @plays("join", character="One of your saved characters")
    async def join(
        self,
        interaction: Interaction,
        name: str = "",
        stats: str = "",
        macros: str = "",
        character: str = "",
        master: str = "",
    ) -> None:
        await joining.join(interaction, Join(name.strip(), stats, master, macros), character)

    @app_commands.autocomplete(name=adding.names_to_add)
    @plays("add")
    async def add(
        self,
        interaction: Interaction,
        name: str,
        stats: str = "",
        macros: str = "",
        count: int = 1,
        group: str = "",
        hidden: bool = False,
        player: discord.User | None = None,
        master: str = "",
        score: int | None = None,
    ) -> None:
        await adding.add(interaction, typed_command(interaction))

    @plays("begin")
    async def begin(self, interaction: Interaction, surprise: bool = False) -> None:
        await play_typed(interaction)

    @plays("roll")
    async def roll(self, interaction: Interaction, name: str = "", faces: str = "", total: int | None = None) -> None:
        await play_typed(interaction)

    @plays("edit")
    async def edit(
        self,
        interaction: Interaction,
        name: str,
        stats: str = "",
        macros: str = "",
        rename: str | None = None,
        player: discord.User | None = None,
        hidden: bool | None = None,
        out: bool | None = None,
        score: int | None = None,
        group: str | None = None,
    ) -> None:
        await play_typed(interaction)

    @plays("remove")
    async def remove(self, interaction: Interaction, name: str) -> None:
        await play_typed(interaction)

    @plays("skip")
    async def skip(self, interaction: Interaction) -> None:
        await play_typed(interaction)

    @plays("undo")
    async def undo(self, interaction: Interaction) -> None:
        await play_typed(interaction)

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

    @plays("gm")
    async def gm(self, interaction: Interaction, user: discord.User, remove: bool = False) -> None:
        await play_typed(interaction)

    @plays("end")
    async def end(self, interaction: Interaction) -> None:
        await play_typed(interaction)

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
        """GM: load a roster, a deck or a Chummer save, or an exported fight into a channel with none

        Args:
            file: A roster (CSV, .xlsx or .ods) has columns for name, the stats, macros, count, group and hidden
        """
        await files.load(interaction, file)

    @plays("pace")
    async def pace(
        self,
        interaction: Interaction,
        ready: Literal["live", "daily", "relaxed", "off"] | None = None,
        deadline: str | None = None,
        remind: str | None = None,
        window: str | None = None,
        weekends: bool | None = None,
        timezone: str | None = None,
        blocks: bool | None = None,
    ) -> None:
        await play_typed(interaction)


async def setup(bot: Splitsecond) -> None:
    await bot.add_cog(Init())
