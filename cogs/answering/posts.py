"""Ending a turn with a post. Where there is a choice of how, the post is kept until a button makes it."""

import discord
from msgspec.structs import replace

from bot.app.client import Interaction
from bot.service.referee import Press
from cogs.answering.drafts import Drafts
from cogs.answering.flow import submit
from rules import POST, EndTurnWithPost, Offer, Refusal

_posts: Drafts[EndTurnWithPost] = Drafts()


async def take_post(interaction: Interaction, post: discord.Message) -> None:
    if post.author.id != interaction.user.id:
        raise Refusal("Only a post of your own can end your turn. Write one, or use /act with a note.")
    if post.channel.id != interaction.channel_id:  # such as the post that a thread was started from
        raise Refusal("That post is in another channel. Write one here, or use /act with a note.")
    link = f"{interaction.guild_id}/{post.channel.id}/{post.id}"
    command = EndTurnWithPost(post.clean_content, link)  # its mentions become names, and not ids
    try:
        await submit(interaction, command)
    except Refusal as refusal:
        if not refusal.instead:
            raise Refusal(f"Nothing was played. {refusal}") from None
        key = _posts.keep(interaction, command)
        ways = [way._replace(values=(*way.values, key)) if way.command == POST else way for way in refusal.instead]
        raise Refusal(str(refusal), ways) from None


async def take_up_way(interaction: Interaction, offer: Offer, press: Press) -> None:
    way, _, key = "|".join(offer.values).partition("|")
    await submit(interaction, replace(_posts.find(key), way=way), press)
