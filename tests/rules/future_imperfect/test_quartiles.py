"""What a card gives, and acting on it."""

import pytest

from tests.rules.future_imperfect.fights import card, declaring, finish_round, play
from tests.support.commands import Attack, Edit, SetTimer, turn_move
from tests.support.looks import all_shown_to, labels, notes, sections


def acting(nova, drone="3, 9 7 5 3, 50", plan="attack"):
    return play(declaring(), plan, Nova=nova, Drone=drone)


@pytest.mark.parametrize(("initiative", "quartile"), [(12, 1), (9, 1), (8, 2), (7, 2), (5, 3), (4, 4), (3, 4)])
def test_she_starts_in_the_earliest_quartile_whose_target_she_meets(initiative, quartile):
    assert acting(card(initiative, 53)).order == f"Nova@{quartile}, Drone@4"


@pytest.mark.parametrize("line", [card(2), "4, 3 3 3 5, 0"])
def test_below_the_fourth_target_she_has_no_action_but_is_not_surprised(line):
    table = acting(line)
    assert (table.order, table["Nova"]["missed"], table["Nova"]["surprised"]) == ("Drone@4", 1, False)


def test_a_cf_gives_no_action_surprises_her_for_this_round_and_cancels_defensive():
    table = acting("cf", plan="attack, defensive")
    assert (table.order, table["Nova"]["surprised"], table["Nova"]["defense"]) == ("Drone@4", True, 0)
    finish_round(table)
    assert not table["Nova"]["surprised"]


def test_misses_and_cfs_add_up_a_round_with_no_card_leaves_them_and_an_action_resets_them():
    table = declaring()
    for line, missed in ((card(2), 1), ("CF", 2), (None, 2), (card(0), 3)):
        play(table, "attack" if line else "defensive", "nothing", **({"Nova": line} if line else {}))
        assert table["Nova"]["missed"] == missed
    play(table, "attack", "nothing", Nova=card(4))  # against 6, 4, 2 and 0
    assert (table.order, table["Nova"]["missed"]) == ("Nova@2", 0)
    table.move("ann", "hold")
    assert table.order == "Nova@3"


@pytest.mark.parametrize(
    ("nova", "drone", "first"),
    [(card(9, 0), card(8, 53), "Nova"), (card(12, 5), card(9, 6), "Drone"), (card(10, 5), card(9, 5), "Nova")],
)
def test_the_order_is_by_quartile_then_impulse_then_initiative(nova, drone, first):
    assert acting(nova, drone).up == [first]


def test_a_hold_moves_her_to_the_next_quartile_that_she_meets_until_none_is_left():
    table = acting("7, 5 9 7 3, 10")
    for order in ("Nova@3, Drone@4", "Drone@4, Nova@4"):
        table.move("ann", "hold")
        assert table.order == order
    table.refused("ann", turn_move("hold"), "/act")


def test_she_can_hold_at_any_time_before_she_acts_but_only_for_a_quartile_she_meets_that_is_not_over():
    table = play(declaring(), Nova=card(7, 10))
    table.refused("ann", turn_move("hold", words="1"), "3 or 4")
    table.move("ann", "hold", "4")
    table.roll(Drone=card(5, 5))
    table.refused("ann", turn_move("hold", words="2"), "move to 3")
    table.move("ann", "hold", "3")
    assert table.order == "Drone@3, Nova@3"


def test_she_cannot_hold_once_she_has_acted_and_nobody_interrupts():
    table = acting(card(9))
    table.act("ann")
    table.refused("ann", turn_move("hold"), "no action")
    table.refused("ann", turn_move("interrupt"), "/hold")


@pytest.mark.parametrize(("words", "harder"), [("", False), ("with RIFLE", False), ("with knife", True)])
def test_undeclared_equipment_shows_3_more_difficulty(words, harder):
    table = acting(card(9), plan="attack, with Rifle, with torch")
    table.move("ann", "act", words)
    assert ("+3" in table.said) == harder


def test_a_corrected_score_is_read_against_her_targets():
    table = acting(card(1), card(7))
    table.play("gm", Edit("Nova", score=5))
    assert (table.order, table["Nova"]["missed"]) == ("Drone@2, Nova@3", 0)
    table.play("gm", Edit("Nova", score=9))
    assert table.order == "Drone@2, Nova@1"
    table.play("gm", Edit("Nova", score=2))
    assert (table.order, table["Nova"]["missed"]) == ("Drone@2", 1)


def test_no_correction_gives_a_second_action():
    table = acting(card(9))
    table.act("ann")
    for score in (1, 9):
        table.play("gm", Edit("Nova", score=score))
        assert (table.order, table["Nova"]["missed"]) == ("Drone@4", 0)


def test_back_in_she_keeps_a_quartile_still_to_come():
    table = acting(card(5), card(9))
    table.play("gm", Edit("Nova", out=True))
    assert table.order == "Drone@1"
    table.play("gm", Edit("Nova", out=False))
    assert table.order == "Drone@1, Nova@3"


def test_back_in_after_the_draw_with_no_card_she_waits_for_the_next_round():
    table = play(declaring(), Drone=card(9))
    table.play("gm", Edit("Nova", out=True))
    table.play("gm", Edit("Nova", out=False))
    assert (table.phase, table.order, table["Nova"]["missed"]) == ("acting", "Drone@1", 0)


def test_a_timer_is_up_after_the_draw_and_before_the_first_quartile():
    table = acting(card(9))
    table.play("ann", SetTimer("Charge"))
    finish_round(table)
    assert play(table, Nova=card(9), Drone="CF").order == "Charge@-, Nova@1"


def test_the_board_shows_four_quartiles_and_a_players_targets_but_nothing_of_an_npcs_card():
    table = acting(card(9, 12), "6, 88 77 6 1, 41", "attack, aim 2")
    assert sections(table) == {"Quartile 1": [], "Quartile 2": ["Nova"], "Quartile 3": ["Drone"], "Quartile 4": []}
    assert notes(table, "Nova") == ["attack, aim 2 (normal)", "targets 11/9/7/5", "impulse 12"]
    for secret in ("88/77", "impulse 41"):
        assert (secret in all_shown_to(table, "gm"), secret in all_shown_to(table, "ann")) == (True, False)


def test_a_cf_says_that_it_cancels_defensive():
    table = play(declaring(), nova="attack, defensive", drone="attack, defensive", Nova="CF")
    assert "Nova draws a CF: surprised, and no action or defensive posture." in table.said
    assert "no longer defensive" in notes(table, "Nova")
    table.roll(Drone="CF")
    assert "Drone has no action or defensive posture." in table.said


def test_she_cannot_hold_once_she_has_attacked():
    table = acting(card(9, 53))
    assert "Hold" in labels(table)
    table.play("ann", Attack(target="Drone", damage="4", total=15))
    assert "Hold" not in labels(table)
    table.refused("ann", turn_move("hold"), "too late to hold")
