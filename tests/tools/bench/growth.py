"""Whether a long fight or a full database slows anything down, the start included."""

import statistics
import time
from collections import defaultdict
from functools import partial

from bot.store import tables
from bot.store.engines import make_engine, read_url
from tests.support.standin import Guild, Table
from tests.tools.bench import report
from tests.tools.bench.fights import FLOOR, Fight, FloorFight, together
from tests.tools.bench.report import met
from tests.tools.bench.rig import Cost, Rig, Setup

SYSTEM = "shadowrun4"
BATCH = 20
SERVERS = 20


async def long_fight(setup: Setup, rig: Rig) -> Fight:
    fight = await Fight.begin(rig, SYSTEM, 8)
    for _ in range(setup.count(50)):
        await fight.play(100)
        await rig.idle()
        rig.discord.prune()
    return fight


async def history(setup: Setup) -> None:
    async with setup.rig() as rig:
        await _compare(setup, f"At step {setup.count(5000):,}", rig, await long_fight(setup, rig))


async def stored(setup: Setup) -> None:
    count = setup.count(10_000)
    async with setup.rig() as rig, setup.rig(FLOOR) as floor:
        guilds = [await rig.discord.new_guild() for _ in range(SERVERS)]
        for guild in guilds:
            original = await _store(rig, guild)
            others = await together(rig.table(guild) for _ in range(count // SERVERS - 1))
            _copy_fight(rig, original, others)
            twin = await floor.discord.new_guild()  # at its start the floor is told of as many channels
            await together(floor.table(twin) for _ in guild.channels)
        fight = await Fight.begin(rig, SYSTEM, 8, guilds[0])
        await _compare(setup, f"With {count:,} other fights stored", rig, fight)
        starts = [
            (await _start(floor, FloorFight(await floor.table())), await _start(rig, fight))
            for _ in range(1 if setup.quick else 3)
        ]
    base, took = map(statistics.median, zip(*starts, strict=True))
    report.table(
        "Start to first answer",
        f"After a kill, with {count:,} fights and deadlines stored. The median of {len(starts)} starts.",
        ("Floor, s", "Bot, s", "×", "Target ×", "Met"),
        [(base, took, took / base, 4, met(took <= 4 * base))],
    )


async def _store(rig: Rig, guild: Guild) -> Table:
    """The least that makes a fight wait for a player, with a deadline."""
    fight = Fight(await rig.table(guild))
    await fight.type("host", f"/init start system:{SYSTEM}")
    await fight.type("player", '/init join name:Wisp stats:"rea 5 int 4"')
    await fight.table.type("host", "/init pace deadline:7d")
    await fight.type("host", "/init begin")
    await rig.idle()
    return fight.table


def _copy_fight(rig: Rig, original: Table, others: list[Table]) -> None:
    """Copy its rows to other channels, each with people of its own. Playing so many fights would take minutes."""
    with make_engine(read_url(rig.bot.database)).begin() as connection:

        def rows(table, **key):
            return [row._asdict() for row in connection.execute(table.select().filter_by(**key))]

        [fight] = rows(tables.fight, channel=int(original.channel.id))
        original_id = fight.pop("id")
        steps, seats = rows(tables.step, fight=original_id), rows(tables.seat, fight=original_id)
        boards = rows(tables.board, channel=fight["channel"], stamp=fight["posted_stamp"])
        for other in others:
            channel = int(other.channel.id)
            copied = fight | {"channel": channel, "current_in": channel}
            key = {"fight": connection.scalar(tables.fight.insert().returning(tables.fight.c.id), copied)}
            connection.execute(tables.step.insert(), [step | key for step in steps])
            people = [seat | key | {"person": channel + seat["number"]} for seat in seats]
            connection.execute(tables.seat.insert(), people)
            connection.execute(tables.board.insert(), [board | {"channel": channel} for board in boards])


async def _start(rig: Rig, fight: Fight) -> float:
    await rig.idle()
    await rig.bot.kill()
    began = time.perf_counter()
    await rig.bot.start()
    call = await fight.move()
    assert call.took
    return call.sent + call.took - began


async def _compare(setup: Setup, title: str, rig: Rig, fight: Fight) -> None:
    costs: dict[str, tuple[Cost, Cost]] = defaultdict(lambda: (Cost(), Cost()))
    async with setup.rig() as new:
        sides = (new, await Fight.begin(new, SYSTEM, 8)), (rig, fight)
        for _, what in sides:  # `/turns` has more to do for someone who is awaited, so that is not left to the dice
            while "**Ash** is up" not in what.board.content:
                await what.move()
        for batch in range(1 + (3 if setup.quick else 10)):
            if batch == 1:  # the first was to warm up
                costs.clear()
            for side, (where, what) in enumerate(sides):
                await where.measure(costs["A move"][side], what.move, BATCH)
                await where.measure(costs["An undo"][side], partial(what.type, "gm", "/init undo"), BATCH)
                await where.measure(costs["`/turns`"][side], partial(what.table.type, "ann", "/turns"), BATCH)
    rows = []
    for name, (base, cost) in costs.items():
        cpu, wait = cost.cpu_ms / base.cpu_ms - 1, cost.wait_ms / base.wait_ms - 1
        changes = f"{cpu:+.0%}", base.wait_ms, cost.wait_ms, f"{wait:+.0%}"
        rows.append((name, base.cpu_ms, cost.cpu_ms, *changes, met(max(cpu, wait) <= 0.2)))
    report.table(
        title,
        "Beside the same in a new database, at 8 combatants. The target is at most 20% more.",
        ("Action", "New: CPU, ms", "CPU, ms", "Change", "New: median time, ms", "Median time, ms", "Change", "Met"),
        rows,
    )
