"""Every command, in a small fight and a large one."""

import random
from collections import defaultdict
from functools import partial

from tests.support.standin import Failure, Table, chummer
from tests.support.standin.scenario import CHANGES_NO_FIGHT
from tests.tools.bench import report
from tests.tools.bench.fights import stats
from tests.tools.bench.rig import Cost, Rig, Setup

SAVE_BYTES = {8: 150_000, 200: 5_000_000}
# One fight from start to end, in which each line is legal where it stands.
SCRIPT = """
ann: /character import file:runner.chum5
ann: /character save name:Ash system:shadowrun4 stats:"rea 6 int 5 passes 2 edge 3" macros:"Spot 9"
ann: /character list
gm: /character save name:Boss system:shadowrun4 stats:"rea 5 int 5 body 6" npc:True
gm: /init start system:shadowrun4 rolls:manual
ann: /init join character:Ash
bob: /init join name:Birch stats:"rea 5 int 5"
gm: /init load file:roster.csv
gm: /init add name:Boss
gm: /init gm user:cat
gm: /init pace deadline:24h remind:12h
gm: /init begin
ann: /init roll total:60
bob: /init roll total:55
gm: /init roll
ann: /hold
bob: /declare note:"opens the door"
ann: /interrupt
ann: /act
bob: /timer label:Grenade
bob: /roll dice:12
bob: /attack target:Boss damage:5P total:4
gm: /defend total:1
gm: /defend total:6
ann: /roll dice:spot-2
ann: /edge use:other
gm: /damage name:Boss amount:4
gm: /heal name:Boss amount:2
gm: /effect add name:Boss label:Prone rounds:2
gm: /effect remove name:Boss label:Prone
gm: /init edit name:Boss stats:"rea 6"
ann: /queue hold
ann: /queue act
ann: /queue clear
ann: /away standin:bob
ann: /back
gm: /init skip
gm: /init undo
bob: /turns
bob: /help
gm: /init status
gm: /init export
gm: /init export format:json
gm: /init remove name:Boss
gm: /init end
gm: /init next
gm: /init load file:fight.json
ann: /character delete name:Ash
ann: /forget
""".strip().splitlines()


async def run(setup: Setup) -> None:
    costs: dict[tuple[str, int], Cost] = defaultdict(Cost)
    repeats = 2 if setup.quick else 5
    async with setup.rig() as rig:
        for size in SAVE_BYTES:
            _write_files(rig, size)
            await _play(rig, size, defaultdict(Cost), check=True)
            for _ in range(repeats):
                await _play(rig, size, costs)
    rows = []
    for line in SCRIPT:
        small, large = (costs[line, size] for size in SAVE_BYTES)
        rows.append((f"`{line.split(': ', 1)[1]}`", small.cpu_ms, small.wait_ms, large.cpu_ms, large.wait_ms))
    report.table(
        "Every command",
        f"Mean CPU and median time until the full answer, in ms, over {repeats} fights of Shadowrun. "
        "Small is 8 combatants and a Chummer save of 150 KB; large is 200 and 5 MB.",
        ("Command", "Small: CPU", "Small: time", "Large: CPU", "Large: time"),
        rows,
    )


def _write_files(rig: Rig, size: int) -> None:
    dice = random.Random(0)
    words = [stats("shadowrun4", dice).split() for _ in range(size - 3)]
    rows = [["name", *words[0][::2]], *([f"Guard {number}", *row[1::2]] for number, row in enumerate(words, 1))]
    (rig.bot.folder / "roster.csv").write_text("\n".join(map(",".join, rows)))
    (rig.bot.folder / "runner.chum5").write_bytes(chummer.save("Runner", edition=5, size=SAVE_BYTES[size]))


async def _play(rig: Rig, size: int, costs: dict[tuple[str, int], Cost], check: bool = False) -> None:
    """With `check`, make sure that no line is refused, which would be quick."""
    table = await rig.table()
    for line in SCRIPT:
        user, command = line.split(": ", 1)
        if "fight.json" in command:
            await _answer(table, "gm", "/init end")
            table = await rig.table()
        before = check and await table.export("gm")
        await rig.measure(costs[line, size], partial(_answer, table, user, command))
        reply = table.messages[-1]
        if check and not command.startswith((*CHANGES_NO_FIGHT, "/forget")) and await table.export("gm") == before:
            raise Failure(f"{line} changed nothing: {reply.text[:300]}")
        if "format:json" in command:
            (table.files / "fight.json").write_bytes(*reply.files.values())
    await _answer(table, "gm", "/init end")  # or the loaded fights would pile up in /turns
    await rig.idle()
    rig.discord.prune()


async def _answer(table: Table, user: str, command: str) -> None:
    call = await table.type(user, command)
    await table.discord.until(lambda: call.replies and not call.replies[0].thinking, 30)
    if command == "/forget":  # the work is in the confirmation
        question = call.replies[0]
        await table.press(user, question.buttons[0]["label"], question)
