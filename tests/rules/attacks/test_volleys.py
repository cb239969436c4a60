"""Several attackers in one command."""

import pytest

from tests.rules.attacks.fights import classic, shadowrun
from tests.rules.common.fights import hurt
from tests.support.commands import Attack, Remove
from tests.support.table import Table


def band(lurker_rolls):
    """Ash holds, and Archer is up. Lurker is hidden."""
    table = Table("classic")
    table.join("ann", "Ash", "hp 50 ac 1")
    table.join("bob", "Birch", "hp 50 ac 1")
    table.add("Archer", macros="Bow +1 1")
    table.add("Lurker", hidden=True, macros="Claw +1 2")
    table.begin(Ash=9, Archer=8, Birch=5, Lurker=lurker_rolls)
    table.move("ann", "hold")
    return table


def test_the_holder_whose_pass_lets_the_dice_fall_is_not_told_who_was_left_out():
    table = band(lurker_rolls=1)
    table.play("gm", Attack("npcs", "Birch"))
    table.move("ann", "interrupt", "pass")
    assert "Archer attacks Birch" in table.said
    assert "Lurker" not in table.told("ann")
    assert "Left out: Lurker. Lurker is not up: the fight waits for Birch." in table.told("gm")


def test_the_first_of_a_band_may_be_the_one_who_lacks_the_macro():
    table = band(lurker_rolls=7)
    table.play("gm", Attack("Archer, Lurker", "Birch", "Claw"))
    table.loaded_dice = [10, 10]
    table.move("ann", "interrupt", "pass")
    assert table["Birch"]["hp"] == 47


def pack_is_interrupted(fight=classic, **others):
    table = fight(Ann="", **others, Wolf="", Jackal="", Hyena="")
    for holder in ("Ann", *others):
        table.move(holder.lower(), "hold")
    table.play("gm", Attack("Wolf, Jackal, Hyena", "Ann"))
    table.move("ann", "interrupt")
    return table


def attackers(table):
    return [name for name in ("Wolf", "Jackal", "Hyena") if f"{name} attacks Ann" in table.said]


@pytest.mark.parametrize("fight", [classic, shadowrun])
@pytest.mark.parametrize("is_removed", [False, True])
def test_the_rest_of_a_band_attack_when_a_holder_has_put_out_its_first(fight, is_removed):
    table = pack_is_interrupted(fight)
    if is_removed:
        table.play("gm", Remove("Wolf"))
    else:
        hurt(table, "Wolf", 30)
    assert (table.up, attackers(table)) == (["Ann"], [])
    table.loaded_dice = [2] * 12
    table.act("ann")
    assert attackers(table) == ["Jackal", "Hyena"]


def test_the_rest_of_a_band_still_wait_for_another_holder():
    table = pack_is_interrupted(Bob="")
    hurt(table, "Wolf", 30)
    table.act("ann")
    assert attackers(table) == []
    table.loaded_dice = [2, 2]
    table.move("bob", "interrupt", "pass")
    assert attackers(table) == ["Jackal", "Hyena"]


def test_the_gm_is_told_if_the_rest_of_a_band_cannot_attack():
    table = band(lurker_rolls=1)
    table.play("gm", Attack("npcs", "Birch"))
    table.play("gm", Remove("Archer"))
    assert ("Left out: Lurker" in table.told("gm"), "Lurker" in table.told("ann")) == (True, False)


def band_split_by(between, hidden):
    """Wolf and Jackal have been announced, and then someone else's turn has come between theirs."""
    table = Table("classic")
    table.join("ann", "Ash", "hp 50 ac 1")
    for name in ("Wolf", "Jackal"):
        table.add(name, macros="Bite +1 1")
    table.begin(Ash=9, Wolf=8, Jackal=5)
    table.move("ann", "hold")
    table.play("gm", Attack("Wolf, Jackal", "Ash"))
    assert "and so is Jackal" in table.said
    table.add(between, hidden=hidden, score=6)
    return table


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("loses_its_first", [False, True])
def test_an_announced_attacker_who_is_left_out_is_called_off_in_public(hidden, loses_its_first):
    table = band_split_by("Lurker", hidden)
    if loses_its_first:
        table.play("gm", Remove("Wolf"))
    else:
        table.move("ann", "interrupt", "pass")
    assert "Jackal doesn't attack after all." in table.said
    assert "Lurker" not in table.told("ann")
    assert "Left out: Jackal. Jackal is not up: the fight waits for Lurker." in table.told("gm")


def test_an_attacker_who_was_never_announced_is_left_out_in_private():
    table = classic(Wolf="", Ann="", Jackal="")
    table.play("gm", Attack("npcs", "Ann"))
    assert ("Jackal" in table.said, "Left out: Jackal" in table.told("gm")) == (False, True)
