"""Who is asked to defend, and that nobody else waits for her."""

import pytest

from tests.rules.attacks.fights import attack, boxes, defend, pool, shadowrun
from tests.rules.common.fights import hurt
from tests.rules.pace.fights import awaited
from tests.support.commands import Attack, Away, Defend, Remove, SetPace, Skip, Undo, turn_move
from tests.support.table import HOUR


def test_the_order_goes_on_until_the_target_would_come_up():
    table = shadowrun(Goon="", Bob="", Ann="", Cat="")
    attack(table, "gm", "Ann", total=1, end=True)
    assert table.pinged == {"ann", "bob"}
    table.act("bob")
    assert (table.up, awaited(table)) == (["Ann"], ["attack Ann"])
    table.refused("ann", turn_move("act"), "/defend")
    table.refused("ann", Attack(target="Goon"), "/defend")


def test_the_round_does_not_end_before_she_has_answered():
    table = shadowrun(Ann="", Goon="")
    table.act("ann")
    attack(table, "gm", "Ann", total=1, end=True)
    assert (table.round, table.up) == (1, ["Ann"])
    table.play("ann", Defend(total=1))
    assert table.round == 2


def test_several_attack_in_one_command_and_she_answers_the_oldest_first():
    table = shadowrun(Goon="", Thug="", Bob="", Ann="")
    attack(table, "gm", "Ann", pool(6, 1), pool(6, 2), name="npcs")
    assert table.up == ["Bob"]
    defend(table, "ann", pool(4, 0), pool(8, 3))
    assert "Goon" in table.said
    defend(table, "ann", pool(4 - 1 - 1, 2))  # with a wound and an earlier defense
    assert (boxes(table, "Ann"), awaited(table)) == ((3, 0), ["turn Bob"])


def test_with_manual_rolls_every_owner_is_asked_for_each_roll():
    table = shadowrun(manual=True, Ann="", Goon="")
    attack(table, "ann", "Goon", faces="5 5 2 2 2 2")
    defend(table, "gm", faces="5 2 2 2")
    assert "soak Goon" in awaited(table)
    defend(table, "gm", pool(8, 2))
    assert boxes(table, "Goon") == (4, 0)


@pytest.mark.parametrize("manual", [True, False])
def test_always_defends_at_once_in_the_way_she_said_until_she_ends_that(manual):
    table = shadowrun(manual=manual, Goon="", Bob="", Ann="dodge 2")
    table.play("ann", Defend(with_="full defense", always=True))
    attack(table, "gm", "Ann", pool(6, 1), total=1)
    assert (table.pinged, awaited(table)) == (set(), ["turn Goon"])
    table.play("ann", Defend(always=False))
    attack(table, "gm", "Ann", total=1)
    assert table.pinged == {"ann"}


@pytest.mark.parametrize("how", ["skip", "away", "deadline"])
def test_a_skip_an_absence_or_a_deadline_defends_plainly(how):
    table = shadowrun(Goon="", Bob="", Ann="edge 2 dodge 5")
    table.play("gm", SetPace(deadline="1h"))
    attack(table, "gm", "Ann", total=2)
    table.loaded_dice = [*pool(4, 1), *pool(8, 4)]
    if how == "skip":
        table.play("gm", Skip())
    elif how == "away":
        table.play("ann", Away("1d"))
    else:
        table.wait(HOUR + 5)
    assert (boxes(table, "Ann"), table["Ann"]["edge"], table.up) == ((2, 0), 2, ["Goon"])


@pytest.mark.parametrize("leaves", [True, False])
def test_attacks_on_someone_who_has_gone_lapse(leaves):
    table = shadowrun(Goon="", Bob="", Ann="")
    attack(table, "gm", "Ann", total=2)
    attack(table, "gm", "Ann", total=3)
    if leaves:
        table.play("gm", Remove("Ann"))
    else:
        hurt(table, "Ann", 10)
    assert awaited(table) == ["turn Goon"]


def test_dice_that_have_fallen_still_land_when_the_attacker_leaves():
    table = shadowrun(Goon="", Bob="", Ann="")
    attack(table, "gm", "Ann", total=2)
    table.play("gm", Remove("Goon"))
    defend(table, "ann", pool(4, 1), pool(8, 4))
    assert boxes(table, "Ann") == (2, 0)


def test_undoing_a_defense_asks_for_it_again():
    table = shadowrun(Goon="", Bob="", Ann="")
    attack(table, "gm", "Ann", total=2)
    defend(table, "ann", pool(4, 1), pool(8, 4))
    table.play("gm", Undo())
    assert (boxes(table, "Ann"), awaited(table)) == ((0, 0), ["attack Ann", "turn Goon"])
