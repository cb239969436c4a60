"""A spirit that joins in the middle of a round."""

import pytest

from tests.rules.shadowrun_books.fights import EDITIONS, FIFTH, USUAL, fight
from tests.support.commands import Add, Attack, Join, SetPace


@pytest.mark.parametrize("system", EDITIONS)
def test_one_that_outrolls_its_master_acts_in_the_same_pass_once_it_has_a_task(system):
    table = fight(system, Ann=15, Goon=12)
    table.join("ann", "Fire", USUAL, master="Ann")
    table.roll(Fire=23)
    table.move("ann", "act", "task Fire", name="Ann")
    table.move("ann", "act", name="Ann")
    assert table.order.startswith("Fire@23, Goon@12")


@pytest.mark.parametrize("system", EDITIONS)
def test_with_no_task_it_holds_that_turn(system):
    table = fight(system, Ann=15, Goon=12)
    table.join("ann", "Fire", USUAL, master="Ann")
    table.roll(Fire=23)
    table.move("ann", "act", name="Ann")
    assert (table.up, table["Fire"]["holding"]) == (["Goon"], True)


@pytest.mark.parametrize("stats", [f"{USUAL} master Ann", f"Master: ann, {USUAL}", "rea 5, master Ann, int 4"])
@pytest.mark.parametrize(("user", "arrival"), [("ann", Join), ("gm", Add)])
def test_a_form_names_the_master_among_the_stats(stats, user, arrival):
    table = fight(FIFTH, Ann=15, Goon=12)
    table.play(user, arrival("Fire", stats))
    ann, _, fire = table.game().fight.combatants
    assert fire.master == ann.id


def test_the_form_says_so_and_the_master_has_to_be_her_own():
    table = fight(FIFTH, Ann=15, Goon=12)
    assert "master NAME" in table.view("ann").form(Join()).boxes[3].label
    table.refused("ann", Join("Fire", f"{USUAL} master Goon"), "can't be the master")


@pytest.mark.parametrize("system", ["shadowrun4", *EDITIONS])
def test_it_is_up_in_a_block_only_once_it_has_a_task(system):
    table = fight(system, Ann=15, Bob=14, Goon=12)
    table.play("gm", SetPace(blocks=True))
    table.join("ann", "Fire", USUAL, master="Ann")
    table.roll(Fire=23)
    assert table.up == ["Ann", "Bob"]
    table.refused("ann", Attack("Fire", "Goon", damage="5P", total=3), "not up")
    table.move("ann", "act", "task Fire", name="Ann")
    assert table.up == ["Ann", "Fire", "Bob"]
