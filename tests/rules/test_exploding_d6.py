"""Dexterity + Perception + d6."""

import pytest

from rules import command_for
from rules.moves.attack import AttackAgain
from rules.moves.declare import Declare
from rules.moves.defend import Defend
from tests.support.commands import Add, Attack, Damage, Edit, Heal, Remove, RollInitiative, SetTimer, Skip, turn_move
from tests.support.looks import all_shown_to, labels, notes
from tests.support.table import Table


def fight(options="", **rolls):
    """Vex has a base of 7, Rook 6 and Thug 4."""
    table = Table("exploding-d6", options)
    table.join("ann", "Vex", "dex 3 per 4 hp 10")
    table.join("bob", "Rook", "dex 5 per 1 hp 10")
    table.add("Thug", "dex 2 per 2 hp 10")
    table.begin(**{"Vex": "6 3", "Rook": "4", "Thug": "3"} | rolls)
    return table


def test_a_six_gives_an_extra_turn_at_the_next_die_alone():
    assert fight().order == "Vex@13, Rook@10, Thug@7, Vex@3"


def test_sixes_chain_and_only_the_first_adds_to_the_score():
    table = fight(Vex="6 6 2")
    assert (table.order, table["Vex"]["score"]) == ("Vex@13, Rook@10, Thug@7, Vex@6, Vex@2", 13)
    assert "🎲 7 + [6], then [6, 2]" in notes(table, "Vex", "ann")


def test_a_total_never_explodes():
    assert fight(Vex=13).order == "Vex@13, Rook@10, Thug@7"


@pytest.mark.parametrize(
    ("faces", "cause"), [("6", "too few"), ("6 6", "too few"), ("5 2", "too many"), ("7", "1 to 6")]
)
def test_faces_that_no_roll_could_give_are_refused(faces, cause):
    table = Table("exploding-d6")
    table.join("ann", "Vex", "dex 3 per 4")
    table.begin()
    table.refused("ann", RollInitiative(faces=faces), cause)


def test_ties_go_to_the_higher_dexterity_plus_perception_in_extra_turns_too():
    assert fight(Vex="2", Rook="3", Thug="5").order == "Vex@9, Rook@9, Thug@9"
    assert fight(Vex="6 2", Rook="1", Thug="6 2").order == "Vex@13, Thug@10, Rook@7, Vex@2, Thug@2"


def test_each_round_is_rolled_anew():
    table = fight()
    table.act("ann", "bob", "gm", "ann")
    assert (table.round, table.phase, table["Vex"]["score"]) == (2, "rolling", None)


def test_keep_keeps_the_first_roll_with_its_extra_turns_but_not_a_delay():
    table = fight("keep")
    table.move("ann", "hold", "5")
    table.act("bob", "gm", "ann", "ann")
    assert (table.round, table.order) == (2, "Vex@13, Rook@10, Thug@7, Vex@3")


def test_a_group_needs_only_the_same_sum_and_shares_its_extra_turns():
    table = Table("exploding-d6")
    table.add("Thug", "dex 2 per 3", group="Mob")
    table.add("Dog", "dex 4 per 1", group="Mob")
    table.refused("gm", Add("Boss", "dex 4 per 2", group="Mob"), "same stats")
    table.begin(Mob="6 1")
    table.add("Cur", "dex 0 per 5", group="Mob")
    assert table.order == "Thug@11, Dog@11, Cur@11, Thug@1, Dog@1, Cur@1"


@pytest.mark.parametrize(("words", "told"), [("", "acts."), ("1 action", "acts."), ("2 actions", "−2"), ("3", "−3")])
def test_several_actions_show_their_penalty(words, told):
    table = fight()
    table.move("ann", "act", words)
    assert told in table.said


@pytest.mark.parametrize("verb", ["act", "declare"])
def test_four_actions_are_refused(verb):
    fight().refused("ann", turn_move(verb, words="4 actions"), "3 actions")


@pytest.mark.parametrize("words", ["3 actions", "3 Actions", "3"])
def test_declaring_shows_the_penalty_before_rolling_and_a_plain_act_keeps_it(words):
    table = fight()
    table.move("ann", "declare", words)
    assert ("−3" in table.said, table.up) == (True, ["Vex"])
    assert "−3 to the dice of each roll" in notes(table, "Vex")
    table.act("ann")
    assert "−3" in table.said


