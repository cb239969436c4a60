"""Shadowrun 4 by the book."""

from tests.rules.common.fights import edit, facts, gather, hurt
from tests.rules.shadowrun_books.fights import FOURTH, USUAL, fight
from tests.support.commands import SetTimer, turn_move


def two_passes(**totals):
    return fight(FOURTH, stats={"Ann": "passes 2"}, **totals)


def test_the_score_is_the_attribute_and_its_hits_and_wounds_leave_the_pool_alone():
    table = gather(FOURTH, Ann=USUAL)
    hurt(table, "Ann", 6)
    table.begin(Ann="6 5 5 4 3 2 2 1 1")
    assert table["Ann"]["score"] == 9 + 3 - 2


def test_nobody_has_more_than_four_passes_unless_edge_buys_a_fifth():
    table = fight(FOURTH, Ann=9, stats={"Ann": "passes 6"})
    assert table.order.count("Ann") == 4
    table.move("ann", "edge", "extra turn")
    assert table.order.count("Ann") == 5
    table.refused("ann", turn_move("edge", words="extra turn"), "already")


def test_wounds_reorder_at_once_and_a_score_of_0_has_no_turn():
    table = two_passes(Ann=12, Goon=11, Bob=2)
    hurt(table, "Ann, Bob", 6)
    assert table.order == "Goon@11, Ann@10, Ann@10"


def test_passes_gained_count_from_the_next_round_and_lost_ones_go_at_once():
    table = two_passes(Ann=12, Goon=11)
    edit(table, "Goon", "passes 2")
    edit(table, "Ann", "passes 1")
    edit(table, "Ann", "passes 2")
    assert table.order == "Ann@12, Goon@11"
    table.act("ann", "gm")
    table.roll(Ann=12, Goon=11)
    assert table.order == "Ann@12, Goon@11, Ann@12, Goon@11"


def test_a_mode_moves_the_score_by_the_attribute_and_uses_the_free_action():
    table = fight(FOURTH, Ann=12, stats={"Ann": "response 6"})
    table.move("ann", "act", "hot sim")  # from 9 to 6 + 4 + 1
    assert (table.order, table["Ann"]["free"]) == ("Ann@14", False)


def test_an_interrupt_action_may_take_the_first_turn_of_the_next_round_but_not_two():
    table = two_passes(Goon=13, Ann=12)
    for _ in range(3):
        table.move("ann", "interrupt", "other")
    assert (table.order, table["Ann"]["debt"]) == ("Goon@13", 1)
    table.refused("ann", turn_move("interrupt", words="full defense"), "can't owe two")
    table.act("gm")
    table.roll(Goon=5, Ann=12)
    assert table.order == "Goon@5, Ann@12"


def test_extra_die_adds_her_edge_and_sixes_explode():
    table = gather(FOURTH, Ann="rea 1 int 1 edge 2")
    table.move("ann", "edge", "extra die")
    table.begin(Ann="6 5 2 3 5")
    assert facts(table, "Ann", "score", "edge") == (2 + 3, 1)


def test_go_first_takes_her_turn_of_this_pass():
    table = two_passes(Goon=13, Bob=12, Ann=5)
    table.move("ann", "edge", "go first")
    table.act("ann")
    assert table.order == "Goon@13, Bob@12, Ann@5"
    table.refused("ann", turn_move("edge", words="go first"), "no turn left in this pass")


def test_a_timer_is_up_in_the_next_pass_at_its_setters_score():
    table = two_passes(Goon=13, Ann=12)
    table.play("gm", SetTimer("Grenade"))
    assert table.order == "Goon@13, Ann@12, Grenade@13, Ann@12"


def test_with_no_visible_pass_left_a_timer_ticks_at_the_rounds_end():
    table = fight(FOURTH, Ann=12, Goon=5, Ghost=3, hidden=["Ghost"], stats={"Ghost": "passes 2"})
    table.play("ann", SetTimer("Grenade"))
    assert table.order == "Ann@12, Goon@5, Ghost@3, Ghost@3, Grenade@-"


def test_a_timer_that_has_ticked_waits_for_the_next_round():
    table = two_passes(Ann=12, Goon=5)
    table.play("ann", SetTimer("Charge", 2))
    table.act("ann", "gm", "ann")
    table.roll(Ann=9, Goon=13)
    assert table.order == "Goon@13, Charge@12, Ann@9, Ann@9"


def test_the_surprise_round_has_one_turn_each_and_borrows_from_round_1():
    table = fight(FOURTH, surprise=True, Ann=0, Goon=3, stats={"Ann": "passes 2"})
    assert (table.order, table["Ann"]["cannot_target"]) == ("Goon@3, Ann@0", ["Goon"])
    table.refused("ann", turn_move("edge", words="extra turn"), "surprise round")
    table.move("ann", "interrupt", "other")
    table.act("gm", "ann")
    table.roll(Ann=12, Goon=5)
    assert table.order == "Goon@5, Ann@12"
