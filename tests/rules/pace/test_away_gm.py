"""A GM who is away is not pinged, and nobody moves for her."""

import pytest

from rules import all_systems
from tests.rules.pace.fights import awaited, fight, fight_in
from tests.support.commands import Attack, Away, Back, SetGm, Undo, queue_move
from tests.support.table import DAY, HOUR, PEOPLE


def away_on_the_board(table):
    return table.view(None).board().gm_away


@pytest.mark.parametrize("system", all_systems())
def test_the_npcs_wait_in_silence_and_she_is_pinged_when_her_time_is_over(system):
    table = fight_in(system, deadline="1d", remind="12h")
    table.play("gm", Away("5d"))
    assert away_on_the_board(table) == ("The GM", pytest.approx(table.now + 5 * DAY))
    table.act("ann", "bob")
    assert (table.up, table.pinged) == (["Goon"], set())
    steps = len(table.history)
    table.wait(5 * DAY - 1)
    assert len(table.history) == steps
    table.wait(2)
    assert (table.up, table.pinged, away_on_the_board(table)) == (["Goon"], {"gm"}, None)
    assert table.outcome.due == pytest.approx(table.now + 12 * HOUR, abs=2)


@pytest.mark.parametrize("system", all_systems())
def test_an_npcs_order_plays_on(system):
    table = fight_in(system)
    table.play("gm", queue_move("act", "Goon", note="It snarls."))
    table.play("gm", Away())
    table.act("ann", "bob")
    assert "It snarls." in table.said
    assert "gm" not in table.pinged


def test_a_hidden_turn_waits_as_any_other():
    table = fight(names="Ash Ghost Birch", remind="1h")
    table.play("gm", Away())
    table.act("ann")
    assert (awaited(table), table.pinged, table.outcome.due) == (["gm"], set(), None)
    table.play("gm", Back())
    assert table.outcome.due == pytest.approx(table.now + HOUR, abs=1)


def test_a_verdict_on_an_npc_waits_for_her_and_the_order_goes_on():
    table = fight(deadline="1d")
    table.play("gm", Away())
    table.play("ann", Attack(target="Goon", dice="+1", damage="1", end=True))
    assert (awaited(table), table.pinged) == (["verdict Goon", "turn Birch"], {"bob"})
    table.wait(3 * DAY)
    assert awaited(table) == ["verdict Goon"]


def test_nobody_waits_for_her_holder_who_keeps_the_hold():
    table = fight(names="Goon Ash", window="4h")
    table.move("gm", "hold")
    table.play("gm", Away())
    table.move("ann", "declare")
    assert (awaited(table), table.pinged, table["Goon"]["holding"]) == (["turn Ash"], set(), True)


def test_with_two_gms_the_one_who_is_here_is_pinged():
    table = fight(remind="1h")
    table.play("gm", SetGm(PEOPLE["dev"]))
    table.play("gm", Away("3d", PEOPLE["dev"]))
    assert away_on_the_board(table).who == "One of the GMs"
    table.act("ann", "bob")
    assert table.pinged == {"dev"}
    table.wait(HOUR + 1)
    assert ("reminder" in table.said, table.pinged) == (True, {"dev"})
    table.play("dev", Away("1d"))
    assert "the bot moves" not in table.said
    assert away_on_the_board(table) == ("The GM", pytest.approx(table.now + DAY))


def test_a_player_cannot_be_shown_the_secrets_by_standing_in():
    fight().refused("gm", Away(standin=PEOPLE["ann"]), "/init gm")


def test_she_can_still_move_and_an_undo_leaves_her_away():
    table = fight(names="Goon Ash")
    table.play("gm", Away())
    table.act("gm")
    table.play("gm", Undo())
    assert (table.up, away_on_the_board(table)) == (["Goon"], ("The GM", None))


def test_trouble_is_for_the_gms_who_are_here_and_for_all_if_none_is():
    table = fight_in("classic")
    table.play("gm", SetGm(PEOPLE["dev"]))

    def alerted():
        return {table.seats.people[seat] for seat in table.view(None).gms_to_alert}

    table.play("gm", Away("5d"))
    assert alerted() == {PEOPLE["dev"]}
    table.play("dev", Away("5d"))
    assert alerted() == {PEOPLE["gm"], PEOPLE["dev"]}