def test_each_turn_stands_alone():
    table = fight()
    table.move("ann", "declare", "3 actions")
    table.act("ann", "bob", "gm", "ann")
    assert "−" not in table.said


def test_holding_until_a_number_goes_ahead_of_others_there():
    table = fight(Thug="6 1", Rook="1")
    table.refused("ann", turn_move("hold", words="13"), "lower")
    table.act("ann")
    table.move("gm", "hold", "7")
    assert table.order == "Thug@7, Rook@7, Vex@3, Thug@1"


def test_a_holder_jumps_in_and_the_interrupted_turn_goes_on():
    table = fight()
    table.move("ann", "hold")
    table.move("ann", "interrupt")
    assert table.order == "Vex@-, Rook@10, Thug@7, Vex@3"
    table.refused("ann", turn_move("hold"), "can't be held")
    table.act("ann")
    assert (table.order, table["Vex"]["holding"]) == ("Rook@10, Thug@7, Vex@3", False)


def test_held_turns_outlast_her_others_and_come_up_last_lowest_first_for_good():
    table = fight()
    table.move("ann", "hold")
    table.move("bob", "hold")
    table.act("gm", "ann")
    assert (table.order, table["Vex"]["holding"]) == ("Rook@10", True)
    table.refused("bob", turn_move("hold"), "can't be held again")
    table.act("bob")
    assert table.order == "Vex@13"


def test_a_late_joiner_takes_only_the_turns_after_the_one_that_is_up():
    table = fight()
    table.act("ann")
    table.join("cat", "Kit", "dex 4 per 4")
    assert (table.phase, table.up) == ("acting", ["Rook"])
    table.roll(Kit="6 5")
    assert table.order == "Rook@10, Thug@7, Kit@5, Vex@3"


def test_back_in_she_takes_only_her_unused_turns_still_to_come():
    table = fight()
    table.play("gm", Damage("Vex", 10))
    assert table.order == "Rook@10, Thug@7"
    table.play("gm", Heal("Vex", 99))
    assert (table.order, table["Vex"]["hp"]) == ("Rook@10, Thug@7, Vex@3", 10)


def test_back_in_with_no_roll_she_is_a_late_joiner():
    table = fight()
    table.play("gm", Edit("Vex", out=True))
    table.act("bob", "gm")
    table.roll(Rook="5", Thug="1")
    table.play("gm", Edit("Vex", out=False))
    table.roll(Vex="2")
    assert table.order == "Rook@11, Vex@9, Thug@5"


def test_a_score_above_the_count_goes_next_and_repeats_no_turn():
    table = fight()
    table.act("ann")
    table.play("gm", Edit("Thug", score=20))
    table.play("gm", Edit("Vex", score=30))
    assert table.order == "Rook@10, Thug@20, Vex@3"


def test_a_score_above_the_count_goes_next_for_a_late_joiner_who_has_not_rolled():
    table = fight()
    table.join("cat", "Kit", "dex 4 per 4")
    table.play("gm", Edit("Kit", score=20))
    assert table.order.startswith("Vex@13, Kit@20, Rook@10")


def test_a_corrected_score_leaves_a_delayed_extra_turn_where_it_is():
    table = fight(Vex="6 6 4", Rook="1", Thug="1")
    table.act("ann", "bob")
    table.move("ann", "hold", "2")
    table.play("gm", Edit("Vex", score=12))
    assert table.order == "Thug@5, Vex@4, Vex@2"


def test_a_lowered_score_gives_up_the_floor_and_what_she_declared():
    table = fight()
    table.move("ann", "declare", "2 actions")
    table.play("gm", Edit("Vex", score=8))
    assert table.order == "Rook@10, Vex@8, Thug@7, Vex@3"
    assert not [note for note in notes(table, "Vex") if "declared" in note or "−2" in note]


def test_skip_passes_one_turn_and_removal_skips_nobody():
    table = fight()
    table.play("gm", Skip())
    table.play("gm", Remove("Rook"))
    assert table.order == "Thug@7, Vex@3"


def test_a_timer_set_in_round_1_with_2_ticks_is_up_before_any_turn_of_round_3():
    table = fight("keep", Vex="5")
    table.play("ann", SetTimer("Bomb", 2))
    table.act("ann", "bob", "gm")
    assert table.up == ["Vex"]
    table.act("ann", "bob", "gm")
    assert (table.round, table.order) == (3, "Bomb@-, Vex@12, Rook@10, Thug@7")


