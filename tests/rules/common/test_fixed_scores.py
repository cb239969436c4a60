"""`/init add score:` gives a count that is never rolled and loses ties, in any system."""

import pytest

from rules import Call, all_systems, load_export
from rules.saving.snapshot import restore
from tests.support.commands import Add, Begin, Skip
from tests.support.table import PEOPLE, Table

WITH_TOTALS = [name for name in all_systems() if name != "future-imperfect"]


def with_a_lair(system, score, **options):
    table, stats = Table(system), all_systems()[system].sheet.example
    table.add("Lair", stats, score=score, **options)
    table.add("Orc", stats, **options)
    return table


@pytest.mark.parametrize("system", WITH_TOTALS)
def test_only_the_others_are_asked_to_roll_and_it_has_the_same_score_next_round(system):
    table = with_a_lair(system, 9)
    table.play("gm", Begin())
    assert (table.up, table["Lair"]["score"]) == (["Orc"], 9)
    while table.round == 1:
        table.play("gm", Skip())
    assert table["Lair"]["score"] == 9


@pytest.mark.parametrize("system", [name for name in WITH_TOTALS if name != "novus"])  # which has no turn unplanned
@pytest.mark.parametrize("seed", range(4))
def test_it_loses_a_tie_whatever_the_roll_off(system, seed):
    table, stats = Table(system, seed=seed), all_systems()[system].sheet.example
    table.add("Lair", stats, score=9)
    table.add("Orc", stats)
    table.begin(Orc=9)
    assert table.order.startswith("Orc@9, Lair@9")


def test_its_group_does_not_take_it_for_a_roll():
    table = with_a_lair("classic", 20, group="Cave")
    table.begin(Orc=3)
    assert table.order == "Lair@20, Orc@3"


def test_with_cards_it_is_the_initiative_number():
    table = with_a_lair("future-imperfect", 20)
    table.play("gm", Begin())
    table.move("gm", "declare", "fast attack", name="Lair, Orc")
    assert (table.up, table["Lair"]["score"]) == (["Orc"], 20)


def test_a_score_out_of_range_is_refused():
    Table("classic").refused("gm", Add("Lair", score=1000), "from -999 to 999")


@pytest.mark.parametrize("system", WITH_TOTALS)
def test_a_lair_needs_no_stats_and_its_fight_can_be_played_and_exported(system):
    table = Table(system, manual=False)
    table.play("gm", Add("Lair", score=20))
    table.play("gm", Add("Lair"))
    table.play("gm", Begin())
    for _ in range(6):
        table.play("gm", Skip())
    loaded, _ = load_export(table.view("gm").as_json([]).decode(), Call(PEOPLE["gm"], stamp=table.history[-1][0] + 1))
    assert [who.fixed_score for who in restore(loaded.saved, Call()).fight.combatants] == [20, 20]


def test_a_lair_that_draws_a_card_needs_reflex():
    Table("future-imperfect").refused("gm", Add("Lair", score=20), "needs Reflex")
