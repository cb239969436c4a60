"""A holder on the other side, before an attack's dice and after them."""

import pytest

from tests.rules.attacks.fights import attack, boxes, classic, defend, pool, rolling, shadowrun
from tests.rules.common.fights import edit, hurt
from tests.rules.pace.fights import awaited
from tests.support.commands import (
    Attack,
    AttackAgain,
    Damage,
    Defend,
    Edit,
    Remove,
    RollAttack,
    SetPace,
    Skip,
    turn_move,
)
from tests.support.looks import all_shown_to
from tests.support.table import HOUR, PEOPLE


def announced(**pace):
    """Ann holds, and the Orc is about to attack Bob. Every die shows 8, so the attack would do 11 damage."""
    table = classic(Ann="", Orc="", Bob="", Cat="")
    if pace:
        table.play("gm", SetPace(**pace))
    table.move("ann", "hold")
    attack(table, "gm", "Bob")
    table.dice = lambda sides: 8
    return table


def test_the_dice_wait_until_the_holder_passes():
    table = announced()
    assert (table.pinged, awaited(table)) == ({"ann"}, ["reaction Ann"])
    table.move("ann", "interrupt", "pass")
    assert table["Bob"]["hp"] == 9


def test_the_dice_fall_after_the_holders_turn():
    table = announced()
    table.move("ann", "interrupt")
    assert table["Bob"]["hp"] == 20
    table.act("ann")
    assert (table["Bob"]["hp"], table.up) == (9, ["Orc"])


@pytest.mark.parametrize("pace", [{"window": "1h"}, {"deadline": "1h"}])
def test_the_dice_fall_at_the_window_or_the_deadline(pace):
    table = announced(**pace)
    table.wait(HOUR - 5)
    assert table["Bob"]["hp"] == 20
    table.wait(10)
    assert table["Bob"]["hp"] == 9


@pytest.mark.parametrize("command", [RollAttack(), Skip()])
def test_with_no_window_the_attacker_need_not_wait(command):
    table = announced()
    table.refused("bob", RollAttack(), "No attack of yours")
    table.play("gm", command)
    assert (table["Bob"]["hp"], table.up) == (9, ["Orc"])


def test_with_a_window_a_player_cannot_press_roll():
    table = classic(Orc="", Ann="", Bob="")
    table.play("gm", SetPace(window="1h"))
    table.move("gm", "hold")
    attack(table, "ann", "Orc")
    table.refused("ann", RollAttack(), "Orc may still jump in")


@pytest.mark.parametrize("name", ["Orc", "Bob"])
def test_it_lapses_if_the_attacker_or_the_target_has_gone_out(name):
    table = announced()
    table.move("ann", "interrupt")
    table.play("ann", Damage(name, 20))
    rolling(table, "ann", turn_move("act"))
    assert not table.game().system.attack.is_unfinished(table.game())


def shot_first(target, *attackers):
    """The Goon has held, and now jumps into an announced attack to shoot at `target`. The GM also rolls by hand."""
    table = shadowrun(manual=True, Goon="", **dict.fromkeys(attackers, ""), Cat="")
    for name in attackers:
        edit(table, name, player=PEOPLE["ann"])
    table.move("gm", "hold")
    attack(table, "ann", "Goon", name=", ".join(attackers), end=True)
    table.move("gm", "interrupt")
    attack(table, "gm", target, total=1, end=True)
    return table


def test_an_announced_attack_waits_for_its_attackers_defense_and_then_goes_on():
    table = shot_first("Wisp", "Wisp")
    assert awaited(table) == ["attack Wisp"]
    table.play("ann", Defend(total=1))
    assert "Wisp fires the Ares at Goon" in table.said
    assert table.up == ["Cat"]


def test_an_announced_volley_waits_for_the_defense_of_any_of_its_attackers():
    table = shot_first("Moth", "Wisp", "Moth")
    assert awaited(table) == ["attack Moth"]
    table.play("ann", Defend(total=1))
    assert "Moth fires the Ares at Goon" in table.said


