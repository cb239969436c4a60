"""What keeps an attack from being made: a declared action, the surprise round, and the size of a crowd."""

import pytest

from rules import Refusal
from rules.moves.declare import Declare
from rules.moves.queue_attack import QueueAttack
from tests.rules.attacks.fights import GUNS, RUNNER
from tests.rules.common.fights import edit
from tests.support.commands import Attack, Begin
from tests.support.table import Table

SHOT = Attack(target="Ghoul", damage="1", total=15)


def declared(action):
    table = Table("bureau13")
    table.join("ann", "Reyes", "agility 8 attacks 3 reload 2")
    table.add("Ghoul", "agility 6 hp 12")
    table.begin(Reyes=15, Ghoul=12)
    table.move("ann", "declare", action)
    return table


@pytest.mark.parametrize("action", ["reload", "clear jam", "pass", "draw", "switch target"])
def test_a_declared_action_that_is_no_shot_allows_no_attack_until_she_declares_again(action):
    table = declared(action)
    assert "Attack" not in [offer.label for offer in table.outcome.board.buttons]
    table.refused("ann", SHOT, "Reyes has declared no attack")
    table.move("ann", "declare", "attack")
    table.play("ann", SHOT)
    assert table.order == "Ghoul@12, Reyes@10, Reyes@5"


def test_an_attack_that_was_declared_at_a_higher_cost_says_what_it_took():
    table = declared("cost 2")
    table.play("ann", SHOT)
    assert (table.said, table.order) == ("Reyes attacks Ghoul: 15. That costs Reyes 2 attacks.", "Ghoul@12, Reyes@10")


def surprised(system="shadowrun4"):
    """The Guard has had his turn, and Wisp is up."""
    table = Table(system)
    table.join("ann", "Wisp", RUNNER, macros=GUNS)
    for name in ("Guard", "Equal", "Slow"):
        table.add(name, "rea 1 int 1", macros=GUNS)
    table.begin(surprise=True, Guard=4, Wisp=2, Equal=2, Slow=0)
    table.act("gm")
    return table


@pytest.mark.parametrize("system", ["shadowrun4", "shadowrun4-book"])
def test_in_the_surprise_round_nobody_targets_someone_with_more_hits(system):
    table = surprised(system)
    table.refused("ann", Attack(target="Slow, Guard", total=1), "Wisp can't target Guard, who has more hits in")
    table.refused("ann", Attack(target="npcs", total=1), "Wisp can't target Guard")
    box = next(box for box in Attack().form(table.game("ann")).boxes if box.key == "target")
    assert list(box.choices) == ["Equal", "Slow"]
    table.play("ann", Attack(target="Equal", total=1))
    assert "at Equal: 1 hit" in table.said


def test_nor_can_she_declare_against_him():
    surprised().refused("ann", Declare(target="Guard"), "Wisp can't target Guard")


def test_a_hidden_target_with_more_hits_is_not_given_away():
    table = surprised()
    edit(table, "Guard", hidden=True)
    table.play("ann", Attack(target="npcs", total=1))
    assert "Guard" not in table.told("ann")


@pytest.mark.parametrize(("targets", "told"), [("Guard, Slow", "at Slow"), ("Guard", "Wisp passes")])
def test_an_order_passes_over_those_with_more_hits_and_stays(targets, told):
    table = Table("shadowrun4")
    table.join("ann", "Wisp", RUNNER, macros=GUNS)
    table.add("Guard", RUNNER)
    table.add("Slow", RUNNER)
    table.begin(surprise=True, Guard=4, Wisp=2, Slow=0)
    table.play("ann", QueueAttack(target=targets, repeat=True))
    table.act("gm")
    assert (told in table.said, "at Guard" in table.said) == (True, False), table.said
    assert table.game().fight.combatants[0].queued is not None


def rats(ahead, victims="hp 999 ac 1"):
    """So many of 60 Rats come before Aria and Bryn."""
    table = Table("classic")
    table.join("ann", "Aria", victims)
    table.join("bob", "Bryn", "hp 999 ac 1")
    table.add("Rat", "hp 3", count=60, macros="Nip +2 1")
    edit(table, "Rat", score=1)
    edit(table, "Rat " + ", ".join(str(number + 1) for number in range(ahead)), score=20)
    edit(table, "Aria", score=10)
    edit(table, "Bryn", score=0)
    table.play("gm", Begin())
    return table


@pytest.mark.parametrize("ahead", [5, 50])
def test_only_those_of_a_crowd_who_come_up_count_towards_the_limit(ahead):
    table = rats(ahead)
    table.play("gm", Attack("Rat", "Aria"))
    assert (table["Aria"]["hp"], table.up) == (999 - ahead, ["Aria"])


def test_too_many_in_a_row_are_refused():
    rats(51).refused("gm", Attack("Rat", "Aria"), "at most 50 attacks")
    rats(26).refused("gm", Attack("Rat", "players"), "at most 50 attacks")


def test_the_limit_holds_when_a_fallen_target_lets_more_come_up():
    table = rats(5, victims="hp 1 ac 1")
    table.play("gm", Attack("Rat", "players"))
    assert table["Bryn"]["hp"] == 999 - 49
    assert "One command can make at most 50 attacks." in table.told("gm")


def test_there_is_no_form_for_someone_who_can_target_nobody():
    table = Table("shadowrun4")
    table.join("ann", "Ann", "rea 5 int 4", macros="Ares 12 5P")
    table.add("Goon", "rea 3 int 3")
    table.begin(surprise=True, Ann=1, Goon=4)
    table.act("gm")
    with pytest.raises(Refusal, match="nobody whom Ann can target"):
        table.view("ann").form(Attack())
