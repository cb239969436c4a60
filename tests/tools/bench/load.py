"""Many channels at once: how soon each is answered, and whether memory grows."""

import asyncio
import gc
import statistics
import time
from functools import partial
from itertools import cycle, islice

from tests.support.standin import Failure, Table, chummer
from tests.tools.bench import report
from tests.tools.bench.fights import Fight, together
from tests.tools.bench.growth import long_fight
from tests.tools.bench.report import met
from tests.tools.bench.rig import Action, Rig, Setup

CHANNELS = 200
AT_ONCE = 32
MIB = 100
FLAT = 0.03


async def _fights(setup: Setup, rig: Rig) -> list[Fight]:
    return await together(Fight.begin(rig, system, 8) for system in islice(cycle(setup.systems), CHANNELS))


async def latency(setup: Setup) -> None:
    seconds, rows = 3 if setup.quick else 6, []
    async with setup.rig() as rig:
        fights, other = await _fights(setup, rig), (await long_fight(setup, rig)).table
        (other.files / "big.chum5").write_bytes(chummer.save("Packrat", edition=5, size=5_000_000))
        steps = f"{setup.count(5000):,} steps"
        chores: dict[str, Action] = {
            "Nothing": partial(asyncio.sleep, 0),
            "Imports 5 MB": partial(_chore, other, "/character import file:big.chum5", "Packrat"),
            f"Exports {steps} as Markdown": partial(_chore, other, "/init export", "Birch"),
            f"Exports {steps} as JSON": partial(_chore, other, "/init export format:json", "Birch"),
        }
        for name, chore in chores.items():
            waits, peak = await _under_load(rig, fights, chore, seconds)
            p99 = statistics.quantiles(waits, n=100, method="inclusive")[-1]
            rows.append((name, len(waits), statistics.median(waits), p99, max(waits), met(p99 <= 100), round(peak)))
    report.table(
        f"{CHANNELS} channels moving once a second",
        "Time until the answer. The other channel repeats its command a second after each ends. "
        "The target is 99% within 100 ms.",
        ("Another channel", "Moves", "Median, ms", "99%, ms", "Slowest, ms", "Met", "Peak memory, MiB"),
        rows,
    )


async def _chore(table: Table, line: str, expected: str) -> None:
    call = await table.type("gm", line)
    await table.discord.until(lambda: call.replies and not call.replies[0].thinking, 30)
    if expected not in call.text:
        raise Failure(f"{line} was answered with {call.text[:300]}")


async def _under_load(rig: Rig, fights: list[Fight], chore: Action, seconds: int) -> tuple[list[float], float]:
    """Every move's wait in milliseconds, and the most memory seen."""
    await rig.idle()
    rig.discord.prune()
    gc.collect()
    start = time.perf_counter()
    waits: list[float] = []
    memory: list[float] = []

    async def play(number: int, fight: Fight) -> None:
        for second in range(seconds):
            due = start + second + number / len(fights)
            await asyncio.sleep(due - time.perf_counter())
            call = await fight.move(button=number % 2 == 1)
            assert call.took
            waits.append(1000 * (call.sent + call.took - due))  # from when it was due, or a stall would hide itself

    async def repeat(action: Action, rest: float) -> None:
        while time.perf_counter() < start + seconds:
            await action()
            await asyncio.sleep(rest)

    async def sample() -> None:
        memory.append(rig.memory())

    gc.disable()  # this process's pauses are not the bot's
    try:
        await asyncio.gather(*(play(*each) for each in enumerate(fights)), repeat(chore, 1), repeat(sample, 0.02))
    finally:
        gc.enable()
    return waits, max(memory)


async def memory(setup: Setup) -> None:
    moves, sizes = setup.count(50_000), []
    async with setup.rig() as rig:
        fights = await _fights(setup, rig)
        for _ in range(5):
            turns = enumerate(islice(cycle(fights), moves // 5))
            await together((fight.move(button=number % 3 == 0) for number, fight in turns), AT_ONCE)
            await rig.idle()
            rig.discord.prune()
            sizes.append(rig.memory())
    report.table(
        "Memory",
        f"Resident MiB after so many moves, in {CHANNELS} channels. "
        f"The target is at most {MIB}, and flat: within {FLAT:.0%} of the first figure.",
        (*(f"{moves // 5 * part:,}" for part in range(1, 6)), "Small", "Flat"),
        [(*(f"{size:.1f}" for size in sizes), met(max(sizes) <= MIB), met(sizes[-1] <= sizes[0] * (1 + FLAT)))],
    )
