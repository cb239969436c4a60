"""The sums of an attack in Shadowrun 4. The usual runner has Reaction 4, Body 3, Willpower 2 and armor 6."""

import pytest

from tests.rules.attacks.fights import GUNS, RUNNER, attack, boxes, defend, pool, rolling, shadowrun
from tests.rules.common.fights import hurt
from tests.rules.pace.fights import awaited
from tests.support.commands import Attack, AttackAgain, Defend, SetTimer, Undo
from tests.support.table import Table


def test_net_hits_add_to_the_damage_and_each_hit_of_the_soak_takes_off_a_box():
    table = shadowrun(Ann="", Goon="")
    attack(table, "ann", "Goon", pool(6, 5), pool(4, 2), pool(3 + 6 - 1, 3))
    assert boxes(table, "Goon") == (5 + 3 - 3, 0)
    assert table.said.startswith("Ann fires the Ares at Goon: 5 hits. Goon is hit.")
    assert "5 hits to 2" in table.told("gm")


def test_a_tie_misses():
    table = shadowrun(Ann="", Goon="")
    attack(table, "ann", "Goon", pool(6, 2), pool(4, 2))
    assert (boxes(table, "Goon"), "a miss" in table.said) == ((0, 0), True)


@pytest.mark.parametrize(
    ("damage", "armor", "filled"),
    [
        ("5P", 6, (0, 6)),
        ("6P", 6, (7, 0)),
        ("5P ap -1", 5, (6, 0)),
        ("5P ap +2", 8, (0, 6)),
        ("5P ap -9", 0, (6, 0)),
        ("7S", 6, (0, 8)),
        ("2P impact", 3, (0, 3)),
        ("2P impact ap half", 2, (3, 0)),
        ("2P ap half", 3, (0, 3)),
    ],
)
def test_armor_soaks_and_turns_damage_that_is_not_greater_than_it_to_stun(damage, armor, filled):
    table = shadowrun(Ann="", Goon="impact 3 soak 1")
    attack(table, "ann", "Goon", pool(4, 0), pool(3 + armor + 1, 0), damage=damage, total=1)
    assert boxes(table, "Goon") == filled


@pytest.mark.parametrize(("stats", "defense", "armor"), [("", 4, 6), ("dodge 2", 6, 6), ("melee 3 impact 1", 7, 1)])
def test_melee_is_defended_with_a_skill_and_soaked_with_impact_armor(stats, defense, armor):
    table = shadowrun(Ann="", Goon=stats)
    attack(table, "ann", "Goon", pool(defense, 0), pool(3 + armor, 1), damage="7P melee", total=1)
    assert boxes(table, "Goon") == (7, 0)


@pytest.mark.parametrize(("stat", "size"), [("willpower", 2), ("body", 3)])
def test_a_direct_spell_meets_one_stat_and_no_soak(stat, size):
    table = shadowrun(Ann="", Goon="dodge 5")
    attack(table, "ann", "Goon", pool(size, 1), damage=f"3P vs {stat}", total=3)
    assert boxes(table, "Goon") == (5, 0)


def test_wounds_count_against_the_attack_and_the_defense_but_not_the_soak():
    table = shadowrun(Ann="", Goon="")
    hurt(table, "Goon", 3)
    hurt(table, "Ann", 3)
    attack(table, "ann", "Goon", pool(5, 1), pool(3, 0), pool(8, 6))
    assert "6 − 1 wounds = 5 dice" in table.said
    assert boxes(table, "Goon") == (3, 0)


def test_each_earlier_defense_costs_a_die_until_her_turn():
    table = shadowrun(Ann="", Goon="", Bob="")
    for size in (4, 3, 2):
        attack(table, "ann", "Goon", pool(size, 1), total=1)
    table.act("ann", "gm")
    attack(table, "bob", "Goon", pool(4, 1), total=1)


def test_full_defense_adds_dodge_and_costs_one_turn_however_often_it_is_used():
    table = shadowrun(Goon="", Bob="", Ann="dodge 3")
    for size in (4 + 3, 4 + 3 - 1):
        attack(table, "gm", "Ann", total=2)
        defend(table, "ann", pool(size, 2), with_="full defense")
        assert (table.order, table["Ann"]["debt"]) == ("Goon@10, Bob@9", 0)


