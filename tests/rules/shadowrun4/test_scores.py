"""The roll, the countdown, wounds and changes of speed."""

import pytest

from tests.rules.common.fights import edit, facts, gather, heal, hurt, shadowrun
from tests.support.commands import Add, RollInitiative, turn_move

HACKER = {"Ann": "rea 5 int 6 response 7"}


@pytest.mark.parametrize(
    ("stats", "faces", "score"),
    [("rea 5 int 4", "6", 15), ("rea 5 int 4 ip 3", "1 2 6", 18), ("initiative 13 passes 2", "3 4", 20)],
)
def test_a_score_is_the_attribute_and_a_d6_per_pass(stats, faces, score):
    table = gather("shadowrun4", Ann=stats)
    table.begin(Ann=faces)
    assert table["Ann"]["score"] == score


@pytest.mark.parametrize(("stats", "cause"), [("rea 5", "intuition"), ("rea 5 int 4 passes 11", "1 to 10")])
def test_stats_that_make_no_roll_are_refused(stats, cause):
    gather("shadowrun4").refused("gm", Add("Goon", stats), cause)


def test_the_highest_is_up_even_the_same_character_and_scores_are_rolled_anew():
    table = shadowrun(Ann=31, Goon=10)
    assert table.order == "Ann@31, Ann@21, Ann@11, Goon@10, Ann@1"
    table.act("ann", "ann", "ann", "gm")
    assert (table.order, table["Goon"]["score"]) == ("Ann@1", 0)
    table.act("ann")
    assert (table.round, table.phase, table["Ann"]["score"]) == (2, "rolling", None)


@pytest.mark.parametrize(
    ("loser", "winner"),
    [
        ("rea 6 int 1 edge 6", "rea 2 int 6"),
        ("rea 3 int 5 edge 6", "rea 5 int 3"),
        ("rea 4 int 4 edge 2", "rea 4 int 4 edge 3 edge left 0"),
    ],
)
def test_ties_go_to_attribute_then_reaction_then_edge_rating(loser, winner):
    assert shadowrun(Ann=9, Bob=9, stats={"Ann": loser, "Bob": winner}).order == "Bob@9, Ann@9"


@pytest.mark.parametrize(
    ("extra", "physical", "stun", "wounds"),
    [("", 2, 2, 0), ("", 3, 5, -2), ("", 6, 9, -5), ("tolerance 2", 4, 5, -1), ("wound step 2", 5, 2, -3)],
)
def test_each_track_gives_its_own_wounds_at_once(extra, physical, stun, wounds):
    table = shadowrun(Ann=18, stats={"Ann": f"rea 5 int 4 {extra}"})
    hurt(table, "Ann", physical)
    hurt(table, "Ann", stun, "stun")
    assert facts(table, "Ann", "wounds", "score") == (wounds, 18 + wounds)


@pytest.mark.parametrize("roll", ["3", 12])
def test_the_whole_modifier_applies_to_each_new_roll(roll):
    table = gather("shadowrun4", "Ann")
    hurt(table, "Ann", 6)
    table.begin(Ann=roll)
    assert table["Ann"]["score"] == 10
    table.act("ann")
    table.roll(Ann=roll)
    assert table["Ann"]["score"] == 10


@pytest.mark.parametrize(
    ("extra", "kind", "size"),
    [
        ("body 3", "", 10),
        ("body 5", "physical", 11),
        ("willpower 1", "stun", 9),
        ("body 9 physical boxes 4", "", 4),
        ("stun boxes 6", "stun", 6),
    ],
)
def test_a_full_track_is_out(extra, kind, size):
    table = gather("shadowrun4", Ann=f"rea 5 int 4 {extra}")
    hurt(table, "Ann", size - 1, kind)
    assert not table["Ann"]["out"]
    hurt(table, "Ann", 1, kind)
    assert table["Ann"]["out"]
    heal(table, "Ann", 1, kind)
    assert not table["Ann"]["out"]


def test_stun_beyond_its_track_becomes_physical():
    table = gather("shadowrun4", "Ann")
    hurt(table, "Ann", 16, "stun")
    heal(table, "Ann", 99, "stun")
    assert facts(table, "Ann", "wounds", "out") == (-2, False)


