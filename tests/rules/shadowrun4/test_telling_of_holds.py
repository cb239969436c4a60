"""A turn that comes up ends a hold, and gives it back if it has to wait after all. The story says what came of it."""

from rules.moves.attack import Attack
from rules.moves.defend import Defend
from tests.rules.common.fights import edit, hurt, shadowrun
from tests.support.commands import queue_move

LOST, KEPT = "Ann loses the held turn", "Ann has to wait after all, and keeps the earlier hold"


def told(table):
    return LOST in table.said, KEPT in table.said, table["Ann"]["holding"]


def her_next_turn_has_come(hidden=()):
    """Ann is up at 10, and Elf follows at 9."""
    table = shadowrun(Ann=20, Orc=11, Elf=9, hidden=hidden)
    table.move("ann", "hold")
    table.act("gm")
    assert told(table) == (True, False, False)
    return table


def test_a_hold_that_comes_back_in_a_later_step_is_told_as_kept():
    table = her_next_turn_has_come()
    hurt(table, "Ann", 6)
    assert told(table) == (False, True, True)


def test_a_hold_that_is_lost_and_comes_back_in_one_step_is_not_mentioned():
    table = shadowrun(Ann=20, Orc=11, Elf=9)
    edit(table, "Ann", "armor 0")
    table.move("ann", "hold")
    table.play("ann", Defend(always=True))
    table.play("gm", Attack(target="Ann", damage="5P", dice="30", end=True))
    table.loaded_dice = [5] + [2] * 60
    table.move("ann", "interrupt", "pass")
    assert (table.up, table["Ann"]["physical"]) == (["Elf"], 6)
    assert told(table) == (False, False, True)


def test_a_hold_that_comes_back_and_is_lost_again_in_one_step_is_not_mentioned():
    table = her_next_turn_has_come(hidden=["Elf"])  # so that its move doesn't wait for her
    table.play("gm", queue_move("act", "Elf"))
    hurt(table, "Ann", 6)
    assert ("Elf acts" in table.told("gm"), table.up) == (True, ["Ann"])
    assert told(table) == (False, False, False)


def test_a_hold_that_comes_back_as_someone_jumps_in_is_told_as_kept():
    table = shadowrun(Ann=20, Bob=12, Orc=11)
    edit(table, "Ann", "armor 0")
    table.move("ann", "hold")
    table.move("bob", "hold")
    table.play("gm", Attack(target="Ann", damage="5P", total=1, end=True))
    assert told(table) == (True, False, False)
    table.move("bob", "edge", "jump in")
    assert table.said.startswith("Bob ")
    assert told(table) == (False, True, True)
