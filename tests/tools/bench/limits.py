"""Whether any legal input delays another channel, or grows faster than the fight."""

import asyncio
import gc
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import copy
from functools import partial

from tests.support.standin import Failure, Interaction, Table
from tests.tools.bench import report, worst
from tests.tools.bench.fights import Fight
from tests.tools.bench.report import met
from tests.tools.bench.rig import Action, Rig, Setup
from tests.tools.bench.worst import Case

SIZES = (8, 80, 200)
MOST_WAIT = 100  # ms
AUTOPILOT = 0.45  # seconds for which the bot's own steps are watched
REST = 0.01  # seconds between the bystander's moves

Figures = dict[str, dict[str, float]]  # the highest in ms, by the case's title and then by system


async def run(setup: Setup) -> None:
    """Each fight is played alone, so that the CPU is all its own. The largest is played again beside a bystander."""
    cpu: dict[int, Figures] = {size: defaultdict(dict) for size in SIZES}
    waits: Figures = defaultdict(dict)
    async with setup.rig() as rig:
        bystander = await Fight.begin(rig, "classic", 8)
        await bystander.table.export("gm")  # This starts the worker process.
        for system in setup.systems:
            for size in SIZES:
                await _play(rig, system, size, cpu[size])
            await _play(rig, system, SIZES[-1], waits, bystander)
    _report(cpu, waits)


async def _play(rig: Rig, system: str, size: int, figures: Figures, bystander: Fight | None = None) -> None:
    (rig.bot.folder / "roster.csv").write_text(worst.roster(size))
    for cases in worst.fights(system, size):
        table = await rig.table()
        for case in cases:
            for action in _actions(rig, table, case):
                if not case.title:
                    await action()
                    continue
                figure = await (_worst_wait(rig, action, bystander) if bystander else _cpu(rig, action, case))
                figures[case.title][system] = max(figure, figures[case.title].get(system, 0))
        await rig.idle()
        rig.discord.prune()


def _actions(rig: Rig, table: Table, case: Case) -> list[Action]:
    if case.kind == "complete":
        return [partial(table.complete, case.user, line) for line in case.lines]
    if case.kind == "menus":
        board = copy(table.boards()[-1])  # The copy keeps its buttons, even if the bot plays on meanwhile.
        menus = [button["label"] for button in board.buttons if button["custom_id"].startswith(("menu|", "form|"))]
        return [partial(table.press, case.user, label, board) for label in menus]
    return [partial(_type, rig, table, case, line) for line in case.lines]


async def _type(rig: Rig, table: Table, case: Case, line: str) -> None:
    before = rig.steps_in(table)
    call = await table.type(case.user, line)
    await table.discord.until(lambda: call.replies and not call.replies[0].thinking, 30)
    if case.kind == "file":
        _keep_file(table, call)
    if case.kind in ("step", "autopilot") and rig.steps_in(table) == before:  # A refusal would be quick.
        raise Failure(f"{line[:100]} was refused: {call.text[:300]}")
    if case.kind == "autopilot":
        await asyncio.sleep(AUTOPILOT)


def _keep_file(table: Table, call: Interaction) -> None:
    [(name, data)] = call.replies[0].files.items()
    (table.files / name).write_bytes(data)


async def _cpu(rig: Rig, action: Action, case: Case) -> float:
    """In ms. What the bot plays by itself is spread over steps, so that is given as the mean of a step."""
    steps, before = rig.steps(), await rig.idle()
    uses_worker = any(line.startswith(("/init export", "/init load")) for line in case.lines)
    worker_before = rig.worker_cpu() if uses_worker else 0
    await action()
    seconds = await rig.idle() - before
    if uses_worker:
        seconds += rig.worker_cpu() - worker_before
    return 1000 * seconds / max(1, rig.steps() - steps)


async def _worst_wait(rig: Rig, action: Action, bystander: Fight) -> float:
    async with _moving(bystander) as waits:
        await action()
        await asyncio.sleep(REST)  # A board may follow the answer.
    return max(waits)


@asynccontextmanager
async def _moving(fight: Fight) -> AsyncIterator[list[float]]:
    """Keep a fight moving. Gives each move's wait in ms."""
    waits: list[float] = []
    is_over = False

    async def play() -> None:
        while not is_over:
            call = await fight.move()
            assert call.took
            waits.append(1000 * call.took)
            await asyncio.sleep(REST)

    gc.disable()  # This process's pauses are not the bot's.
    playing = asyncio.create_task(play())
    try:
        yield waits
    finally:
        is_over = True
        await playing
        gc.enable()


def _report(cpu: dict[int, Figures], waits: Figures) -> None:
    rows = []
    for title, by_system in cpu[SIZES[-1]].items():
        system = max(by_system, key=by_system.__getitem__)
        costs = [cpu[size][title][system] for size in SIZES]
        wait = max(waits[title].values())
        rows.append((title, system, *costs, f"{costs[-1] / costs[-2]:.1f}", wait, met(wait <= MOST_WAIT)))
    report.table(
        "At the limits",
        "The CPU in ms of the worst legal inputs, in the system where each is dearest. A cost that is in proportion "
        f"to the fight grows {SIZES[-1] / SIZES[-2]} times from {SIZES[-2]} combatants to {SIZES[-1]}. The wait is "
        f"another channel's longest, in any system at {SIZES[-1]}, and its target is {MOST_WAIT} ms. "
        "What the bot plays by itself is given for one step. The second process, for files, is counted.",
        ("Input", "System", *SIZES, "Growth", "Wait, ms", "Met"),
        rows,
    )
