"""The floor: the least that discord.py can do for a move. It posts a fixed board, then edits the one before."""

import os

import discord
from discord import app_commands

LINES = "\n".join(f"`{20 - number:>2}` **Goon {number}** · Edge 2 · wounds −1" for number in range(1, 11))
LABELS = ("Act", "Hold", "Interrupt", "Edge", "Undo")

client = discord.Client(intents=discord.Intents(guilds=True))
tree = app_commands.CommandTree(client)
boards: dict[int | None, int | None] = {}


@tree.command(description="End the turn.")
async def act(interaction: discord.Interaction) -> None:
    view = discord.ui.View(timeout=None)
    for label in LABELS:
        view.add_item(discord.ui.Button(label=label, custom_id=label))
    view.stop()  # or discord.py would keep it for ever
    embed = discord.Embed(title="Round 1", description=LINES)
    answer = await interaction.response.send_message("**Goon 1** is up at 19.", embed=embed, view=view)
    previous = boards.get(interaction.channel_id)
    boards[interaction.channel_id] = answer.message_id
    if previous:
        channel = client.get_partial_messageable(interaction.channel_id)
        await channel.get_partial_message(previous).edit(embed=None, view=None)


@client.event
async def setup_hook() -> None:
    await tree.sync()


if __name__ == "__main__":
    client.run(os.environ["DISCORD_TOKEN"])
