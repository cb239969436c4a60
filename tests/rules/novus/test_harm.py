"""Hits, bleeding and stun."""

import pytest

from tests.rules.novus.fights import declare, declaring, finish_round, resolving
from tests.support.commands import Damage, Heal, turn_move
from tests.support.looks import labels, notes
from tests.support.table import Table


def hurt(table, name="Bran", **harm):
    for kind, amount in harm.items():
        table.play("gm", Damage(name, amount, kind))


def by_round(table, fact, rounds):
    """Bran's fact in this round and those after it."""
    values = []
    for _ in range(rounds):
        values.append(table["Bran"][fact])
        finish_round(table)
    return values


def round_two():
    table = resolving()
    finish_round(table)
    return table


def test_hits_count_at_once_and_bleeding_at_the_end_of_every_round_this_one_included():
    table = resolving()
    hurt(table, hits=5, bleed=2)
    hurt(table, bleed=1)
    assert by_round(table, "hp", 3) == [15, 12, 9]
    table.play("gm", Heal("Bran", 9, "bleed"))
    assert (table["Bran"]["bleed"], by_round(table, "hp", 2)) == (0, [6, 6])


def test_bleeding_to_nothing_is_out():
    table = resolving()
    hurt(table, bleed=20)
    finish_round(table)
    assert (table["Bran"]["out"], table.order) == (True, "Orc@-, Lyra@-")


def test_a_stun_starts_with_the_next_round_and_only_rounds_that_it_applied_in_count():
    table = resolving()
    hurt(table, stunned=2)
    assert table.order == "Orc@15, Bran@8"
    assert by_round(table, "stun", 4) == [None, "stunned", "stunned", None]


def test_mixed_stuns_run_staggered_then_stunned_then_dazed():
    table = resolving()
    hurt(table, dazed=1, stunned=2, staggered=1)
    assert by_round(table, "stun", 6) == [None, "staggered", "stunned", "stunned", "dazed", None]


def test_upkeep_takes_a_round_off_the_stun_that_applied_not_off_a_new_one():
    table = declaring()
    hurt(table, dazed=2)
    declare(table, "half move")
    hurt(table, stunned=1)
    assert by_round(table, "stun", 4) == ["dazed", "stunned", "dazed", None]


@pytest.mark.parametrize(
    ("stun", "most", "beyond"),
    [
        ("dazed", "half ranged, snap move", ["full melee", "half move, half draw", "snap move, snap drop"]),
        ("stunned", "abort fight defensively", ["snap move", "abort move, abort dodge"]),
        ("staggered", "snap move, snap drop", ["half move", "snap dodge", "abort move"]),
    ],
)
def test_each_stun_limits_the_round(stun, most, beyond):
    table = declaring()
    hurt(table, **{stun: 1})
    for plan in beyond:
        table.refused("ann", turn_move("declare", words=plan), stun)
    table.move("ann", "declare", most)


def test_harm_before_the_next_round_resolves_belongs_to_the_round_just_ended():
    table = round_two()
    hurt(table, bleed=2, dazed=1)
    assert (table["Bran"]["hp"], table["Bran"]["stun"]) == (18, "dazed")
    finish_round(table)
    assert (table["Bran"]["hp"], table["Bran"]["stun"]) == (16, None)


def test_a_declaration_that_a_stun_makes_illegal_is_asked_for_again_and_a_legal_one_stays():
    table = round_two()
    table.move("ann", "declare", "full melee")
    table.move("gm", "declare", "half melee")
    hurt(table, "Bran, Orc", dazed=1)
    assert (table.order, table.pinged) == ("Bran@-, Lyra@-", {"ann"})
    table.refused("ann", turn_move("declare", words="same"), "dazed")


def test_healing_a_stun_asks_again_for_an_abort():
    table = declaring()
    hurt(table, stunned=1)
    table.move("ann", "declare", "abort move")
    table.play("gm", Heal("Bran", 1, "stunned"))
    assert (table.up, table["Bran"]["stun"]) == (["Bran"], None)


def test_before_round_1_resolves_a_stun_applies_in_it_and_bleeding_waits_for_its_end():
    table = Table("novus")
    table.join("ann", "Bran", "initiative 4 hp 20")
    hurt(table, stunned=1, bleed=1)
    table.begin(Bran=8)
    hurt(table, bleed=2)
    assert (table["Bran"]["stun"], table["Bran"]["hp"]) == ("stunned", 20)
    finish_round(table)
    assert (table["Bran"]["stun"], table["Bran"]["hp"]) == (None, 17)


def test_players_see_an_npcs_stun_and_defense_but_not_its_bleeding_or_hit_points():
    table = resolving(orc="half block")
    hurt(table, "Orc", stunned=1, bleed=7)
    assert "7" not in table.said + repr(notes(table, "Orc"))
    assert table.export("ann")["combatants"][1].keys() & {"stun", "defending", "bleed", "hp"} == {"stun", "defending"}
    table.act("gm", "ann")
    assert "bleed" not in table.said
    assert "stunned 1" in notes(table, "Orc")


def test_same_as_last_round_goes_once_nobody_who_is_left_could_use_it():
    table = resolving(lyra="full melee")
    finish_round(table)
    hurt(table, "Lyra", stunned=1)
    assert "Same as last round" in labels(table)
    table.move("ann", "declare", "same")
    table.move("gm", "declare", "same")
    assert (table.up, "Same as last round" in labels(table)) == (["Lyra"], False)
