import pytest

from tests.rules.pace.fights import DECLARING, HOLDING, SYSTEMS, awaited, declaring, due_in, fight, seated
from tests.support.commands import Away, queue_move, turn_move
from tests.support.table import DAY, HOUR


@pytest.mark.parametrize("system", SYSTEMS)
def test_neighbouring_players_are_pinged_together_and_move_in_any_order(system):
    table = fight(system, "Goon Ash Birch", blocks=True)
    table.act("gm")
    assert (table.up, table.pinged) == (["Ash", "Birch"], {"ann", "bob"})
    table.act("bob")
    assert (table.up, table.pinged, table.round) == (["Ash"], set(), 1)
    table.act("ann")
    assert table.round == 2


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_npc_ends_the_block(system):
    table = fight(system, "Ash Goon Birch", blocks=True)
    table.refused("bob", turn_move("act"), "not up")


@pytest.mark.parametrize("system", DECLARING)
def test_declarations_keep_their_order(system):
    assert declaring(system, "Goon Birch Ash", blocks=True).up == ["Ash"]


@pytest.mark.parametrize("system", HOLDING)
def test_a_jump_in_sets_the_block_aside(system):
    table = fight(system, "Cedar Ash Birch Goon", blocks=True)
    table.move("cat", "hold")
    table.move("cat", "interrupt")
    assert table.up == ["Cedar"]
    table.act("cat")
    assert table.up == ["Ash", "Birch"]


def test_a_neighbours_move_leaves_the_deadline_running():
    table = fight(blocks=True, deadline="24h", remind="12h")
    table.wait(10 * HOUR)
    table.act("ann")
    table.wait(3 * HOUR)
    assert (table.pinged, due_in(table)) == ({"bob"}, 11 * HOUR)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_whole_block_times_out_together(system):
    table = fight(system, blocks=True, deadline="24h")
    table.wait(DAY + 1)
    assert table.up == ["Goon"]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("command", [queue_move("act"), Away()])
def test_a_queued_or_absent_player_does_not_wait_for_the_head_of_the_block(system, command):
    table = fight(system, "Goon Ash Birch", blocks=True)
    table.play("bob", command)
    table.act("gm")
    assert (table.up, table.pinged) == (["Ash"], {"ann"})


def test_two_turns_in_one_block_are_taken_one_at_a_time():
    table = seated("shadowrun4", blocks=True)
    table.begin(Ash=25, Birch=18, Goon=9)
    table.act("bob", "ann")
    assert table.order == "Ash@15, Goon@9, Birch@8, Ash@5"


def test_pass_all_ends_with_a_turn_taken_early_in_a_block():
    table = seated("shadowrun4", blocks=True, window="4h")
    table.begin(Ash=19, Goon=18, Birch=10)
    table.move("ann", "hold")
    table.move("ann", "interrupt", "pass all")
    table.act("gm")
    table.move("ann", "hold")  # her turn at 9, ahead of Birch's at 10
    table.act("bob")
    assert awaited(table) == ["reaction Ash"]