def test_an_attack_with_no_roll_simply_hits():
    table = shadowrun(Ann="", Goon="", Thug="")
    attack(table, "ann", "npcs", pool(9, 1), pool(9, 4), damage="8P")
    assert [boxes(table, name) for name in ("Goon", "Thug")] == [(7, 0), (4, 0)]


def test_a_pool_is_rolled_once_for_all_its_targets():
    table = shadowrun(Ann="", Goon="", Thug="")
    attack(table, "ann", "Goon, Thug", pool(6, 3), pool(4, 3), pool(4, 1), pool(8, 0))
    assert [boxes(table, name) for name in ("Goon", "Thug")] == [(0, 0), (7, 0)]


def test_a_typed_total_takes_no_modifier():
    table = shadowrun(Ann="", Goon="")
    attack(table, "ann", "Goon", pool(4, 0), pool(8, 0), total=2, modifier="+3")
    assert boxes(table, "Goon") == (7, 0)


def test_a_gm_attacks_for_a_timer_that_is_up():
    table = shadowrun(Ann="", Goon="")
    table.play("gm", SetTimer("Grenade", 1, 10))
    table.act("ann")
    table.refused("ann", Attack("Grenade", "Goon", damage="8P"))
    attack(table, "gm", "Goon", pool(9, 6), damage="8P", end=True)
    assert (boxes(table, "Goon"), table.up) == ((2, 0), ["Goon"])


def test_someone_who_cannot_target_the_attacker_in_the_surprise_round_has_no_defense():
    table = Table("shadowrun4")
    table.join("ann", "Ann", RUNNER, macros=GUNS)
    table.add("Goon", RUNNER, macros=GUNS)
    table.begin(surprise=True, Ann=3, Goon=1)
    attack(table, "ann", "Goon", total=1)
    assert awaited(table) == ["soak Goon", "turn Ann"]


def test_a_glitch_is_shown():
    table = shadowrun(Ann="", Goon="")
    attack(table, "ann", "Goon", [1, 1, 1, 1, 2, 5], pool(4, 1))
    assert "glitch" in table.said


def test_the_bot_never_guesses_a_missing_stat():
    table = shadowrun(usual="rea 4 int 4", Ann="", Goon="")
    attack(table, "ann", "Goon", pool(4, 0), total=2)
    assert (awaited(table), table.pinged) == (["soak Goon", "turn Ann"], {"gm"})
    table.refused("gm", Defend(), "no body or armor")
    defend(table, "gm", total=3)
    assert boxes(table, "Goon") == (4, 0)


def test_again_repeats_the_target_and_the_macro_and_one_undo_takes_it_all_back():
    table = shadowrun(macros="Ares 6 5P; Katana 3 7P melee", Ann="", Goon="")
    table.refused("ann", AttackAgain(), "no attack to repeat")
    attack(table, "ann", "Goon", pool(3, 0), with_="kat")
    rolling(table, "ann", AttackAgain(), pool(3, 1), pool(4, 0), pool(9, 6))
    assert boxes(table, "Goon") == (2, 0)
    table.play("gm", Undo())
    assert (boxes(table, "Goon"), awaited(table)) == ((0, 0), ["turn Ann"])


def test_wounds_dont_count_against_resisting_a_direct_spell():
    table = shadowrun(Ann="", Goon="willpower 4")
    hurt(table, "Goon", 6)
    attack(table, "ann", "Goon", pool(4, 4), damage="3S vs willpower", total=3)
    assert "4 Willpower = 4 dice" in table.told("gm")


def test_an_answer_that_is_another_players_is_refused_with_her_name():
    table = shadowrun(Goon="", Ann="", Bob="")
    attack(table, "gm", "Ann", total=3)
    table.refused("bob", Defend(), "That answer is Ann's to give")


def test_two_glitches_in_a_row_each_name_their_roll():
    table = shadowrun(Ann="", Goon="")
    table.dice = lambda sides: 1
    table.play("ann", Attack(target="Goon", total=3))
    assert "glitch on the defense" in table.told("gm")
    assert "glitch on the soak" in table.told("gm")
