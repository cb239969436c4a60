"""The board speaks of a defensive action only to a player who could take it."""

import pytest

from rules.moves.declare import Declare
from rules.moves.defend import Defend
from tests.rules.shadowrun_books.fights import FIFTH, SIXTH, attack, fight
from tests.support.commands import Edit
from tests.support.looks import board, labels

FULL = "press Defend, or Defenses for full defense and others"
OTHERS = "press Defend, or Defenses for ways to add to the roll"


@pytest.mark.parametrize(
    ("score", "edge", "hint"), [(10, 0, FULL), (9, 0, OTHERS), (4, 1, OTHERS), (4, 0, "press Defend")]
)
def test_the_hint_and_the_button_follow_what_she_can_pay_for(score, edge, hint):
    table = fight(FIFTH, Goon=20, Ann=score)
    table.play("gm", Edit("Ann", f"edge {edge}"))
    attack(table, "gm", "Ann", "5P", total=1)
    assert board(table).prompts[0].hint == hint
    assert ("Defenses…" in labels(table)) == ("Defenses" in hint)


def test_full_defense_is_not_advertised_once_her_major_is_spent():
    table = fight(SIXTH, Ann=20, Goon=10)
    attack(table, "ann", "Goon", "5P", total=1, end=True)
    table.play("gm", Defend(total=5))
    attack(table, "gm", "Ann", "5P", total=1)
    assert board(table).prompts[0].hint == OTHERS


@pytest.mark.parametrize("edge", [0, 3])
def test_the_board_does_not_show_what_an_npc_can_pay_for(edge):
    table = fight(FIFTH, Ann=20, Goon=4)
    table.play("gm", Edit("Goon", f"edge {edge}"))
    attack(table, "ann", "Goon", "5P", total=1)
    assert board(table).prompts[0].hint == OTHERS


@pytest.mark.parametrize(("score", "is_offered"), [(5, True), (4, False)])
def test_the_target_of_a_declaration_is_offered_defenses_only_if_she_can_pay_for_one(score, is_offered):
    table = fight(FIFTH, Goon=20, Ann=score)
    table.play("gm", Declare(target="Ann"))
    assert ("Defenses…" in labels(table)) == is_offered
