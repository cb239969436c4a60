"""The modifiers that the bot only shows: each real one, and with no cause if the attacker is hidden."""

import pytest

from tests.rules.common.fights import edit
from tests.rules.novus.fights import resolving
from tests.rules.pace.fights import fight
from tests.support.commands import Attack, Defend
from tests.support.table import Table


def swing(target):
    return Attack(target=target, damage="4", total=15)


@pytest.mark.parametrize(
    ("plan", "aside"),
    [
        ("half ranged, half move", ""),
        ("full melee", ""),
        ("half melee", " (left to the table: −4 for half melee)"),
        ("half ranged, half run", " (left to the table: −6 for half run)"),
        ("half quick cast", " (left to the table: −4 for half quick cast)"),
        ("half ranged, half quick cast", " (left to the table: −4 if this is the half quick cast)"),
        ("half melee, half quick cast", " (left to the table: −4 for half melee or half quick cast)"),
    ],
)
def test_novus_shows_only_real_modifiers_until_the_verdict(plan, aside):
    table = resolving(bran=plan, orc="nothing")
    table.play("ann", swing("Orc"))
    assert table.said == f"Bran attacks Orc: 15{aside}."
    assert table.outcome.board.prompts[0].text == f"may be hit by Bran's attack: 15{aside}."
    table.play("gm", Defend(with_="miss"))
    assert table.said == "Bran's attack on Orc: 15, a miss."


def test_an_attack_with_no_roll_has_its_modifiers_too():
    table = resolving(bran="half melee", orc="nothing")
    table.play("ann", Attack(target="Orc", damage="4"))
    assert table.said == "Bran attacks Orc (left to the table: −4 for half melee)."


@pytest.mark.parametrize(
    ("hidden", "told"),
    [
        (False, "Shade attacks Reyes: 15 (left to the table: +3 to hit with a firearm for an opening attack)."),
        (True, "Something attacks Reyes: 15 (left to the table: +3 to hit with a firearm)."),
    ],
)
def test_an_opening_attack_is_named_only_if_its_attacker_is_seen(hidden, told):
    table = Table("bureau13")
    table.join("ann", "Reyes", "agility 8 hp 20")
    table.add("Shade", "agility 5 ambush", hidden=hidden)
    table.begin(Reyes=12, Shade=6)
    table.play("gm", swing("Reyes"))
    assert table.said == told
    assert "+3 to hit with a firearm for an opening attack" in table.told("gm")


def test_a_hidden_novus_attacker_with_two_actions_has_no_penalty_stated_as_certain():
    table = resolving(bran="nothing", orc="half ranged, half quick cast")
    edit(table, "Orc", hidden=True)
    table.play("gm", swing("Bran"))
    assert table.said == "Something attacks Bran: 15 (left to the table: perhaps −4)."
    assert "perhaps −4 for half quick cast" in table.told("gm")


def test_a_hidden_novus_attacker_has_her_penalty_shown_without_her_action():
    table = resolving(bran="nothing", orc="half melee")
    edit(table, "Orc", hidden=True)
    table.play("gm", swing("Bran"))
    assert table.said == "Something attacks Bran: 15 (left to the table: −4)."
    assert "Orc attacks Bran: 15 (left to the table: −4 for half melee)." in table.told("gm")
    assert "half melee" not in str(table.export("ann"))


def test_a_hidden_attacker_has_her_action_penalty_shown_without_her_actions():
    table = fight("exploding-d6", "Goon Ash")
    edit(table, "Goon", hidden=True)
    table.move("gm", "declare", "2 actions")
    table.play("gm", swing("Ash"))
    assert table.said == "Something attacks Ash: 15 (left to the table: −2 to the dice of each roll)."
    assert "−2 to the dice of each roll for 2 actions" in table.told("gm")
