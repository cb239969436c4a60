"""Every command, form and file, in a small fight and a large one."""

from collections import defaultdict
from functools import partial

from rules import clipped
from tests.tools.bench import report
from tests.tools.bench.rig import Cost, Rig, Setup
from tests.tools.bench.scripts import Script
from tests.tools.bench.uploads import SAVE_BYTES_PER_COMBATANT, SAVED_PER_COMBATANT, monster_name, write_uploads
from tests.tools.bench.worst import NOTE

SIZES = (8, 200)
ATTACKS = 3  # of each monster in the bestiary

# Each paragraph is played in a channel of its own, and each line is legal where it stands.
SCRIPTS = f"""
ann: /character import file:runner.chum5 -> Runner
ann: /character save name:Ash system:shadowrun4 stats:"rea 6 int 5 passes 2 edge 3" macros:"Spot 9; Gun 9 5P" -> Saved
ann: /character list -> Ash
gm: /init start system:shadowrun4 rolls:manual
ann: /init join character:Ash
bob: /init join name:Birch stats:"rea 5 int 5"
gm: /init load file:roster.csv
gm: /init add name:Boss stats:"B 6 A 4 R 3(5) S 3 C 2 I 5 L 2 W 3 IP 1"
gm: /init gm user:cat
gm: /init pace deadline:24h remind:12h
gm: /init begin
ann: /init roll total:60
bob: /init roll total:55
gm: /init roll
ann: press More time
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
ann: /queue attack target:Boss with:Gun repeat:True keep:True
ann: /queue clear
ann: press Queue
ann: submit What happens=She waits.
ann: /away standin:bob
ann: /back
gm: /init skip
gm: /init undo
bob: /turns -> Birch
bob: /help -> How to play
bob: /init status -> Birch
gm: /init status -> Pick one
gm: pick Ash -> Picked
gm: click Damage
gm: submit Amount=1
gm: /init pace -> pace
gm: click My own
gm: submit Deadline=2d
bob: /act note:"{NOTE}"
gm: /init undo
bob: post {NOTE}
gm: /init export -> Here is
gm: /init export format:json -> Here is
gm: /init remove name:Boss
gm: /init end
gm: press Export -> Here is
gm: /init next
gm: /init load file:roster.ods
gm: /init load file:runner.chum5
gm: /init end
gm: press Next fight
gm: /init end

gm: /init load file:fight.json
gm: /init end
ann: /character delete name:Ash -> Deleted
ann: /forget -> can't be undone
ann: click Yes -> Done

gm: /character import file:monsters.xlsx system:dnd5e npc:True -> Saved
gm: /character import file:bestiary.json npc:True -> Saved
gm: /character save name:"{monster_name(0)}" system:dnd5e stats:"hp 40" npc:True -> Updated
gm: /character list -> NPC
gm: complete /character delete name:toad
gm: /init start system:dnd5e
gm: /init load file:names.csv
gm: complete /init add name:
gm: complete /init add name:toad
gm: /init add name:"{monster_name(39)}"
gm: /init add name:"{monster_name(9999)}" -> Toad
gm: /init end
gm: /character delete name:* system:dnd5e -> Deleted
"""

Costs = dict[tuple[str, int], Cost]  # by the line and the size


async def run(setup: Setup) -> None:
    costs: Costs = defaultdict(Cost)
    repeats = 1 if setup.quick else 4
    async with setup.rig() as rig:
        for size in SIZES:
            write_uploads(rig.bot.folder, size, ATTACKS)
            await _play(rig, size, defaultdict(Cost))  # The first time, much is imported and compiled.
            for _ in range(repeats):
                await _play(rig, size, costs)
    rows = []
    for line in dict.fromkeys(filter(None, SCRIPTS.splitlines())):
        small, large = (costs[line, size] for size in SIZES)
        user, action = line.partition(" -> ")[0].split(": ", 1)
        who = "GM" if user == "gm" else "Player"
        rows.append((who, f"`{clipped(action, 70)}`", small.cpu_ms, small.wait_ms, large.cpu_ms, large.wait_ms))
    report.table(
        "Every command",
        f"Mean CPU and median time until the full answer, in ms, over {repeats} plays. The CPU leaves out the second "
        f"process, which reads files. Small is {_described(SIZES[0])}; large is {_described(SIZES[1])}.",
        ("Who", "Command", "Small: CPU", "Small: time", "Large: CPU", "Large: time"),
        rows,
    )


def _described(size: int) -> str:
    saved, kilobytes = size * SAVED_PER_COMBATANT, size * SAVE_BYTES_PER_COMBATANT // 1000
    return f"{size} combatants, {saved:,} saved NPCs and a Chummer save of {kilobytes:,} KB"


async def _play(rig: Rig, size: int, costs: Costs) -> None:
    for paragraph in SCRIPTS.strip().split("\n\n"):
        script = Script(rig, await rig.table())
        for line in paragraph.splitlines():
            user, action = line.split(": ", 1)
            await rig.measure(costs[line, size], partial(script.play, user, action))
            script.check(action)
    rig.discord.prune()
