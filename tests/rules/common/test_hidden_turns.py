"""Players may learn that the fight waits for the GM, or that the GM has moved, and no more."""

import pytest

from tests.rules.common.fights import fight, gather, names
from tests.rules.pace import fights as small
from tests.support.commands import RollDice, SetTimer, Undo, turn_move
from tests.support.looks import all_shown_to, labels


def sniper_is_up(score=22):
    """Ann holds, and the hidden Sniper is up."""
    table = fight("shadowrun4", hidden=["Sniper"], Ann=25, Sniper=score, Guard=16)
    table.move("ann", "hold")
    return table


def test_a_hidden_npc_does_not_make_a_hold_worth_offering():
    table = fight("shadowrun4", hidden=["Sniper"], Ann=26, Sniper=22, Guard=11)
    assert "Hold" not in labels(table)
    table.refused("ann", turn_move("hold"), "would still be the highest")


@pytest.mark.parametrize("system", small.SYSTEMS)
def test_a_hidden_npc_acts_after_the_block_that_it_stands_in(system):
    table = small.fight(system, "Ash Ghost Birch Goon", blocks=True)
    assert table.up == ["Ash", "Birch"]
    table.act("ann")
    assert table.up == ["Birch"]
    table.act("bob")
    assert table.up == ["Ghost"]


@pytest.mark.parametrize("system", small.HOLDING)
def test_a_hold_or_a_jump_in_does_not_let_it_into_the_block(system):
    table = small.fight(system, "Ash Birch Ghost Cedar Goon", blocks=True)
    table.move("ann", "hold")
    table.move("ann", "interrupt")
    table.act("ann", "bob")
    assert table.up == ["Cedar"]


def test_an_unseen_roll_leaves_a_holder_her_free_jump_in():
    table = sniper_is_up()
    table.move("gm", "declare")
    table.play("gm", RollDice("12"))
    table.move("ann", "interrupt")
    assert (table.up, table["Ann"]["edge"]) == (["Ann"], 3)


@pytest.mark.parametrize(
    "command", [RollDice("12", note="takes aim"), SetTimer("Grenade"), turn_move("declare", target="Ann")], ids=repr
)
def test_what_the_gm_does_on_a_hidden_turn_is_secret_and_so_is_its_undoing(command):
    table = sniper_is_up()
    for step in (command, Undo()):
        outcome = table.play("gm", step)
        assert (outcome.is_public, outcome.story, outcome.board) == (False, [], None)


@pytest.mark.parametrize("command", [RollDice(), SetTimer()], ids=lambda command: command.key)
def test_the_forms_box_for_a_secret_is_ticked_on_a_hidden_turn_and_can_be_cleared(command):
    table = sniper_is_up()
    box = table.view().form(command).boxes[-1]
    assert (box.kind, box.value) == ("checkbox", "yes")
    first = table.view().form(command).boxes[0].key
    assert table.play("gm", command.filled_with({first: "d6", box.key: "no"})).story


def test_a_jump_in_shows_the_same_whatever_the_hidden_turns_score():
    shown = []
    for score in (22, 19):
        table = sniper_is_up(score)
        table.move("ann", "interrupt")
        shown.append(all_shown_to(table, "ann"))
    assert shown[0] == shown[1]


@pytest.mark.parametrize("hidden", [False, True])
def test_a_player_can_take_the_name_of_an_npc_group(hidden):
    table = gather("classic")
    table.add("Thrall", count=2, group="Vampires", hidden=hidden)
    table.join("ann", "Vampires")
    assert (table.said, names(table, "ann")[-1]) == ("Vampires joins the fight.", "Vampires")
    assert "The group Vampires is renamed" in table.told("gm")
