"""What version 1.0 stored only in part, or only as text, is carried over."""

import json

import pytest

from tests.files.loading import loaded
from tests.rules.pace.fights import awaited
from tests.support.commands import Back, Undo
from tests.support.table import PEOPLE

STATS = {
    "classic": {},
    "bureau13": {"agility": 5, "attacks": 2, "reload": 2},
    "exploding-d6": {"dexterity": 1, "perception": 1},
    "future-imperfect": {"reflex": "d8"},
    "novus": {"initiative": 1},
}
NOW = 1799064000.0


def old_fight(system, ash=None, others=None, **fields):
    """Ann's Ash is up, ahead of the GM's Orc and Elf, in a state of format 1."""
    combatants = [
        {"id": 1, "name": "Ash", "owner": 2, "score": 9, **STATS[system], **(ash or {})},
        {"id": 2, "name": "Orc", "score": 8, **STATS[system], **(others or {})},
        {"id": 3, "name": "Elf", "score": 7, **STATS[system], **(others or {})},
    ]
    state = {"system": system, "round": 1, "phase": "acting", "serial": 3, "combatants": combatants}
    state |= {"manual": True, "turns": [[1, 9], [2, 8], [3, 7]], **fields}
    seats = {seat: str(PEOPLE[user]) for seat, user in enumerate(["gm", "ann", "bob"], 1)}
    return loaded(json.dumps({"format": 1, "state": [1, system, state], "seats": seats}).encode())


def declared(text, **fields):
    return {"intent": {"since": NOW, "text": text, **fields}}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("reload", "Ash reloads, for 2 attacks, 1 of them from next round."),
        ("Draw and shoot against Orc", "Ash draws and shoots."),
        ("against Orc", "Ash attacks."),
        ("cost a fortune", "Ash attacks."),
    ],
)
def test_a_declared_bureau_13_action_is_what_a_plain_act_does(text, said):
    table = old_fight("bureau13", declared(text))
    table.act("ann")
    assert table.said == said


def test_declared_actions_keep_their_penalty():
    table = old_fight("exploding-d6", {**declared("3 actions"), "actions": 3})
    table.act("ann")
    assert "takes 3 actions" in table.said


def test_a_target_that_is_no_longer_waited_for_is_still_the_one_that_defends():
    table = old_fight("bureau13", declared("against Elf"))
    table.move("gm", "interrupt", "block")
    assert table.said == "Elf blocks."


def test_a_plans_target_that_was_already_asked_is_asked_again_after_a_hold():
    drawn = {"plan": "attack", "targets": [1, 1, 1, 1], "quartile": 1}
    ash = {**drawn, **declared("against Elf", defenders=[3])}
    table = old_fight("future-imperfect", ash, drawn, turns=[[1, 1], [2, 1], [3, 1]])
    table.move("ann", "hold")
    table.act("gm", "gm")
    assert awaited(table) == ["turn Ash", "defense Elf"]


def test_a_move_queued_during_an_absence_ends_with_it():
    queued = {"queued": {"verb": "act"}}
    table = old_fight("classic", queued, turns=[[2, 8], [1, 7], [3, 6]], away={2: {"standin": 3}})
    table.play("ann", Back())
    table.act("gm")
    assert table.up == ["Ash"]


def test_a_sealed_plan_counts_as_its_players():
    table = old_fight("novus", {"sealed": {"plan": "nothing"}}, phase="declaring", turns=[])
    assert table.game().by_id[1].sealed.seat == table.seats.find(PEOPLE["ann"])


@pytest.mark.parametrize(
    ("system", "ash", "fields", "phase", "up"),
    [
        ("classic", {}, {"stalled": True}, "acting", []),
        ("novus", {"plan": "nothing"}, {}, "declaring", ["Elf"]),
        ("novus", {"score": None}, {}, "rolling", ["Ash"]),
    ],
)
def test_an_ended_fight_is_reopened_in_the_phase_that_it_was_in(system, ash, fields, phase, up):
    table = old_fight(system, ash, phase="ended", turns=[], **fields)
    table.play("gm", Undo())
    assert (table.round, table.phase, table.up) == (1, phase, up)
