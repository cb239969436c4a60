"""Attacks spread over initiative."""

import pytest

from rules import Screen
from tests.support.commands import Add, Attack, Damage, Declare, Edit, Heal, SetTimer, Skip, turn_move
from tests.support.looks import board, labels, notes
from tests.support.table import Table


def fight(stats="attacks 3", options="", **rolls):
    """Cole is at 12, and the Ghoul has one turn at 10."""
    table = Table("bureau13", options)
    table.join("ann", "Cole", f"agility 7 hp 10 {stats}")
    table.add("Ghoul", "agility 6")
    table.begin(**{"Cole": "5", "Ghoul": "4"} | rolls)
    return table


def next_round(table, **rolls):
    this_round = table.round
    while table.round == this_round:
        table.play("gm", Skip())
    table.roll(**rolls)


def defend(table, *defenses):
    for defense in defenses:
        table.move("ann", "interrupt", defense)


@pytest.mark.parametrize(
    ("stats", "order"),
    [
        ("", "Cole@12, Ghoul@10"),
        ("attacks 3", "Cole@12, Ghoul@10, Cole@8, Cole@4"),
        ("attacks 5", "Cole@12, Ghoul@10, Cole@9.6, Cole@7.2, Cole@4.8, Cole@2.4"),
        ("martial arts 4", "Cole@12, Ghoul@10"),
        ("attacks 2 martial arts 14", "Cole@12, Ghoul@10, Cole@9, Cole@6, Cole@3"),
    ],
)
def test_her_attacks_and_one_per_five_levels_are_spread_evenly_below_agility_plus_d10(stats, order):
    assert fight(stats).order == order


def test_ties_are_exact_and_go_to_the_higher_initiative_then_agility():
    table = Table("bureau13")
    table.add("A", "agility 9 attacks 3")
    table.add("B", "agility 1 attacks 6")
    table.add("C", "agility 2")
    table.begin(A=10, B=20, C=20)
    assert table.order == "C@20, B@20, B@16.67, B@13.33, B@10, A@10, B@6.67, A@6.67, B@3.33, A@3.33"


@pytest.mark.parametrize(("options", "score"), [("", None), ("keep", 12)])
def test_each_round_is_rolled_anew_unless_kept(options, score):
    table = fight(options=options)
    next_round(table)
    assert table["Cole"]["score"] == score


@pytest.mark.parametrize(
    ("words", "left"),
    [
        *((words, "9, 6, 3") for words in ("", "attack", "draw", "draw and shoot", "switch target", "pass", "reload")),
        ("cost 3", "9"),
        ("clear jam", "9, 6"),
    ],
)
def test_each_point_beyond_the_first_removes_her_lowest_turn(words, left):
    table = fight("attacks 4")
    table.move("ann", "act", words)
    assert table.order.replace("Cole@", "") == f"Ghoul@10, {left}"


def test_what_she_cannot_pay_is_refused():
    fight().refused("ann", turn_move("act", words="cost 4"), "3 attacks left")


def test_the_rest_of_a_reload_takes_her_highest_turns_next_round_and_bars_a_hold():
    table = fight("attacks 3 reload 4")
    table.move("ann", "act", "reload")
    next_round(table, Cole=15, Ghoul=1)
    assert table.order == "Cole@10, Cole@5, Ghoul@1"
    table.refused("ann", turn_move("hold"), "already spent")


def test_a_long_jam_runs_on_over_several_rounds():
    table = fight("attacks 3 reload 4")
    table.move("ann", "act", "clear jam")
    next_round(table, Cole=15, Ghoul=1)
    assert table.order == "Ghoul@1"
    next_round(table, Cole=15, Ghoul=1)
    assert table.order == "Cole@5, Ghoul@1"


@pytest.mark.parametrize(
    ("defenses", "blocks", "order"),
    [
        (["", "block", "block"], 0, "Cole@12, Ghoul@10, Cole@8, Cole@4"),
        (["block"] * 4, 0, "Cole@12, Ghoul@10, Cole@8"),
        (["defend"], 3, "Cole@12, Ghoul@10, Cole@8"),
        (["dodge"], 2, "Cole@12, Ghoul@10, Cole@8"),
        (["block"] * 3 + ["dodge"], 0, "Cole@12, Ghoul@10"),
        (["defend"] * 3, 3, "Ghoul@10"),
    ],
)
def test_defenses_are_paid_from_free_blocks_and_her_lowest_turns(defenses, blocks, order):
    table = fight("attacks 2 martial arts 5")
    defend(table, *defenses)
    assert (table["Cole"]["blocks"], table.order) == (blocks, order)


def test_with_no_turn_left_only_free_blocks_remain_until_the_next_round():
    table = fight("")
    table.act("ann")
    table.refused("ann", turn_move("interrupt", words="dodge"), "block is still free")
    defend(table, "block")
    table.refused("ann", turn_move("interrupt"), "0 left")
    next_round(table)
    assert table["Cole"]["blocks"] == 1


