"""Taking steps back."""

import pytest

from tests.rules.common.fights import classic, gather, hurt, shadowrun
from tests.support.commands import End, RollInitiative, SetGm, Undo
from tests.support.table import PEOPLE


def shown(table):
    return {key: value for key, value in table.export().items() if key != "step"}


def test_a_gm_undoes_step_after_step_and_each_counts_as_one():
    table = shadowrun(Ann=9, Goon=8)
    states = []
    for user, verb, words in [("ann", "hold", ""), ("ann", "edge", "jump in"), ("ann", "act", ""), ("gm", "act", "")]:
        states.append(shown(table))
        table.move(user, verb, words)
    for state in reversed(states):
        step = table.export()["step"]
        table.play("gm", Undo())
        assert (shown(table), table.export()["step"]) == (state, step + 1)


def test_a_new_fight_has_nothing_to_undo():
    gather("classic").refused("gm", Undo(), "nothing to undo")


def test_a_player_undoes_only_the_latest_step_if_it_is_hers():
    table = classic(Ann=9, Bob=8)
    table.act("ann")
    table.refused("bob", Undo(), "not yours")
    table.play("ann", Undo())
    table.act("ann")
    hurt(table, "Bob", 1)
    table.refused("ann", Undo(), "not yours")


def test_a_player_cannot_undo_the_bots_dice_even_those_of_a_new_round():
    table = gather("classic", "Ann", options="reroll", manual=False)
    table.begin()
    table.act("ann")
    table.refused("ann", Undo(), "dice were rolled")
    table.play("gm", Undo())
    assert table.round == 1


@pytest.mark.parametrize(("roll", "allowed"), [(RollInitiative(), False), (RollInitiative(total=91), True)])
def test_a_player_can_take_back_a_roll_that_she_mistyped(roll, allowed):
    table = gather("classic", "Ann")
    table.begin()
    table.play("ann", roll)
    (table.play if allowed else table.refused)("ann", Undo())


def test_undo_brings_an_ended_fight_back():
    table = classic(Ann=9)
    table.play("gm", End())
    table.play("gm", Undo())
    assert (table.up, table.pinged) == (["Ann"], {"ann"})


def test_undo_leaves_the_gms_as_they_are():
    table = classic(Ann=9, Bob=8)
    table.act("ann")
    table.play("gm", SetGm(PEOPLE["dev"]))
    table.play("gm", Undo())
    assert (table.up, table.game("dev").viewer.is_gm) == (["Ann"], True)
