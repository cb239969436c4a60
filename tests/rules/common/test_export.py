"""The `board` of the JSON export."""

from tests.rules.common.fights import classic, gather, shadowrun
from tests.support.commands import AddEffect, End, RollDice, SetTimer, turn_move

OPEN = {"out": False, "holding": False, "effects": []}
UNHURT = {"hp": None, "wounds": 0, "physical": 0, "stun": 0, "debt": 0, "cannot_target": []}


def test_a_gms_board_has_every_fact():
    table = shadowrun(Ann=20, Goon=16)
    table.move("ann", "hold")
    assert table.export() == {
        "system": "shadowrun4",
        "step": 7,
        "round": 1,
        "phase": "acting",
        "up": ["Goon"],
        "order": [{"name": "Goon", "at": 16}, {"name": "Ann", "at": 10}, {"name": "Goon", "at": 6}],
        "combatants": [
            {"name": "Ann", "score": 10, **OPEN, **UNHURT, "holding": True, "edge": 3, "free": True},
            {"name": "Goon", "score": 16, **OPEN, **UNHURT, "edge": 3, "free": True},
        ],
    }


def test_a_players_board_leaves_out_the_step_and_what_is_secret():
    table = shadowrun(Sniper=9, Goon=8, hidden=["Sniper"])
    table.play("gm", SetTimer("Claymore", at=3, hidden=True))
    table.play("gm", AddEffect("Goon", "Possessed", hidden=True))
    assert table.export("ann") == {
        "system": "shadowrun4",
        "round": 1,
        "phase": "acting",
        "up": [],
        "order": [{"name": "Goon", "at": 8}],
        "combatants": [{"name": "Goon", "score": 8, **OPEN}],
    }


def test_up_is_everyone_who_owes_a_roll_and_then_the_one_whose_move_it_is():
    table = gather("classic", "Ann", "Bob", "Cat")
    assert (table.phase, table.round, table.up, table["Ann"]["score"]) == ("setup", 0, [], None)
    table.begin(Bob=9)
    assert (table.phase, table.round, table.up, table.order) == ("rolling", 1, ["Ann", "Cat"], "")
    table.roll(Ann=3, Cat=5)
    assert (table.phase, table.up) == ("acting", ["Bob"])
    table.play("gm", End())
    assert (table.phase, table.up) == ("ended", [])


def test_step_counts_only_accepted_commands_that_change_the_fight():
    table = classic(Ann=9, Bob=8)
    step = table.export()["step"]
    table.play("ann", RollDice("d20"))
    table.refused("bob", turn_move("act"))
    assert table.export()["step"] == step
    table.play("gm", AddEffect("Ann", "Cursed", hidden=True))
    assert table.export()["step"] == step + 1
