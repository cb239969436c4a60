"""What players hear of NPCs and of hidden things, and which commands must be answered privately."""

import pytest

from tests.rules.common.fights import classic, edit, hurt, names, shadowrun
from tests.support import commands as c
from tests.support.table import PEOPLE


def ambush():
    return shadowrun(Sniper=19, Goon=8, Ann=7, hidden=["Sniper"])


def public(table):
    return table.said + repr(table.outcome.board) + repr(table.export("ann"))


@pytest.mark.parametrize(
    "command",
    [
        c.Add("Lurker", "rea 1 int 1", hidden=True),
        c.Edit("Sniper", "rea 6", "Marksman"),
        c.Damage("Sniper", 1),
        c.AddEffect("Sniper", "Prone"),
        c.AddEffect("Ann", "Cursed", hidden=True),
        c.SetTimer("Claymore", hidden=True),
        c.turn_move("act", note="fires"),
        c.turn_move("declare", target="Ann", note="aims"),
        c.turn_move("edge", words="extra turn"),
        c.RollDice("9", "Sniper"),
        c.RollDice("9", secret=True),
    ],
)
def test_a_hidden_step_and_its_undoing_leave_no_trace(command):
    table = ambush()
    before = table.export("ann")
    for step in (command, c.Undo())[: 1 if isinstance(command, c.RollDice) else 2]:
        outcome = table.play("gm", step)
        assert (not outcome.is_public, outcome.board, table.told("ann")) == (True, None, "")
        assert table.export("ann") == before
        assert table.told("gm")


@pytest.mark.parametrize(
    ("command", "secret"),
    [
        (c.Add("Imp", "rea 77 int 1"), "77"),
        (c.Edit("Goon", "body 77"), "77"),
        (c.Damage("Goon", 77), "77"),
        (c.Heal("Goon, Ann", 77, "stun"), "Goon heals"),
        (c.turn_move("edge", "Goon", "extra die"), "extra die"),
        (c.turn_move("edge", "Goon", "other"), "point of Edge"),
        (c.turn_move("act", "Goon", "hot sim"), "hot sim"),
        (c.turn_move("declare", "Goon", target="Sniper"), "Sniper"),
        (c.turn_move("act", "Goon, Sniper"), "Sniper"),
        (c.Remove("Goon, Sniper"), "Sniper"),
    ],
)
def test_a_command_that_carries_a_secret_is_discreet_and_players_hear_only_the_rest(command, secret):
    table = shadowrun(Goon=9, Sniper=8, Ann=7, hidden=["Sniper"])
    hurt(table, "Goon, Ann", 1, "stun")
    assert not table.play("gm", command).is_public
    assert secret not in public(table)
    table.play("gm", c.Undo())
    assert secret not in public(table)


@pytest.mark.parametrize(
    "command",
    [c.turn_move("act"), c.Damage("Ann", 1), c.AddEffect("Goon", "Prone"), c.Edit("Goon", score=3), c.SetTimer("Bomb")],
)
def test_a_command_with_no_secret_is_answered_in_public(command):
    assert shadowrun(Goon=9, Sniper=8, Ann=7, hidden=["Sniper"]).play("gm", command).is_public


def test_players_see_an_npcs_score_but_not_its_dice():
    table = classic(Ann=3)
    table.add("Goon", "bonus 60")
    assert not table.play("gm", c.RollInitiative(faces="17")).is_public
    assert (table.said, "[17]" in table.told("gm"), "17" in public(table)) == ("Goon rolls 77.", True, False)


def test_an_npcs_edge_test_and_debt_stay_secret():
    table = shadowrun(Goon=9, Ann=7)
    table.move("gm", "hold")
    table.move("gm", "edge", "test", faces="4 4 4")
    assert not table.outcome.is_public
    assert "4" not in table.said
    table.move("gm", "interrupt", "full defense")
    assert table.said == "Goon goes on full defense."


def test_the_fight_waits_for_the_gm_while_a_hidden_combatant_is_up():
    table = ambush()
    assert (table.export("ann")["up"], names(table, "ann")) == ([], ["Goon", "Ann"])
    assert "Sniper" not in public(table)
    table.refused("ann", c.turn_move("act"), "waits for the GM")


@pytest.mark.parametrize(
    "command",
    [c.Damage("Sniper", 1), c.Remove("Sni"), c.Edit("Sniper", rename="X"), c.RollDice("3", "Sniper")],
)
def test_a_refusal_is_the_same_whether_or_not_a_hidden_combatant_is_there(command):
    assert str(ambush().refused("ann", command)) == str(shadowrun(Goon=8, Ann=7).refused("ann", command))


def test_a_hidden_effect_ends_unheard_and_never_blocks_a_visible_namesake():
    table = classic(Ann=9)
    table.play("gm", c.AddEffect("Ann", "Cursed", rounds=1, hidden=True))
    table.refused("ann", c.RemoveEffect("Ann", "Cursed"), "no effect")
    table.play("ann", c.AddEffect("Ann", "Cursed"))
    table.play("ann", c.RemoveEffect("Ann", "Cursed"))
    assert table["Ann"]["effects"] == ["Cursed"]
    table.act("ann")
    assert ("Cursed" in table.told("gm"), "Cursed" in table.told("ann")) == (True, False)


def test_an_owner_can_add_a_hidden_effect_but_not_overwrite_the_gms():
    table = classic(Ann=9, Bob=8)
    table.play("gm", c.AddEffect("Ann", "Cursed", hidden=True))
    assert not table.play("ann", c.AddEffect("Ann", "Cursed", turns=1, hidden=True)).is_public
    assert ("Cursed" in table.told("ann"), table.told("bob")) == (True, "")
    table.act("ann")
    assert table["Ann"]["effects"] == ["Cursed"]


def test_a_hidden_players_timer_does_not_show_who_set_it():
    table = classic(Bob=3)
    table.add("Shade", hidden=True, player=PEOPLE["ann"])
    table.roll(Shade=9)
    table.act("bob")
    assert not table.play("ann", c.SetTimer("Bomb")).is_public
    assert "Shade" not in table.said


def test_a_hidden_combatant_goes_out_unheard_and_is_heard_of_once_revealed():
    table = ambush()
    hurt(table, "Sniper", 10)
    assert (table.said, table.outcome.board.prompts[0].names) == ("", ["Goon"])
    edit(table, "Sniper", hidden=False)
    assert table.said == "Sniper is revealed."
