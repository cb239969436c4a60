"""The three sources of cards."""

import pytest

from rules.systems.future_imperfect.deck import Cards
from tests.rules.future_imperfect.fights import card, declaring, finish_round, play
from tests.support.commands import Add, LoadTable, RollInitiative
from tests.support.looks import board, notes
from tests.support.table import Table

CELLS = {
    "impulse": "7",
    "d4": "CF 1 2 3 4",
    "d6": "2 3 4 5 6",
    "d8": "4 5 6 7 8",
    "d10": "6 7 8 9 10",
    "d12": "8 9 10 11 12",
    "fast": "6 4 2 1",
    "normal": "8 6 4 2",
    "slow": "10 8 6 4",
    "very slow": "12 10 8 6",
}


def deck(*cards):
    """Each card is given by the cells in which it differs from CELLS. The header is row 1."""
    return LoadTable(dict(enumerate([list(CELLS), *(list((CELLS | cells).values()) for cells in cards)], 1)))


def drones(*plans, **options):
    table = Table("future-imperfect", **options)
    table.add("Drone", "reflex 2d8", count=len(plans), group="Swarm")
    table.play("gm", deck({}))
    table.begin()
    for plan in plans:
        table.move("gm", "declare", plan)
    return table


def source(table):
    return board(table).footer[1]


@pytest.mark.parametrize(
    ("roll", "cause"),
    [
        (RollInitiative(total=7), "no total"),
        (RollInitiative(faces="7, 9 7 5, 31"), "four targets"),
        (RollInitiative(faces="7, 9 7 5 3 1, 31"), "four targets"),
        (RollInitiative(faces="7, 9 7 x 3, 31"), "whole number"),
    ],
)
def test_a_typed_card_is_initiative_four_targets_and_the_impulse(roll, cause):
    play(declaring()).refused("ann", roll, cause)


def test_one_typed_line_serves_a_group_that_declared_one_speed():
    table = drones("attack", "reload, aim 2", "nothing")
    table.roll(Swarm=card(7))
    assert table.order == "Drone 1@2, Drone 2@3"


def test_with_mixed_speeds_each_member_types_her_own_line():
    table = drones("attack", "attack", "slow")
    table.refused("gm", RollInitiative("Swarm", card(7)), "their own")
    table.roll(Drone_1=card(5))
    assert table.up == ["Drone 2", "Drone 3"]
    table.roll(Drone_2=card(7), Drone_3=card(9))
    assert table.order == "Drone 3@1, Drone 2@2, Drone 1@3"


def test_one_card_from_a_deck_serves_a_group_at_every_speed():
    table = drones("slow", "fast", "attack", "fast", manual=False)  # 2d8 reads 5
    assert table.order == "Drone 2@2, Drone 4@2, Drone 3@3, Drone 1@4"
    assert len(table.game().stored(Cards).drawn) == 1


@pytest.mark.parametrize("stats", ["reflex 3d8", "reflex 2d8 quick draw d12"])
def test_a_group_needs_the_same_skills(stats):
    drones("attack").refused("gm", Add("Queen", stats, group="Swarm"), "same stats")


@pytest.mark.parametrize(
    ("stats", "plan", "score", "quartile"),
    [
        ("reflex d8", "attack", 4, 3),
        ("reflex 3d8", "fast", 6, 1),
        ("reflex 5d12", "skill check", 12, 1),
        ("reflex d8 quick draw 4d10", "attack", 4, 3),
        ("reflex d8 quick draw 4d10", "attack, quick draw 2", 9, 2),
        ("reflex d8", "attack, quick draw 2", 4, 4),
    ],
)
def test_a_loaded_card_is_read_by_die_training_and_speed(stats, plan, score, quartile):
    table = declaring(stats, manual=False)
    table.play("gm", deck({}))
    play(table, plan)
    assert (table["Nova"]["score"], table.order) == (score, f"Nova@{quartile}")
    assert table["Drone"]["surprised"]  # an untrained d4 reads CF


def test_a_deck_is_drawn_without_replacement_and_reshuffled_between_rounds():
    table = Table("future-imperfect", manual=False)
    table.play("gm", deck(*({"d8": f"{number} 1 1 1 1"} for number in (11, 12, 13, 14))))
    table.add("Drone", "reflex d8", count=3)
    table.begin()
    for dice, scores in (([1, 1, 1], [11, 12, 13]), ([2, 2, 2], [12, 13, 14]), ([4, 1, 2], [14, 11, 13])):
        table.loaded_dice = dice
        table.move("gm", "declare", "attack", name="Drone")
        assert [facts["score"] for facts in table.export()["combatants"]] == scores
        finish_round(table)


def test_with_more_combatants_than_cards_the_deck_goes_round_again():
    table = Table("future-imperfect", manual=False)
    table.play("gm", deck({}, {"d8": "9 9 9 9 9"}))
    table.add("Drone", "reflex d8", count=4)
    table.begin()
    table.move("gm", "declare", "attack", name="Drone")
    assert sorted(facts["score"] for facts in table.export()["combatants"]) == [4, 4, 9, 9]


@pytest.mark.parametrize(
    ("column", "cell"),
    [
        ("impulse", ""),
        ("impulse", "CF"),
        ("d6", "1 2 3 4"),
        ("d12", "1 2 x 4 5"),
        ("fast", "CF 3 2 1"),
        ("very slow", "9"),
    ],
)
def test_a_fault_is_named_by_row_and_column_and_nothing_loads(column, cell):
    table = declaring()
    table.refused("gm", deck({}, {column: cell}), f"Row 3, column {column}:")
    assert "stand-in" in source(table)


def test_several_faults_are_named_at_once_and_the_rest_counted():
    refusal = str(declaring().refused("gm", deck({"d4": "1", "slow": ""}, {}, {"d8": "?"})))
    assert all(place in refusal for place in ("Row 2, column d4", "Row 2, column slow", "Row 4, column d8"))
    declaring().refused("gm", deck(*[{"d4": ""}] * 54), "46 more faults")


def test_a_deck_reads_in_any_letter_case_and_column_order_below_a_title():
    table = declaring(manual=False)
    columns = list(CELLS)[::-1]
    rows = {1: ["Our deck"], 3: [name.upper() for name in columns], 4: [CELLS[name].lower() for name in columns]}
    table.play("gm", LoadTable(rows))
    assert notes(play(table), "Nova")[1:] == ["targets 8/6/4/2", "impulse 7"]


def test_only_the_gm_loads_a_deck_and_not_in_the_middle_of_a_draw():
    table = play(declaring())
    table.refused("ann", deck({}), "GM")
    table.play("ann", RollInitiative())
    table.refused("gm", deck({}), "once everyone has drawn")


def test_the_board_names_the_source_in_use():
    assert source(declaring(manual=False)) == "Cards: the bot's stand-in deck"
    assert source(drones("attack", manual=False)) == "Cards: the table's deck"
    table = play(declaring(), Nova=card(9))
    assert source(table) == "Cards: typed in"
    table.play("gm", RollInitiative("Drone"))
    assert source(table) == "Cards: typed in and the bot's stand-in deck"
