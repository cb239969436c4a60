"""Two moves at the same moment: nothing is lost or doubled, and one live board is left, the newest."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from typing import Any

import pytest

from tests.support.process import (
    FULL,
    OWNERS,
    eventually,
    facts,
    finished,
    made_at,
    new_fight,
    one_board,
    play,
    public,
    said,
    was_put_off,
)
from tests.support.standin import Bot, Discord, Interaction, Table

RACES = 250 if FULL else 10  # of each kind
TABLES = 5
chance = random.Random(6)

Send = Callable[[], Awaitable[Interaction]]
Report = Callable[[str, Counter[str]], None]


@pytest.fixture
def report(bot: Bot, capsys: pytest.CaptureFixture[str]) -> Report:
    def show(kind: str, firsts: Counter[str]) -> None:
        assert firsts.total() == RACES
        assert "Traceback" not in bot.log
        with capsys.disabled():
            print(f"\n{RACES} races of {kind}: none lost or doubled; first was {dict(firsts)}")

    return show


@pytest.fixture
async def twin(discord: Discord, bot: Bot, tmp_path: Path) -> AsyncIterator[Bot]:
    """A second process on the same shard, as while one replaces another."""
    async with Bot(discord, tmp_path, bot.database) as twin:
        yield twin
        assert "Traceback" not in twin.log


async def together(*sends: Send) -> list[Interaction]:
    calls = {send: await send() for send in chance.sample(sends, len(sends))}
    return [await finished(calls[send]) for send in sends]


def hit_points(board: dict[str, Any]) -> int:
    return sum(who["hp"] for who in board["combatants"])


async def turn_against_hit(table: Table, other: Table) -> str:
    """Both must count."""
    before = await facts(table)
    (actor,) = before["up"]
    (victim,) = OWNERS.keys() - {actor}
    turn, hit = await together(
        lambda: table.type(OWNERS[actor], f"/attack target:{victim} damage:1 end:True", wait=False),
        lambda: other.type(OWNERS[victim], f"/damage name:{victim} amount:1", wait=False),
    )
    await one_board(table)
    after = await facts(table)
    assert after["up"] == [actor if was_put_off(turn) else victim]
    assert hit_points(before) - hit_points(after) == 2 - was_put_off(turn) - was_put_off(hit)
    assert after["step"] - before["step"] == 2 - was_put_off(turn) - was_put_off(hit)
    return "the turn" if turn.replies[0].id < hit.replies[0].id else "the hit"


async def button_against_command(table: Table, other: Table) -> str:
    """They are for the same turn, so only one may count."""
    before, board = await facts(table), await one_board(table)
    player = OWNERS[before["up"][0]]
    press, typed = await together(
        lambda: table.press(player, "End turn", board, wait=False), lambda: other.type(player, "/act", wait=False)
    )
    await one_board(table)
    moves = (await facts(table))["step"] - before["step"]
    assert moves == 1 or (moves == 0 and was_put_off(press) and was_put_off(typed))
    assert press.replies[0].public + typed.replies[0].public <= moves
    return "the button" if press.replies[0].public else "the command"


async def run(discord: Discord, race: Callable[[Table], Awaitable[str]]) -> Counter[str]:
    async def at_one_table() -> list[str]:
        table = await new_fight(discord)
        return [await race(table) for _ in range(RACES // TABLES)]

    results = await asyncio.gather(*(at_one_table() for _ in range(TABLES)))
    return Counter(first for firsts in results for first in firsts)


async def test_two_players(discord: Discord, report: Report) -> None:
    report("two players", await run(discord, lambda table: turn_against_hit(table, table)))


async def test_a_button_against_a_command(discord: Discord, report: Report) -> None:
    report("a button and a command", await run(discord, lambda table: button_against_command(table, table)))


async def test_two_processes(discord: Discord, bot: Bot, twin: Bot, report: Report) -> None:
    def race(table: Table) -> Awaitable[str]:
        return chance.choice([turn_against_hit, button_against_command])(table.via(bot), table.via(twin))

    report("two processes", await run(discord, race))


async def person_against_deadline(table: Table) -> str:
    """Either Ann moves or the bot moves for her. Then the GM is up, so nothing else happens."""
    before, timeouts, seen = await facts(table), said(table, "Time is up"), len(public(table))
    await play(table, "gm", "/init pace deadline:2s")
    await eventually(lambda: public(table)[seen:])
    board = public(table)[seen]
    if board.buttons:  # or the machine is so slow that the deadline has come
        await asyncio.sleep(made_at(board) + 2 + chance.uniform(-0.01, 0.01) - time.time())
    by_button = board.buttons and chance.random() < 0.5
    await finished(await (table.press("ann", "End turn", board) if by_button else table.type("ann", "/act")))
    await eventually(lambda: public(table)[seen + 1 :])
    await one_board(table)
    after = await facts(table)
    timed_out = said(table, "Time is up") - timeouts
    assert (after["step"] - before["step"], after["up"], len(public(table)) - seen) == (2, ["Birch"], 2)
    assert after["combatants"][0]["holding"] == timed_out
    for _ in range(2):  # the move, and the pace
        await play(table, "gm", "/init undo")
    await one_board(table)
    return "the deadline" if timed_out else "the person"


async def test_a_person_against_a_deadline(discord: Discord, report: Report) -> None:
    async def at_one_table() -> list[str]:
        await asyncio.sleep(chance.random())
        table = await new_fight(discord, npc=True)
        return [await person_against_deadline(table) for _ in range(RACES // 10)]

    results = await asyncio.gather(*(at_one_table() for _ in range(10)))
    report("a person and a deadline", Counter(first for firsts in results for first in firsts))
