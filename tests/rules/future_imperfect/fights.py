"""Future Imperfect fights to start from."""

from tests.support.commands import Skip
from tests.support.table import Table


def card(initiative, impulse=0):
    """A typed card whose targets are 9, 7, 5 and 3."""
    return f"{initiative}, 9 7 5 3, {impulse}"


def declaring(stats="reflex d8", **options):
    """Round 1's declarations: the Drone's comes first, and then Nova's."""
    table = Table("future-imperfect", **options)
    table.join("ann", "Nova", stats)
    table.add("Drone", "reflex d4")
    table.begin()
    return table


def play(table, nova="attack", drone="attack", **cards):
    table.move("gm", "declare", drone)
    table.move("ann", "declare", nova)
    table.roll(**cards)
    return table


def finish_round(table):
    this_round = table.round
    while table.round == this_round:
        table.play("gm", Skip())
