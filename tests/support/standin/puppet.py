"""A small discord.py bot that does as it is told, to show how discord.py takes the stand-in's answers."""

import os

import discord
from discord import app_commands, ui

shard_ids = [int(shard) for shard in os.environ.get("SHARD_IDS", "0").split(",")]
client = discord.AutoShardedClient(
    intents=discord.Intents(guilds=True),
    shard_count=int(os.environ.get("SHARD_COUNT", "1")),
    shard_ids=shard_ids,
    guild_ready_timeout=0.1,
)
tree = app_commands.CommandTree(client)


class Form(ui.Modal, title="Join"):
    name = ui.TextInput(label="Name", default="Wisp")
    stats = ui.Label(text="Stats", component=ui.TextInput())

    async def on_submit(self, interaction: discord.Interaction) -> None:
        await interaction.response.send_message(f"{self.name}: {self.stats.component}")


class Controls(ui.View):
    @ui.button(label="Join")
    async def join(self, interaction: discord.Interaction, _: ui.Button) -> None:
        await interaction.response.send_modal(Form())

    @ui.button(label="Later")
    async def later(self, interaction: discord.Interaction, _: ui.Button) -> None:
        await interaction.response.defer()
        await interaction.edit_original_response(content="pressed")

    @ui.select(options=[discord.SelectOption(label="Full defense", value="defend")])
    async def pick(self, interaction: discord.Interaction, menu: ui.Select) -> None:
        await interaction.response.send_message(menu.values[0])


@tree.command()
async def board(interaction: discord.Interaction) -> None:
    await interaction.response.send_message(embed=discord.Embed(title="Board"), view=Controls())


@tree.command()
async def where(interaction: discord.Interaction) -> None:
    rights = interaction.app_permissions.send_messages
    await interaction.response.send_message(f"{os.getpid()} {len(client.guilds)} {rights}", ephemeral=True)


@tree.command()
async def attempt(interaction: discord.Interaction, what: str, channel: str, text: str = "") -> None:
    """Use a channel route, and answer with the result or the error code."""
    await interaction.response.defer(ephemeral=True)
    place = client.get_partial_messageable(int(channel))
    result = "done"
    try:
        if what == "send":
            await place.send(text or "hello", nonce=text or None)
        elif what == "edit":
            await place.get_partial_message(int(text)).edit(content="edited")
        else:
            result = str([message.content async for message in place.history(limit=2)])
    except discord.HTTPException as error:
        result = str(error.code)
    await interaction.followup.send(result)


@client.event
async def setup_hook() -> None:
    await tree.sync()


if __name__ == "__main__":
    client.run(os.environ["DISCORD_TOKEN"])
