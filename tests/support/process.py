"""The rig for the real process, on the stand-in for Discord: a small fight, and ways to see what became of it."""

import asyncio
import json
import os
import re
import time
from collections.abc import Callable
from typing import Any

from cogs.render.components import decode
from tests.support.standin import Channel, Discord, Interaction, Message, Table, until

FULL = bool(os.environ.get("FULL_FAULTS"))
LONG = 30  # seconds to wait for what must come; it costs nothing unless the test fails
HP = 999
OWNERS = {"Ash": "ann", "Birch": "bob"}


async def eventually(condition: Callable[[], object]) -> None:
    assert await until(condition, LONG)


async def finished(call: Interaction) -> Interaction:
    """Once it has its real answer, after a deferral if there was one."""
    assert await call.answered(), "no answer within 3 seconds"
    await eventually(lambda: not (call.original and call.original.thinking))
    return call


def was_put_off(call: Interaction) -> bool:
    return "can't reach its database" in call.text


async def play(table: Table, user: str, line: str) -> Interaction:
    """Type a line; and again, as the bot asks, if a busy machine made its database too slow."""
    for _ in range(20):
        if not was_put_off(call := await finished(await table.type(user, line))):
            return call
    raise AssertionError(call.text)


async def new_fight(discord: Discord, channel: Channel | None = None, *, npc: bool = False) -> Table:
    """Ann's Ash is up, then Birch: Bob's, or with `npc` the GM's, for whom no clock runs."""
    table = Table(discord, channel or await discord.new_channel())
    await play(table, "gm", "/init start system:classic")
    await play(table, "ann", f'/init join name:Ash stats:"bonus 50 hp {HP}"')
    await play(table, "gm" if npc else "bob", f'/init {"add" if npc else "join"} name:Birch stats:"hp {HP}"')
    await play(table, "gm", "/init begin")
    await one_board(table)
    return table


async def exported(table: Table) -> dict[str, Any]:
    """The GM's file. It comes only after any move under way has its board."""
    call = await play(table, "gm", "/init export format:json")
    (data,) = (data for message in call.replies for data in message.files.values())
    return json.loads(data)


async def facts(table: Table) -> dict[str, Any]:
    return (await exported(table))["board"]


async def up(table: Table) -> str:
    (name,) = (await facts(table))["up"]
    return name


def public(table: Table) -> list[Message]:
    return [message for message in table.messages if message.public and not message.deleted]


def said(table: Table, text: str) -> int:
    """How many public messages hold it."""
    return sum(text in message.content for message in public(table))


async def one_board(table: Table) -> Message:
    """Wait until the channel has one live board, at the bottom, that shows the fight as it stands."""
    end = time.monotonic() + LONG
    while True:
        shown = _gist((await play(table, "onlooker", "/init status")).replies[-1])
        boards = table.boards()
        if boards and boards == public(table)[-1:] and _gist(boards[0]) == shown:
            return boards[0]
        assert time.monotonic() < end, (shown, [message.text for message in public(table)[-3:]])
        await asyncio.sleep(0.1)


def _gist(board: Message) -> list[str]:
    """The round, who is up, and everyone's hit points."""
    (embed,) = board.body["embeds"]
    return [embed["author"]["name"], embed["title"], *re.findall(r"\d+/\d+", str(embed.get("fields")))]


def made_at(board: Message) -> float:
    """When the step behind a board was played, by the wall clock."""
    decoded = decode(board.buttons[0]["custom_id"])
    assert decoded
    return decoded[1] / 1e6


def calls_to(table: Table, method: str) -> list[int]:
    """The statuses of the bot's calls to this channel's own routes."""
    route = f"channels/{table.channel.id}/"
    return [each.status for each in table.discord.requests if each.method == method and each.path.startswith(route)]
