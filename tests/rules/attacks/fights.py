"""Fights for the tests of attacks. Ann, Bob and Cat are played by ann, bob and cat; any other name is the GM's."""

from tests.rules.common.fights import PLAYERS
from tests.support.commands import Attack, Begin, Defend, Edit
from tests.support.table import Table

RUNNER = "rea 4 int 4 body 3 willpower 2 armor 6"
FIGHTER = "hp 20 ac 13"
GUNS = "Ares 6 5P ap -1; Perception 4"
BLADES = "Sword +5 1d8+3 slashing; Stealth +6"


def _fight(system, usual, macros, cast, manual=False, hidden=(), options=""):
    table = Table(system, options, manual=manual)
    for name, more in cast.items():
        if name in PLAYERS:
            table.join(name.lower(), name, usual, macros=macros)
        else:
            table.add(name, usual, macros=macros, hidden=name in hidden)
        if more:
            table.play("gm", Edit(name, more))
    for place, name in enumerate(cast):
        table.play("gm", Edit(name, score=10 - place))
    table.play("gm", Begin())
    assert table.up == [next(iter(cast))]
    return table


def shadowrun(manual=False, hidden=(), options="", macros=GUNS, usual=RUNNER, **cast):
    """Each keyword is a name, with any stats that differ from the usual. They have one turn each, in that order."""
    return _fight("shadowrun4", usual, macros, cast, manual, hidden, options)


def classic(manual=False, hidden=(), options="", macros=BLADES, usual=FIGHTER, **cast):
    return _fight("classic", usual, macros, cast, manual, hidden, options)


def pool(size, hits):
    """The faces of a pool with so many hits, no six and no glitch."""
    return [5] * hits + [2] * (size - hits)


def rolling(table, user, command, *rolls):
    """Play a command for which the bot has to roll exactly these faces, so a pool of the wrong size fails."""
    table.loaded_dice = [face for faces in rolls for face in faces]
    seeded, extra = table.dice, []

    def note_extra_die(sides):
        extra.append(sides)
        return seeded(sides)

    table.dice = note_extra_die
    outcome = table.play(user, command)
    table.dice = seeded
    assert (table.loaded_dice, extra) == ([], []), table.told("gm")
    return outcome


def attack(table, user, target, *rolls, **options):
    return rolling(table, user, Attack(target=target, **options), *rolls)


def defend(table, user, *rolls, **options):
    return rolling(table, user, Defend(**options), *rolls)


def boxes(table, name):
    return table[name]["physical"], table[name]["stun"]


def duel(system, macros, orc="hp 99 ac 10"):
    """With the table's own dice. Ann is up."""
    table = Table(system)
    table.join("ann", "Ann", "hp 20", macros=macros)
    table.add("Orc", orc)
    table.begin(Ann=20, Orc=5)
    return table
