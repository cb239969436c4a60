"""Novus fights to start from."""

from tests.support.commands import Skip
from tests.support.table import Table


def declaring(stats="", options=""):
    """Round 1's declarations: Bran at 8, then the Orc at 15, then Lyra at 20."""
    table = Table("novus", options)
    table.join("ann", "Bran", f"initiative 4 hp 20 {stats}")
    table.add("Orc", "initiative 2 hp 20")
    table.join("bob", "Lyra", "initiative 1")
    table.begin(Bran=8, Orc=15, Lyra=20)
    return table


def declare(table, bran="full melee", orc="full melee", lyra="nothing"):
    for user, plan in (("ann", bran), ("gm", orc), ("bob", lyra)):
        table.move(user, "declare", plan)
    return table


def resolving(bran="full melee", orc="full melee", lyra="nothing", stats="", options=""):
    return declare(declaring(stats, options), bran, orc, lyra)


def finish_round(table):
    this_round = table.round
    while table.round == this_round:
        table.play("gm", Skip())
