"""What the editions by the book say of typed rolls, and of what a defense costs."""

import pytest

from rules.moves.initiative import TypeTheDice
from tests.rules.common.fights import gather, hurt
from tests.rules.shadowrun_books.fights import EDITIONS, FIFTH, FOURTH, USUAL, answer, attack, dice_asked, fight
from tests.support.commands import RollInitiative

SHADOWRUNS = ("shadowrun4", *EDITIONS)


@pytest.mark.parametrize("system", SHADOWRUNS)
@pytest.mark.parametrize(
    ("surprise", "label"), [(True, "Or the number of hits"), (False, "Or the finished total, bonus included")]
)
def test_the_form_asks_for_hits_in_a_surprise_test(system, surprise, label):
    table = gather(system, Ann=USUAL)
    table.begin(surprise)
    assert table.view("ann").form(TypeTheDice()).boxes[-1].label == label


@pytest.mark.parametrize("system", ["shadowrun4", FOURTH, FIFTH])
def test_a_typed_total_is_shown_beside_what_is_taken_off_it(system):
    table = gather(system, Ann=USUAL)
    hurt(table, "Ann", 6)
    table.begin(Ann=11)
    assert "Ann rolls 9: 11 −2 wounds." in table.said


@pytest.mark.parametrize(("faces", "needed"), [("6 6 5", "6 more d6"), ("1 2 3 4 5 6 1 2", "another d6")])
def test_too_few_faces_are_refused_with_how_many_are_missing(faces, needed):
    table = gather(FOURTH, Ann=USUAL)
    table.begin()
    table.refused("ann", RollInitiative(faces=faces), f"needs {needed}.")


@pytest.mark.parametrize(("score", "news"), [(15, "moves down to 5"), (10, "is lost, as no score is left")])
def test_full_defense_says_what_becomes_of_the_turn_that_she_is_up_for(score, news):
    table = fight(FIFTH, Ann=score, Goon=8)
    table.move("ann", "interrupt", "full defense")
    assert table.said.endswith(f"Ann's turn {news}.")
    assert table.up == ["Goon"]


@pytest.mark.parametrize("system", ["shadowrun4", FOURTH, FIFTH])
def test_a_defense_within_her_turn_is_not_counted_after_it(system):
    table = fight(system, Goon=10, Ann=9, Orc=8)
    table.move("gm", "hold")
    table.move("gm", "interrupt")
    attack(table, "gm", "Ann", "5P", total=1, end=True)
    fresh = dice_asked(table, "ann")
    answer(table, "ann", 3)
    table.act("ann")
    attack(table, "gm", "Ann", "5P", total=1)
    assert dice_asked(table, "ann") == fresh
