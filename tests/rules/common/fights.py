"""Fights set up in one line. Ann, Bob and Cat are played by ann, bob and cat; any other name is the GM's."""

from tests.support.commands import Damage, Edit, Heal
from tests.support.table import Table

PLAYERS = ("Ann", "Bob", "Cat")
STATS = {"classic": "hp 10", "shadowrun4": "rea 5 int 4 edge 3 response 6 body 4 willpower 4"}


def gather(system, *names, hidden=(), options="", manual=True, **stats):
    """Before the fight begins. A keyword that is a name gives her other stats than the usual."""
    table = Table(system, options, manual=manual)
    for name in dict.fromkeys([*names, *stats]):
        if name in PLAYERS:
            table.join(name.lower(), name, stats[name] if name in stats else STATS[system])
        else:
            table.add(name.replace("_", " "), stats[name] if name in stats else STATS[system], hidden=name in hidden)
    return table


def fight(system, *, hidden=(), options="", surprise=False, stats=None, **totals):
    """Begun, with these totals rolled."""
    table = gather(system, *totals, hidden=hidden, options=options, **stats or {})
    table.begin(surprise, **totals)
    return table


def classic(**totals):
    return fight("classic", **totals)


def shadowrun(**totals):
    return fight("shadowrun4", **totals)


def hurt(table, name, amount, kind=""):
    table.play("gm", Damage(name, amount, kind))


def heal(table, name, amount, kind=""):
    table.play("gm", Heal(name, amount, kind))


def edit(table, name, stats="", **changes):
    table.play("gm", Edit(name, stats, **changes))


def facts(table, name, *keys):
    return tuple(table[name][key] for key in keys)


def names(table, user="gm"):
    return [who["name"] for who in table.export(user)["combatants"]]
