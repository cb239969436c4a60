import pytest

from tests.rules.pace.fights import HOLDING, SYSTEMS, awaited, due_in, fight, roll, seated
from tests.support.commands import AddEffect, ClearQueue, Damage, Edit, Heal, Skip, Undo, queue_move
from tests.support.table import DAY, HOUR, PEOPLE


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_queued_act_plays_with_its_note_when_her_turn_comes(system):
    table = fight(system)
    table.play("bob", queue_move("act", note="kicks the lantern"))
    table.act("ann")
    assert (table.up, table.pinged, "kicks the lantern" in table.said) == (["Goon"], {"gm"}, True)


@pytest.mark.parametrize("system", [*HOLDING, "bureau13"])
def test_a_queued_hold_plays_when_her_turn_comes(system):
    table = fight(system)
    table.play("bob", queue_move("hold"))
    table.act("ann")
    assert (table.up, table["Birch"]["holding"]) == (["Goon"], True)


@pytest.mark.parametrize(
    ("system", "until", "order"), [("classic", "3", "Goon@7, Birch@3"), ("future-imperfect", "3", "Goon@1, Birch@3")]
)
def test_a_queued_hold_takes_a_number(system, until, order):
    table = fight(system)
    table.play("bob", queue_move("hold", words=until))
    table.act("ann")
    assert table.order == order


def test_a_move_can_be_queued_before_the_fight_and_plays_once():
    table = seated(names="Ash Goon")
    table.play("ann", queue_move("act"))
    table.begin()
    roll(table)
    table.act("gm")
    assert (table.round, table.up) == (2, ["Ash"])


def test_a_queued_move_can_be_replaced_or_cleared():
    table = fight()
    table.play("bob", queue_move("act"))
    table.play("bob", queue_move("hold"))
    table.play("gm", queue_move("act"))
    table.play("gm", ClearQueue())
    table.act("ann")
    assert (table.up, table["Birch"]["holding"]) == (["Goon"], True)


@pytest.mark.parametrize(
    ("system", "command", "saying"),
    [
        ("novus", queue_move("hold"), "no holding"),
        ("exploding-d6", queue_move("act", words="4 actions"), "3 actions"),
        ("shadowrun4", queue_move("act", words="free"), "ends the turn"),
        ("classic", queue_move("act", name="Ash"), "Ash"),
        ("classic", ClearQueue(), "no move is queued"),
    ],
)
def test_what_could_never_play_is_refused_at_once(system, command, saying):
    fight(system).refused("bob", command, saying)


@pytest.mark.parametrize("harm", [Damage("Birch", 1), AddEffect("Birch", "Prone")])
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_hit_or_an_effect_drops_the_move_and_she_is_pinged(system, harm):
    table = fight(system, deadline="24h")
    table.play("bob", queue_move("act"))
    table.play("gm", harm)
    table.act("ann")
    assert (table.up, table.pinged, due_in(table)) == (["Birch"], {"bob"}, DAY)
    assert f"dropped, as they were {'hurt' if isinstance(harm, Damage) else 'given an effect'}." in table.said


def test_bleeding_spoils_a_queued_move():
    table = fight("novus", "Ash Goon")
    table.play("gm", Damage("Ash", 1, "bleed"))
    table.act("ann")
    table.play("ann", queue_move("act"))
    table.act("gm")
    table.move("gm", "declare", "full melee")
    table.move("ann", "declare", "full melee")
    assert table.up == ["Ash"]


def test_healing_and_earlier_hits_leave_the_move_standing():
    table = fight()
    table.play("gm", Damage("Birch", 2))
    table.play("bob", queue_move("act"))
    table.play("gm", Heal("Birch", 1))
    table.act("ann")
    assert table.up == ["Goon"]


def test_a_move_that_is_no_longer_legal_is_dropped():
    table = fight("bureau13")
    table.play("bob", queue_move("act", words="cost 2"))
    table.act("ann")
    assert (table.up, table.pinged, "costs 2" in table.told("bob")) == (["Birch"], {"bob"}, True)


def test_a_new_player_does_not_inherit_a_queued_move():
    table = fight()
    table.play("bob", queue_move("act"))
    table.play("gm", Edit("Birch", player=PEOPLE["cat"]))
    table.act("ann")
    assert table.pinged == {"cat"}


def test_an_undo_gives_back_the_queued_move_that_it_undoes():
    table = fight()
    table.play("bob", queue_move("act"))
    table.act("ann")
    table.play("gm", Undo())
    assert "stands again" in table.told("bob")
    table.act("ann")
    assert table.up == ["Goon"]


def held_up(system="classic", **pace):
    table = fight(system, **pace)
    table.play("bob", queue_move("act", note="kicks the lantern"))
    table.move("ann", "hold")
    return table


@pytest.mark.parametrize("system", HOLDING)
def test_before_a_holder_a_queued_act_becomes_a_declaration_and_plays_on_her_pass(system):
    table = held_up(system)
    assert (awaited(table), "kicks the lantern" in table.said, table.outcome.due) == (["reaction Ash"], True, None)
    table.move("ann", "interrupt", "pass")
    assert table.up == ["Goon"]


@pytest.mark.parametrize(
    ("pace", "hours"), [({"deadline": "24h"}, 24), ({"window": "4h"}, 4), ({"deadline": "2h", "window": "4h"}, 2)]
)
def test_it_plays_when_the_window_or_the_deadline_ends(pace, hours):
    table = held_up(**pace)
    table.wait(hours * HOUR - 1)
    assert table.up == ["Birch"]
    table.wait(2)
    assert (table.up, table["Birch"]["holding"]) == (["Goon"], False)


def test_it_plays_on_the_gms_skip():
    table = held_up()
    table.play("gm", Skip())
    assert (table.up, "Birch acts" in table.said) == (["Goon"], True)


@pytest.mark.parametrize("system", HOLDING)
def test_a_jump_in_drops_it(system):
    table = held_up(system)
    table.move("ann", "interrupt")
    table.act("ann")
    assert (awaited(table), table.pinged) == (["turn Birch"], {"bob"})


def test_it_pings_no_holder_of_the_actors_own():
    table = fight(names="Goon Ash Birch")
    table.add("Ogre")
    table.roll(Ogre=1)
    table.play("gm", queue_move("act", name="Ogre"))
    table.move("gm", "hold")
    table.move("ann", "hold")
    table.act("bob")
    assert (awaited(table), table.pinged) == (["reaction Ash"], {"ann"})