def test_players_see_neither_an_npcs_dice_nor_its_hit_points():
    table = fight(Thug="6 5")
    assert "4 + [" in all_shown_to(table, "gm")
    assert "4 + [" not in all_shown_to(table, "ann")
    assert notes(table, "Thug") == ["then 5"]


def test_the_board_offers_each_number_of_actions():
    table = fight()
    assert {"End turn", "Actions…", "Hold"} <= set(labels(table))
    offered = {offer.label: offer for offer in table.view("ann").menu(Declare()).buttons}
    up = table.up
    table.play("ann", command_for(offered["2 actions"]))
    assert (table.up, "3 actions" in offered) == (up, True)


@pytest.mark.parametrize(("actions", "ticked"), [(1, [True, True]), (2, [False, True]), (3, [False, False])])
def test_the_attack_form_leaves_the_turn_open_for_the_actions_that_she_has_declared(actions, ticked):
    table = fight(Vex="3", Rook="2", Thug="1")
    table.move("ann", "declare", f"{actions} actions")
    for is_ticked in ticked:
        end = next(box for box in table.view("ann").form(Attack()).boxes if box.key == "end")
        assert bool(end.value) == is_ticked
        table.play("ann", Attack(target="Thug", damage="1"))


def holds_offered(table):
    offers = table.view("ann").everything().lists["Vex's moves"]
    return [offer for offer in offers if offer.label.startswith("Hold until")]


@pytest.mark.parametrize(
    ("rolls", "orders"),
    [
        (
            {"Vex": 13},
            {
                "Hold until 9, after Rook": "Rook@10, Vex@9, Thug@7",
                "Hold until 6, after Thug": "Rook@10, Thug@7, Vex@6",
            },
        ),
        ({"Vex": 10, "Thug": 10}, {"Hold until 9, after Thug": "Rook@10, Thug@10, Vex@9"}),
        (
            {"Vex": 13, "Rook": 1, "Thug": 0},
            {
                "Hold until 0, after Rook": "Rook@1, Vex@0, Thug@0",
                "Hold until −1, after Thug": "Rook@1, Thug@0, Vex@-1",
            },
        ),
    ],
)
def test_each_listed_hold_lets_someone_go_first(rolls, orders):
    played = {}
    for offer in holds_offered(fight(**rolls)):
        table = fight(**rolls)
        table.play("ann", command_for(offer))
        played[offer.label] = table.order
    assert played == orders


def test_in_a_crowd_the_list_still_has_a_hold_until_after_the_last():
    table = fight(Vex=40)
    for score in range(20, 32):
        table.add(f"Rat{score}", "dex 1 per 1")
        table.roll(**{f"Rat{score}": score})
    offers = holds_offered(table)
    assert (len(offers), offers[-1].label) == (9, "Hold until 6, after Thug")


@pytest.mark.parametrize("until", ["", "2"])
def test_a_turn_with_an_attack_in_it_cannot_be_held(until):
    table = fight()
    table.play("ann", Attack(target="Thug", dice="4d6", damage="1", total=12))
    table.refused("ann", turn_move("hold", words=until), "Vex has attacked, so it is too late to hold")


def test_the_form_takes_fewer_dice_for_several_actions_and_again_keeps_them_only_for_that_turn():
    table = Table("exploding-d6", manual=False)
    table.join("ann", "Vex", "dex 9 per 9", macros="Blaster 4d6 1")
    table.add("Thug", "dex 1 per 1")
    table.play("gm", Defend("Thug", "99 or more", always=True))
    table.dice = lambda sides: 2
    table.begin()
    assert "dice" not in [box.key for box in table.view("ann").form(Attack()).boxes]
    table.move("ann", "declare", "2 actions")
    assert "The roll, if it has 2 dice fewer" in [box.label for box in table.view("ann").form(Attack()).boxes]
    table.play("ann", Attack(target="Thug", dice="2d6"))
    table.play("ann", AttackAgain())
    assert "with the Blaster: 4, a miss" in table.said  # and the penalty is not left to the table as well
    table.act("ann", "gm")
    table.play("ann", AttackAgain())
    assert "with the Blaster: 8," in table.said
