"""Who declares when, and what a plan means."""

import pytest

from tests.rules.future_imperfect.fights import card, declaring, finish_round, play
from tests.support.commands import Edit, Join, Skip, turn_move
from tests.support.looks import all_shown_to, notes
from tests.support.table import Table

SPEEDS = {
    "fast": ["fast attack", "acuity check", "prepare defense", "fast", "move", "move, defensive"],
    "normal": ["attack", "reload", "normal", "fast attack, move", "Attack, AIM 2, with Rifle"],
    "slow": ["slow attack", "slow", "move, attack"],
    "very slow": ["very slow attack", "skill check", "very slow", "slow, move"],
    None: ["nothing", "defensive"],
}


def test_the_lowest_die_declares_first_then_the_lowest_training():
    table = Table("future-imperfect")
    for name, reflex in {"A": "d12", "B": "2d10", "C": "5d4", "D": "1d10"}.items():
        table.add(name, f"reflex {reflex}")
    table.begin()
    assert table.order == "C@-, D@-, B@-, A@-"


@pytest.mark.parametrize("reflex", ["d7", "6d8", "0d8", "d20", "8"])
def test_reflex_is_training_1_to_5_in_d4_to_d12(reflex):
    Table("future-imperfect").refused("ann", Join("Nova", f"reflex {reflex}"), "3d8")


@pytest.mark.parametrize(("plan", "speed"), [(plan, speed) for speed, plans in SPEEDS.items() for plan in plans])
def test_a_plan_sets_the_speed_and_one_with_no_action_draws_no_card(plan, speed):
    table = play(declaring(), plan)
    assert (table["Nova"]["speed"], "Nova" in table.up) == (speed, speed is not None)


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ("attack, reload", "one main action"),
        ("nothing, move", "one main action"),
        ("skill check, move", "already very slow"),
        ("attack, aim 1, aim 2", "twice"),
        ("attack, aim", "whole number"),
        ("aim 2", "no action"),
        ("dance", "don't know"),
    ],
)
def test_an_illegal_plan_is_refused_with_its_cause(plan, cause):
    declaring().refused("ann", turn_move("declare", words=plan), cause)


@pytest.mark.parametrize(
    ("extras", "quartile"),
    [("", 1), ("aim 1", 2), ("quick draw 3", 3), ("defensive", 2), ("aim 2, quick draw 2, defensive", 4)],
)
def test_aiming_drawing_and_defending_add_to_every_target(extras, quartile):
    table = play(declaring(), f"attack, {extras}", "nothing", Nova=card(9))
    assert table.order == f"Nova@{quartile}"


@pytest.mark.parametrize(("reflex", "defense"), [("5d4", 1), ("d6", 2), ("d8", 3), ("2d10", 4), ("d12", 5)])
def test_defense_goes_by_the_reflex_die_for_the_whole_round_even_with_no_action(reflex, defense):
    table = play(declaring(f"reflex {reflex} quick draw d6"), "attack, quick draw 1, defensive")
    table.roll(Nova=card(1), Drone=card(9))
    assert (table.order, table["Nova"]["defense"]) == ("Drone@1", defense)
    finish_round(table)
    assert table["Nova"]["defense"] == 0


def test_surprise_bars_defensive_for_her_first_round_only():
    table = declaring("reflex d8 surprised")
    table.refused("ann", turn_move("declare", words="defensive"), "surprised")
    finish_round(table)
    assert not table["Nova"]["surprised"]
    assert play(table, "defensive")["Nova"]["defense"] == 3


def test_being_ruled_surprised_after_the_declarations_cancels_defensive():
    table = play(declaring(), "defensive")
    table.play("gm", Edit("Nova", "surprised"))
    assert table["Nova"]["defense"] == 0


def test_same_repeats_last_rounds_plan():
    table = play(declaring(), "attack, move, with rifle", "nothing", Nova=card(9))
    finish_round(table)
    play(table, "same", "same")
    assert (table["Nova"]["speed"], table.up) == ("slow", ["Nova"])


def test_a_sealed_plan_shows_nowhere_not_even_as_speed_or_defense():
    table = declaring()
    table.move("ann", "declare", "slow attack, defensive, with flamer")
    assert all_shown_to(table, "onlooker") == all_shown_to(declaring(), "onlooker")
    table.play("gm", Skip())
    assert ("flamer" in table.said, table.up) == (True, ["Nova"])


def test_a_late_joiner_declares_while_declarations_are_open():
    table = declaring()
    table.move("gm", "declare", "attack")
    table.join("bob", "Kade", "reflex d12")
    assert table.order == "Nova@-, Kade@-"


def test_after_that_she_waits_for_the_next_round_which_is_her_first():
    table = play(declaring())
    table.join("bob", "Kade", "reflex d12 surprised")
    assert (table.up, notes(table, "Kade")[0]) == (["Nova", "Drone"], "joins in next round")
    table.roll(Nova=card(9), Drone=card(9))
    finish_round(table)
    assert (table.order, table["Kade"]["surprised"], table["Kade"]["missed"]) == ("Drone@-, Nova@-, Kade@-", True, 0)