def test_a_defense_before_her_roll_is_paid_once_she_has_rolled():
    table = fight()
    next_round(table)
    table.roll(Cole=9, Ghoul=20)
    table.move("gm", "declare")
    defend(table, "defend")
    table.join("bob", "Dee", "agility 1 attacks 2")
    table.move("bob", "interrupt", "defend")
    table.roll(Dee=8)
    assert table.order == "Ghoul@20, Cole@9, Dee@8, Cole@6"


def test_a_hold_gives_up_the_round_for_an_opener_whose_dearer_cost_takes_her_lowest_turns():
    table = fight()
    table.move("ann", "hold")
    assert (table.order, table["Cole"]["holding"]) == ("Ghoul@10", True)
    next_round(table, Cole=9, Ghoul=16)
    assert table.order == "Cole@-, Ghoul@16, Cole@9, Cole@6, Cole@3"
    assert "+3" in notes(table, "Cole")[1]
    table.move("ann", "act", "cost 2")
    assert ("+3" in table.said, table.order) == (True, "Ghoul@16, Cole@9, Cole@6")
    next_round(table, Cole=3, Ghoul=16)
    assert table.up == ["Ghoul"]


@pytest.mark.parametrize(
    "move", [turn_move("act"), turn_move("act", words="pass"), turn_move("interrupt", words="defend")]
)
def test_she_cannot_hold_once_she_has_spent_an_attack_on_anything(move):
    table = fight(Ghoul=1)
    table.play("ann", move)
    table.refused("ann", turn_move("hold"), "already spent")
    assert "Hold" not in labels(table)


def test_a_free_block_does_not_bar_a_hold_but_not_being_up_does():
    table = fight(Ghoul=15)
    defend(table, "block")
    table.refused("ann", turn_move("hold"), "not up")
    table.act("gm")
    table.move("ann", "hold")


def test_a_holder_has_only_free_blocks_and_only_with_passive_offense():
    table = fight("attacks 2")
    table.move("ann", "hold")
    table.refused("ann", turn_move("interrupt"), "passive offense")
    table.play("ann", Edit("Cole", "passive offense"))
    table.refused("ann", turn_move("interrupt", words="dodge"), "only free blocks")
    defend(table, "block", "block")
    table.refused("ann", turn_move("interrupt"), "no free block left")


def test_openers_go_by_the_new_initiative_even_a_corrected_one():
    table = fight("")
    table.move("ann", "hold")
    table.move("gm", "hold")
    table.roll(Cole=8, Ghoul=9)
    assert table.order == "Ghoul@-, Cole@-, Ghoul@9, Cole@8"
    table.play("gm", Edit("Ghoul", score=7))
    assert table.order == "Cole@-, Ghoul@-, Cole@8, Ghoul@7"


def test_ambush_opens_her_first_round_only_and_skip_drops_just_the_opener():
    table = fight("attacks 2 ambush", "keep")
    assert table.order == "Cole@-, Cole@12, Ghoul@10, Cole@6"
    table.play("gm", Skip())
    assert (table.order, "Hold" in labels(table)) == ("Cole@12, Ghoul@10, Cole@6", True)
    next_round(table)
    assert table.order == "Cole@12, Ghoul@10, Cole@6"


def test_an_opener_spent_on_a_reload_shows_no_bonus_to_hit():
    table = fight("ambush")
    table.move("ann", "act", "reload")
    assert "+3" not in table.said


def test_a_late_joiner_and_someone_back_in_take_only_the_turns_still_to_come():
    table = fight()
    table.play("gm", Damage("Cole", 10))
    table.join("bob", "Dee", "agility 9 attacks 2")
    table.roll(Dee=14)
    table.play("gm", Heal("Cole", 1))
    assert table.order == "Ghoul@10, Cole@8, Dee@7, Cole@4"


def test_a_corrected_score_spreads_only_her_untaken_turns_anew():
    table = fight("attacks 4")
    table.move("ann", "act", "cost 2")
    table.play("gm", Edit("Cole", score=16))
    assert table.order == "Ghoul@10, Cole@12, Cole@8"


def test_a_group_shares_agility_and_a_roll_but_not_attacks():
    table = Table("bureau13")
    table.add("Imp", "agility 5", group="Pack")
    table.add("Hound", "agility 5 attacks 2", group="Pack")
    table.refused("gm", Add("Ogre", "agility 4", group="Pack"), "same stats")
    table.begin(Pack="3")
    assert table.order == "Imp@8, Hound@8, Hound@4"


def test_a_timer_comes_before_even_an_opener():
    table = fight("", "keep")
    table.play("ann", SetTimer("Bomb"))
    table.move("ann", "hold")
    table.act("gm")
    assert table.order == "Bomb@-, Cole@-, Cole@12, Ghoul@10"


