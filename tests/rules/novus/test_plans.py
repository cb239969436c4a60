"""What can be declared."""

import pytest

from tests.rules.novus.fights import declare, declaring, finish_round, resolving
from tests.support.commands import Damage, Declare, Edit, turn_move
from tests.support.looks import notes
from tests.support.table import Table

MAXIMUM = "maximum actions"
SHOWN = {
    "full melee": "full bonus, multiple attacks", "full reload crossbow": "half of the job", "full move": "5×",
    "full run": "−10 to other actions", "full control mount": "spooked or hurt",
    "full pick lock": "a round per difficulty above Medium", "full disarm trap": "a round per difficulty above Medium",
    "half melee": "−4", "half move": "3×", "half run": "3×, −6", "half quick cast": "−4",
    "snap move": "1×", "snap run": "1×, −2", "snap pick up": "Reflexes save",
    "abort fight defensively": "−5", "abort move": "2×", "abort run": "2×, −4", "abort non-combat": "−5",
}  # fmt: skip
PLAIN = {
    "full": "cast, reload hand crossbow, concentrate, other",
    "half": "ranged, tiny weapon, punch, reload bow, block, dodge, dive, prepare, pick up, counterspell, fast cast, "
    "search, draw, stand, control mount, other",
    "snap": "cast, drop, glance, potion, other",
    "abort": "counterspell, block, dodge, dive, pick up, search, potion, other",
}


def shown(plan, stats="", options="", stun=""):
    table = declaring(stats, options)
    if stun:
        table.play("gm", Damage("Bran", 1, stun))
    table.move("ann", "declare", plan)
    return notes(table, "Bran")[0]


def refused(plan, cause, stats="", options=""):
    declaring(stats, options).refused("ann", turn_move("declare", words=plan), cause)


def test_every_action_of_the_table_is_shown_with_its_modifier():
    plain = [f"{size} {name}" for size, names in PLAIN.items() for name in names.split(", ")]
    for action in [*SHOWN, *plain]:
        wanted = f"{action} ({SHOWN[action]})" if action in SHOWN else action
        assert shown(action, stun="stunned" if action.startswith("abort") else "") == wanted


@pytest.mark.parametrize(
    "plan",
    [
        "full melee, snap move",
        "half ranged, half move, snap drop",
        "half move, snap drop, snap potion",
        "half ranged, snap cast",
        "half block, half dodge, snap cast",
        "half quick cast bolt, half move",
        "nothing",
    ],
)
def test_what_fits_in_a_round(plan):
    shown(plan)


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ("full melee, half move", "too much"),
        ("full move, snap drop, snap glance", "too much"),
        ("half move, half draw, half stand", "too much"),
        ("half move, half draw, snap drop, snap glance", "too much"),
        ("snap move, snap drop, snap glance", "too much"),
        (", ".join(["run"] * 40), "too much"),
        ("half ranged, half punch", "one attack"),
        ("half ranged, snap cast bolt", "one attack"),
        ("half counterspell, snap cast", "one casting"),
        ("half ranged, half block", "can't share"),
        ("half dive, snap cast bolt", "can't share"),
        ("snap dodge", "cancelled"),
        ("abort move", "stunned"),
        ("snap block", "no such action"),
        ("abort melee", "no such action"),
        ("half move bolt", "only a casting"),
        ("juggle", "don't know"),
        *((plan, MAXIMUM) for plan in ("maximum melee", "full unarmed", "full tiny weapon", "half kick", "kick")),
    ],
)
def test_what_does_not_is_refused_with_its_cause(plan, cause):
    refused(plan, cause)


def test_the_size_may_be_left_out_where_only_one_is_open_to_her():
    assert shown("Ranged, DROP") == "half ranged, snap drop"
    assert shown("dodge") == "half dodge"
    assert shown("melee", stun="dazed") == "half melee (−4)"
    assert shown("move", stun="stunned") == "abort move (2×)"
    assert shown("full cast, move") == "full cast, snap move (1×)"
    refused("melee", "full melee or half melee")
    refused("ranged, move", "half move or snap move")


def test_a_maximum_takes_the_whole_round_and_the_option_changes_the_list():
    assert shown("maximum melee", options=MAXIMUM) == "maximum melee (adds Strength)"
    assert shown("full melee", options=MAXIMUM) == "full melee (one attack)"
    assert shown("full unarmed", options=MAXIMUM) == "full unarmed (adds Strength)"
    assert shown("full tiny weapon", options=MAXIMUM) == "full tiny weapon (adds Strength)"
    refused("maximum multiple attacks, snap move", "too much", options=MAXIMUM)
    refused("half kick, half punch", "one attack", options=MAXIMUM)


def test_haste_adds_one_half_except_with_a_maximum_or_a_stun():
    shown("full move, half draw, snap drop", "haste")
    shown("half move, half draw, half stand, snap drop", "haste")
    shown("half move, half draw, snap glance, snap drop", "haste")
    refused("full move, half draw, half stand", "too much", "haste")
    refused("maximum melee, half move", "too much", "haste", MAXIMUM)
    table = declaring("haste")
    table.play("gm", Damage("Bran", 1, "dazed"))
    table.refused("ann", turn_move("declare", words="half move, half draw"), "dazed")


def test_haste_lifts_both_limits_only_if_one_of_those_actions_is_full():
    shown("full melee, half ranged", "haste")
    shown("full melee, half quick cast, snap cast", "haste")
    refused("half melee, half ranged", "one attack", "haste")
    refused("full move, half quick cast, snap cast", "one casting", "haste")
    refused("full melee, half dodge", "can't share", "haste")


@pytest.mark.parametrize(
    ("plan", "defending"), [("half block", True), ("full melee defensively", True), ("full melee", False)]
)
def test_a_defense_shows_for_the_whole_round(plan, defending):
    table = resolving(lyra=plan)
    table.act("bob")
    assert (table["Lyra"]["defending"], "defending" in notes(table, "Lyra")) == (defending, defending)
    finish_round(table)
    assert not table["Lyra"]["defending"]


def test_same_repeats_last_rounds_plan_as_it_was_declared():
    table = declaring()
    table.refused("ann", turn_move("declare", words="same"), "last round")
    declare(table, "half ranged, half draw")
    table.move("ann", "interrupt", "half ranged to snap dodge")
    finish_round(table)
    table.move("ann", "declare", "same")
    assert notes(table, "Bran")[0] == "half ranged, half draw"


def test_a_plan_completes_item_by_item_with_what_is_still_legal():
    offered = declaring().suggested("ann", turn_move("declare"), "action", "full melee, ")
    assert "full melee, snap move" in offered
    assert not [plan for plan in offered if "half" in plan or "bolt" in plan or "dodge" in plan]


def test_copies_are_not_offered_one_plan_under_a_name_that_means_someone_else():
    table = Table("novus", manual=False)
    table.add("Goon", "initiative 1", count=2)
    table.add("Boss", "initiative 1")
    table.play("gm", Edit("Boss", rename="Goon"))
    table.begin()
    menu = table.view("gm").menu(Declare("Goon 1", picks="0"))
    assert [offer.label for offer in menu.buttons if "for all" in offer.label] == []
