"""/roll."""

import pytest

from tests.rules.common.fights import gather
from tests.support.commands import RollDice


@pytest.mark.parametrize(
    ("dice", "faces", "result"),
    [
        ("2d6+3", [2, 5], "= 10."),
        ("D20 - 1d4", [9, 3], "= 6."),
        ("4d6kh3", [1, 6, 3, 3], "= 12."),
        ("3d6!", [6, 2, 1, 6, 4], "= 19."),
        ("4", [4, 5, 6, 1], "= 2 hits."),
        ("4", [1, 1, 6, 2], "= 1 hit, a glitch."),
        ("3", [1, 1, 4], "= 0 hits, a critical glitch."),
        ("2!", [6, 2, 5], "= 2 hits."),
    ],
)
def test_an_expression_is_summed_and_a_bare_number_is_a_pool(dice, faces, result):
    table = gather("shadowrun4")
    table.loaded_dice = list(faces)
    table.play("onlooker", RollDice(dice))
    assert (table.said.endswith(result), table.loaded_dice, table.outcome.board) == (True, [], None)


@pytest.mark.parametrize("dice", ["", "0", "d1!", "2d6+", "2 d6 3", "2d6kh3", "fireball"])
def test_what_is_not_dice_is_refused(dice):
    gather("classic").refused("ann", RollDice(dice))


def test_a_secret_roll_and_its_note_reach_only_the_roller_and_the_gm():
    table = gather("classic", "Ann", "Bob")
    table.play("ann", RollDice("d20", note="sneaks", secret=True))
    assert ["sneaks" in table.told(user) for user in ("ann", "gm")] == [True, True]
    assert table.told("bob") == ""
