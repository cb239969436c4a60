import pytest

from tests.rules.novus.fights import resolving
from tests.rules.pace.fights import SYSTEMS, awaited, fight
from tests.support.commands import Away, Edit, RollDice, SetPace, Skip, queue_move, turn_move
from tests.support.table import DAY, HOUR, PEOPLE


def attack(system="classic", target="Ash", **pace):
    table = fight(system, "Goon Ash Birch", **{"window": "4h", **pace})
    table.move("gm", "declare", target=target)
    return table


@pytest.mark.parametrize("answer", [RollDice("sr6"), turn_move("interrupt", words="pass")])
@pytest.mark.parametrize("system", SYSTEMS)
def test_an_attack_waits_for_its_target_to_roll_or_pass(system, answer):
    table = attack(system)
    assert (awaited(table), table.pinged) == (["defense Ash"], {"ann"})
    table.refused("gm", turn_move("act"), "Ash may still answer")
    table.play("ann", answer)
    assert (awaited(table), table.pinged) == (["turn Goon"], {"gm"})


@pytest.mark.parametrize(
    ("system", "words"),
    [("shadowrun4", "full defense"), ("bureau13", "block"), ("novus", "full melee to abort dodge")],
)
def test_a_move_out_of_turn_is_a_defense(system, words):
    table = attack(system)
    table.move("ann", "interrupt", words)
    assert awaited(table) == ["turn Goon"]


def test_the_attacker_may_roll_before_the_defense():
    table = attack("shadowrun4")
    table.play("gm", RollDice("sr8"))
    assert awaited(table) == ["defense Ash"]


def test_each_target_answers_for_herself():
    table = attack(target="Ash, Birch")
    table.play("cat", RollDice("sr6"))
    table.play("bob", RollDice("sr6"))
    assert awaited(table) == ["defense Ash"]


def test_with_no_window_the_target_is_asked_and_reminded_but_not_waited_for():
    table = attack(window="off", remind="12h")
    table.wait(DAY)
    assert (awaited(table), table.pinged) == (["turn Goon", "defense Ash"], {"ann", "gm"})
    table.act("gm")
    assert awaited(table) == ["turn Ash"]


def test_the_reminder_goes_to_the_target_and_the_windows_end_to_the_attacker():
    table = attack(remind="1h")
    table.wait(2 * HOUR)
    assert table.pinged == {"ann"}
    table.wait(2 * HOUR + 1)
    assert (awaited(table), table.pinged) == (["turn Goon"], {"gm"})


def test_a_new_declaration_starts_a_new_wait_with_its_own_reminder():
    table = attack(remind="1h")
    table.wait(2 * HOUR)
    table.move("gm", "declare", target="Ash", note="throws a grenade instead")
    table.wait(HOUR + 1)
    assert (table.said, table.pinged) == ("A reminder for Ash.", {"ann"})


@pytest.mark.parametrize(("user", "command"), [("gm", Skip()), ("gm", Edit("Ash", out=True)), ("ann", Away())])
def test_the_wait_ends_with_a_skip_or_when_the_target_cannot_answer(user, command):
    table = attack()
    table.play(user, command)
    assert awaited(table) == ["turn Goon"]


def test_a_stand_in_is_asked_to_defend():
    table = attack()
    table.play("ann", Away(standin=PEOPLE["cat"]))
    assert table.pinged == {"cat"}
    table.play("cat", RollDice("sr6"))
    assert awaited(table) == ["turn Goon"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_attacker_can_queue_the_act_to_follow_the_defense(system):
    table = attack(system)
    table.play("gm", queue_move("act"))
    assert table.up == ["Goon"]
    table.play("ann", RollDice("sr6"))
    assert table.up == ["Ash"]


def test_a_pass_without_a_name_is_for_whoever_is_still_asked():
    table = fight(names="Goon Ash", window="4h")
    table.add("Ogre")
    table.roll(Ogre=1)
    table.move("gm", "hold")
    table.move("ann", "declare", target="Ogre")
    table.move("gm", "interrupt", "pass", name="Goon")
    table.move("gm", "interrupt", "pass")
    assert awaited(table) == ["turn Ash"]


@pytest.mark.parametrize(
    ("target", "press"),
    [
        ("Bran", "Cancel to trade an action for a defense, or Pass"),
        ("Lyra", "Pass, or Dice to roll a defense first, if your table has one"),
        ("Lyra, Bran", "Cancel to trade an action for a defense, or Pass"),
    ],
)
def test_novus_names_cancel_only_to_a_target_with_an_action_to_give_up(target, press):
    table = resolving(lyra="half move")
    table.play("gm", SetPace(window="4h"))
    table.act("bob")
    table.move("gm", "declare", target=target)
    assert table.outcome.board.prompts[0].hint == f"press {press}"
