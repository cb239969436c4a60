"""A small fight in any system, in which everyone has an attack: Ash (ann's), Birch (bob's), and the GM's two Goons."""

from rules import all_systems
from rules.play import waits
from rules.saving.snapshot import save
from tests.rules.pace.fights import PLANS
from tests.support.commands import Defend, SetPace, Skip, turn_move
from tests.support.table import Table

NAMES = ["Ash", "Birch", "Goon 1", "Goon 2"]


def stats_of(table):
    return table.game().system.sheet.example


def armed(system="classic", plan="", **pace):
    """Ash is up, and the others follow in that order. The attack is too weak to put anyone out."""
    table = Table(system)
    macros = "Dart 2 1S melee" if all_systems()[system].attack.hitting.rolls_pools else "Dart +1 1"
    table.join("ann", "Ash", stats_of(table), macros=macros)
    table.join("bob", "Birch", stats_of(table), macros=macros)
    table.add("Goon", stats_of(table), count=2, macros=macros)
    if pace:
        table.play("gm", SetPace(**pace))
    table.begin()
    while table.phase != "acting":
        if table.phase == "rolling":
            _roll(table)
        else:
            table.move("gm", "declare", plan or PLANS[system], name=table.up[0])
    return table


def stop_typing_dice(table):
    """From here on the bot rolls. No command changes that, and the first round's order was easier to set by hand."""
    fight = table.game().fight
    fight.manual = False
    table.history[-1] = table.history[-1][0], save(fight)


def _roll(table):
    has_cards = table.game().system.id == "future-imperfect"
    for place, name in enumerate(NAMES):
        table.roll(**{name: f"9, 9 7 5 3, {9 - place}" if has_cards else 9 - place})


def play_out(table, until="", leave=""):
    """The GM makes the plainest moves until the next round, or until some words are told. Returns all that she heard.

    It fails if the one whom she is to `leave` to an order is awaited.
    """
    story, first_round = [], table.round
    for _ in range(100):
        ask = waits.asks(table.game())[0]
        name = ask.who.name if ask.who else ""
        if ask.what.key == "declaration":
            table.move("gm", "declare", PLANS[table.game().system.id], name=name)
        elif ask.what.key == "turn":
            table.play("gm", turn_move("act", name))
        else:
            table.play("gm", Defend(name, "miss") if ask.what.key == "verdict" else Skip())
        assert name != leave or ask.what.key not in ("declaration", "turn")
        story += [line.private or line.public for line in table.outcome.entry.lines]
        if until in table.said if until else table.round > first_round:
            return story
    raise AssertionError(story)


def order_of(table, name):
    return next(who.queued for who in table.game().fight.combatants if who.name == name)


def targets_of(story, name="Birch"):
    return [line.split(" attacks ")[1][:6] for line in story if line.startswith(f"{name} attacks ")]
