"""The macros and the roster that the manual shows can be used as printed."""

import csv
import re
from pathlib import Path

from rules.moves.rosters import LoadTable
from rules.systems import system_named
from tests.support.table import Table

DOCS = Path(__file__).parents[2] / "docs"


def test_each_macro_is_read_in_its_system():
    section = (DOCS / "attacks.md").read_text("utf-8").partition("## Macros")[2].partition("\n## ")[0]
    shadowrun, others = section.split("| The others ")
    for system, stats, rows in (("shadowrun4", "rea 3 int 3", shadowrun), ("classic", "", others)):
        macros = re.findall(r"\| `([A-Z]\w+ [^`]+)` \|", rows)
        table = Table(system)
        table.add("Hero", stats, macros="; ".join(macros))
        assert macros
        assert list(table.game().fight.combatants[0].macros) == [macro.split()[0] for macro in macros]


def test_the_roster_loads_with_its_macros():
    roster = re.search(r"```csv\n(.*?)```", (DOCS / "files.md").read_text("utf-8"), re.DOTALL)[1]
    table = Table("shadowrun4")
    table.play("gm", LoadTable(dict(enumerate(csv.reader(roster.splitlines()), 1))))
    macros = {who.name: list(who.macros) for who in table.game().fight.combatants}
    assert macros == {**{f"Guard {number}": ["SMG", "Baton"] for number in (1, 2, 3)}, "Sniper": ["Rifle"]}


def test_each_stat_block_is_read_as_the_manual_says():
    rows = re.findall(r"\| `(.+)` \| `(.+)` \| `(.+)` \|", (DOCS / "stat-blocks.md").read_text("utf-8"))
    assert rows
    for system, pasted, typed in rows:
        sheet = system_named(system).sheet
        assert sheet.read(pasted) == sheet.read(typed)