def test_an_announced_attack_lapses_if_the_first_shot_puts_its_attacker_out():
    table = shot_first("Wisp", "Wisp")
    hurt(table, "Wisp", 9)
    table.play("ann", Defend(total=0))
    table.play("ann", Defend(total=0))
    assert table["Wisp"]["out"]
    assert not table.game().system.attack.is_unfinished(table.game())


def test_typed_dice_and_attacks_by_her_own_side_ask_no_holder():
    table = classic(Ann="", Bob="", Orc="", Cat="")
    table.move("ann", "hold")
    attack(table, "bob", "Orc", [8, 1], end=True)
    attack(table, "gm", "Bob", [1], total=13)
    assert (table["Orc"]["hp"], table["Bob"]["hp"]) == (16, 16)


def test_again_leaves_out_a_target_who_has_left_while_someone_holds():
    table = classic(Ann="", Orc="", Bob="", Cat="")
    table.move("ann", "hold")
    attack(table, "gm", "Bob, Cat", total=2)
    table.play("gm", Remove("Cat"))
    table.play("gm", AttackAgain())
    assert table.said == "Orc is about to attack Bob."


def test_again_does_not_reach_a_target_who_has_since_hidden():
    table = classic(Ann="", Orc="")
    attack(table, "ann", "Orc", [2])
    edit(table, "Orc", hidden=True)
    table.refused("ann", AttackAgain(), "no target left")


def shot(edge="edge 2", **pace):
    """Ann holds, and 7 boxes are about to land on Bob."""
    table = shadowrun(Ann=edge, Goon="", Bob="", Cat="")
    if pace:
        table.play("gm", SetPace(**pace))
    table.move("ann", "hold")
    attack(table, "gm", "Bob", total=3)
    defend(table, "bob", pool(4, 0), pool(8, 1))
    return table


def test_the_damage_waits_only_for_a_holder_who_has_edge():
    assert (boxes(shot(), "Bob"), boxes(shot("edge 0"), "Bob")) == ((0, 0), (7, 0))


@pytest.mark.parametrize(
    ("user", "command"),
    [
        ("ann", turn_move("interrupt", words="pass")),
        ("ann", turn_move("interrupt", words="pass all")),
        ("gm", Skip()),
        ("gm", Remove("Ann")),
    ],
)
def test_it_lands_once_she_is_no_longer_awaited(user, command):
    table = shot()
    table.play(user, command)
    assert boxes(table, "Bob") == (7, 0)


@pytest.mark.parametrize("pace", [{"window": "1h"}, {"deadline": "1h"}])
def test_it_lands_when_her_time_is_up(pace):
    table = shot(**pace)
    table.wait(HOUR + 5)
    assert boxes(table, "Bob") == (7, 0)


@pytest.mark.parametrize(("damage", "lands"), [(9, 7), (10, 0)])
def test_it_lands_as_rolled_after_her_turn_unless_she_puts_the_attacker_out(damage, lands):
    table = shot()
    table.refused("ann", turn_move("interrupt"), "already rolled")
    table.move("ann", "edge", "jump in")
    hurt(table, "Goon", damage)
    assert boxes(table, "Bob") == (0, 0)
    table.act("ann")
    assert (boxes(table, "Bob"), table["Ann"]["edge"]) == ((lands, 0), 1)


def test_a_target_who_cuts_in_herself_takes_her_turn_before_the_damage():
    table = shadowrun(Ann="edge 1", Goon="", Bob="")
    table.move("ann", "hold")
    attack(table, "gm", "Ann", total=3)
    defend(table, "ann", total=0)
    defend(table, "ann", total=1)
    table.move("ann", "edge", "jump in")
    attack(table, "ann", "Goon", pool(4, 0), pool(8, 0), total=5)
    assert (table["Goon"]["out"], boxes(table, "Ann"), "lapses" in table.said) == (True, (0, 0), True)


def shot_back(manual=False):
    """Ann's 8 boxes on the Goon wait, as the Boss has cut in, shot at her and ended that turn."""
    table = shadowrun(manual=manual, Boss="edge 2", Ann="", Goon="", Bob="")
    table.move("gm", "hold")
    attack(table, "ann", "Goon", *[] if manual else [pool(4, 0), pool(8, 0)], total=3)
    for _ in range(2 * manual):
        defend(table, "gm", total=0)
    table.move("gm", "edge", "jump in")
    attack(table, "gm", "Ann", total=6, end=True)
    return table