@pytest.mark.parametrize("kind", ["physical", "stun"])
def test_a_track_with_no_stat_holds_ten(kind):
    table = gather("shadowrun4", Ann="rea 5 int 4")
    hurt(table, "Ann", 9, kind)
    assert facts(table, "Ann", "wounds", "out") == (-3, False)
    hurt(table, "Ann", 1, kind)
    assert table["Ann"]["out"]


def test_neither_healing_nor_speed_brings_a_spent_character_back():
    table = shadowrun(Goon=9, Ann=2)
    hurt(table, "Ann", 6)
    heal(table, "Ann", 6)
    edit(table, "Ann", "passes 4")
    assert (table["Ann"]["score"], table.order) == (8, "Goon@9")


def test_healing_gives_more_turns_to_one_who_is_not_spent():
    table = shadowrun(Goon=9, Ann=11)
    hurt(table, "Ann", 6)
    heal(table, "Ann", 6)
    assert table.order == "Ann@11, Goon@9, Ann@1"


def test_back_in_she_keeps_her_score_even_above_the_count():
    table = shadowrun(Ann=18, Goon=15)
    edit(table, "Ann", out=True)
    table.act("gm")
    edit(table, "Ann", out=False)
    assert table.order == "Ann@18, Ann@8, Goon@5"


def test_hot_sim_takes_11_to_18_and_leaving_it_takes_18_to_11():
    table = shadowrun(Ann=11, Goon=9, stats=HACKER)
    table.move("ann", "act", "hot sim")
    assert table.order == "Ann@18, Goon@9, Ann@8"
    table = gather("shadowrun4", "Goon", **HACKER)
    table.move("ann", "act", "hot sim")
    table.begin(Ann="1 1 2", Goon=9)
    table.move("ann", "act", "physical")
    assert table.order == "Ann@11, Goon@9, Ann@1"


@pytest.mark.parametrize(
    ("mode", "score", "free", "next_roll", "next_score"),
    [("cold sim", 8, False, "1 1", 15), ("hot sim", 11, False, "1 1 1", 17), ("astral", 9, True, "1 1 1", 15)],
)
def test_a_mode_moves_the_score_and_sets_later_rolls(mode, score, free, next_roll, next_score):
    table = shadowrun(Ann=4, stats=HACKER)
    table.move("ann", "act", mode)
    assert facts(table, "Ann", "score", "free") == (score, free)
    while table.round == 1:
        table.act("ann")
    table.roll(Ann=next_roll)
    assert table["Ann"]["score"] == next_score


@pytest.mark.parametrize(("stats", "score"), [("rea 8", 18), ("passes 3", 19), ("int 2 passes 2", 15), ("edge 5", 15)])
def test_an_edit_moves_the_score_by_the_attribute_and_2_a_pass(stats, score):
    table = shadowrun(Ann=15)
    edit(table, "Ann", stats)
    assert table["Ann"]["score"] == score


def test_astral_needs_her_to_be_up_both_ways_but_no_free_action():
    table = shadowrun(Goon=9, Ann=8)
    table.refused("ann", turn_move("act", words="astral"), "not up")
    table.act("gm")
    table.move("ann", "act", "free")
    table.move("ann", "act", "astral")
    table.refused("ann", turn_move("act", words="astral"), "already")
    edit(table, "Goon", score=30)
    table.refused("ann", turn_move("act", words="physical"), "not up")


def test_a_sim_needs_the_free_action_and_a_response():
    table = shadowrun(Bob=9, Ann=8, stats={"Bob": "rea 3 int 3"})
    table.refused("ann", turn_move("act", words="cold sim"), "free action")
    table.refused("bob", turn_move("act", words="cold sim"), "response")


def test_before_the_fight_switching_is_free():
    table = gather("shadowrun4", "Ann")
    for mode in ("hot sim", "astral", "physical", "cold sim"):
        table.move("ann", "act", mode)
    table.begin()
    table.refused("ann", RollInitiative(faces="3"), "too few")
    table.roll(Ann="3 3")
    assert table["Ann"]["score"] == 16