def test_the_board_charts_those_seen_against_numbers_and_keeps_an_npcs_blocks_secret():
    table = fight()
    table.add("Lurker", "agility 1", hidden=True)
    table.roll(Lurker=5)
    rows = [["12", "10", "8", "4"], ["Cole", "x", "·", "x", "x"], ["Ghoul", "·", "x", "·", "·"]]
    assert [line.split() for line in board(table).chart] == rows
    assert ("3 blocks" in notes(table, "Cole"), notes(table, "Ghoul")) == (True, [])
    assert "blocks" not in table.export("ann")["combatants"][1]
    assert "Defense…" in labels(table)


def test_the_chart_goes_on_in_bands_that_fit_a_phone_with_the_numbers_of_the_order():
    chart = board(fight("attacks 7", Cole=30)).chart
    assert [" ".join(line.split()) for line in chart] == [
        *("30 25.71 21.43 17.14", "Cole x x x x", ""),
        *("12.86 10 8.57 4.29", "Cole x · x x", "Ghoul · x · ·"),
    ]
    assert max(map(len, chart)) <= 30


@pytest.mark.parametrize(("attacks", "is_cut"), [(3, False), (20, True)])
def test_the_chart_of_five_is_cut_only_if_they_have_very_many_turns(attacks, is_cut):
    table = Table("bureau13")
    scores = {"Ash": 19, "Birch": 17, "Cedar": 13, "Elm": 11, "Fir": 7}
    for name in scores:
        table.add(name, f"agility 1 attacks {attacks}")
    table.begin(**scores)
    chart = board(table).chart
    assert (chart[-1] == "…", len("\n".join(chart)) < 810) == (is_cut, True)


def blue(table):
    return [offer.label for offer in board(table).buttons if offer.main]


@pytest.mark.parametrize(("armed", "label"), [("Cole", "Attack"), ("Ghoul", "Resolve")])
def test_attack_is_the_main_button_where_players_have_macros_whatever_an_npc_has(armed, label):
    table = fight()
    table.play("gm", Edit(armed, macros="Pistol d20+5 1d8"))
    assert (table.up, blue(table)) == (["Cole"], [label])
    table.act("ann")
    assert (table.up, blue(table)) == (["Ghoul"], [label])


def blue_in_private(table, user):
    view = table.view(user)
    if not view.has_console:
        return [offer.label for offer in view.everything().buttons if offer.main]
    console = view.console(Screen())
    return [offer.label for row in (console.above, *console.below) for offer, _ in row if offer.main]


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize(("armed", "label"), [("Cole", "Attack"), ("Ghoul", "Resolve: {}")])
def test_private_views_have_the_same_main_button(armed, label, hidden):
    table = fight()
    table.play("gm", Edit(armed, macros="Pistol d20+5 1d8"))
    table.play("gm", Edit("Ghoul", hidden=True) if hidden else Damage("Cole", 1))
    assert blue_in_private(table, "ann") == [label.format("Cole")]
    table.act("ann")
    assert blue_in_private(table, "gm") == [label.format("Ghoul")]
    assert [offer.label for offer in table.view().everything().buttons if offer.main] == [label.format("Ghoul")]


def test_resolve_is_the_main_button_for_a_declared_reload_and_for_a_player_with_no_macro():
    table = fight()
    table.play("gm", Edit("Cole", macros="Pistol d20+5 1d8"))
    table.play("ann", Declare(action="reload"))
    assert blue(table) == ["Resolve"]
    table.join("bob", "Reyes", "agility 30")
    table.act("ann")
    table.roll(Reyes="1")
    while table.up != ["Reyes"]:
        table.play("gm", Skip())
    assert blue(table) == ["Resolve"]


def test_an_action_can_be_declared_as_it_is_told():
    table = fight("attacks 3 reload 2", Cole=30)
    table.move("ann", "declare", "reloads")
    table.act("ann")
    assert "Cole reloads" in table.said


def test_a_target_is_told_of_the_defenses_and_their_menu_gives_the_prices():
    table = fight()
    table.play("ann", Declare(target="Ghoul"))
    assert board(table).prompts[-1].hint == "block, dodge or defend now, or else press Pass"
    assert "Dodge (a block and 1 attack)" in [
        offer.label for offer in table.view("ann").menu(turn_move("interrupt")).buttons
    ]


def test_her_row_says_where_the_attacks_for_a_long_reload_went():
    table = fight("attacks 3 reload 5")
    table.move("ann", "act", "reload")
    next_round(table, Cole="5", Ghoul="4")
    assert "2 attacks paid for last round" in notes(table, "Cole")


def test_an_attack_after_declaring_a_reload_is_told_to_declare_again():
    table = fight()
    table.move("ann", "declare", "reload")
    table.refused("ann", Attack(target="Ghoul", dice="d20", damage="3"), "or declare an attack instead")