@pytest.mark.parametrize("manual", [False, True])
@pytest.mark.parametrize(("soak", "lands"), [(0, 0), (2, 8)])
def test_the_damage_waits_for_the_attackers_answer_though_the_turn_that_cut_in_is_over(manual, soak, lands):
    table = shot_back(manual)
    assert (boxes(table, "Goon"), awaited(table)) == ((0, 0), ["attack Ann"])
    defend(table, "ann", total=0)
    defend(table, "ann", total=soak)
    assert (table["Ann"]["out"], boxes(table, "Goon")) == (not lands, (lands, 0))


def test_one_skip_settles_both_attacks():
    table = shot_back()
    table.play("gm", Skip())
    assert not table.game().system.attack.is_unfinished(table.game())


def test_cut_ins_within_cut_ins_land_from_the_innermost_out():
    table = shadowrun(manual=True, Boss="edge 1", Bob="edge 1", Ann="", Goon="")
    table.move("gm", "hold")
    table.move("bob", "hold")
    for user, target, answering in [("ann", "Boss", "gm"), ("gm", "Ann", "ann"), ("bob", "Boss", "gm")]:
        if user != "ann":
            table.move(user, "edge", "jump in")
        attack(table, user, target, total=1 if user == "ann" else 9, end=user == "bob")
        defend(table, answering, total=0)
        defend(table, answering, total=0)
    assert (table["Boss"]["out"], boxes(table, "Ann"), table.up) == (True, (0, 0), ["Ann"])


@pytest.mark.parametrize("cuts_in", [False, True])
def test_a_hidden_attackers_damage_waits_for_a_holder_with_edge_too(cuts_in):
    table = shadowrun(hidden=["Sniper"], Ann="edge 2", Sniper="", Bob="", Cat="")
    table.move("ann", "hold")
    attack(table, "gm", "Bob", total=3)
    defend(table, "bob", pool(4, 0), pool(8, 1))
    assert ("cut in Ann" in awaited(table), boxes(table, "Bob")) == (True, (0, 0))
    assert "Sniper" not in all_shown_to(table, "ann")
    if cuts_in:
        table.move("ann", "edge", "jump in")
        table.act("ann")
    else:
        table.move("ann", "interrupt", "pass")
    assert (boxes(table, "Bob"), "Sniper" in all_shown_to(table, "ann")) == ((7, 0), False)


def test_a_holder_hears_of_every_visible_attacker_that_her_pass_would_set_off():
    table = classic(Ann="", Orc="", Goon="", Bob="")
    table.move("ann", "hold")
    attack(table, "gm", "Bob", name="Orc, Goon")
    assert table.said == "Orc is about to attack Bob, and so is Goon."


def test_a_holder_who_is_asked_before_the_dice_jumps_in_for_free_though_an_earlier_attack_is_open():
    table = shadowrun(Ann="edge 3", Goon="", Thug="", Bob="")
    table.move("ann", "hold")
    attack(table, "gm", "Bob", total=3, end=True)
    attack(table, "gm", "Bob")
    assert table.said == "Thug is about to attack Bob."
    table.move("ann", "interrupt")
    assert (table.up, table["Ann"]["edge"]) == (["Ann"], 3)
    hurt(table, "Goon", 99)  # only Edge would have stopped the attack that was rolled
    assert "lapses" not in table.said


@pytest.mark.parametrize(("anns_score", "bobs_score", "ticked"), [(15, 1, ""), (10, 0, ""), (15, 7, "yes")])
def test_the_form_keeps_the_turn_open_if_ending_it_would_cost_a_holder_her_chance(anns_score, bobs_score, ticked):
    table = shadowrun(Ann="edge 3", Goon="", Bob="")
    for name, score in {"Ann": anns_score, "Bob": bobs_score}.items():
        table.play("gm", Edit(name, score=score))
    table.move("ann", "hold")
    assert [box.value for box in table.view("gm").form(Attack()).boxes if box.key == "end"] == [ticked]
