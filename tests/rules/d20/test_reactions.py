"""Reactions and readied actions, which both games share."""

import pytest

from rules import command_for
from rules.moves.attack import Attack, AttackAgain
from rules.moves.defend import Defend
from rules.parts.d20.reactions import UseReadied
from tests.rules.common.fights import facts, hurt
from tests.rules.d20.fights import attack, both, defend, dnd, fight, give, ready
from tests.support.commands import Away, Skip, Undo, turn_move
from tests.support.looks import every_offer, labels, notes
from tests.support.table import Table

REACTS = {"Ann": "hp 20 ac 15 reacts"}


@both
def test_a_readied_action_shows_its_trigger_and_lasts_across_the_rounds_end(system):
    table = fight(system, Orc=15, Ann=10)
    table.act("gm")
    ready(table, "ann", note="when it moves")
    assert (table.round, table.up) == (2, ["Orc"])
    assert "ready: when it moves" in notes(table, "Ann")
    table.move("ann", "interrupt")
    assert (table.order, facts(table, "Ann", "holding", "reaction")) == ("Ann@-, Orc@15, Ann@10", (False, False))
    table.act("ann", "gm")
    assert (table.up, table["Ann"]["reaction"]) == (["Ann"], True)


@both
def test_it_lapses_as_her_next_turn_starts(system):
    table = fight(system, Ann=15, Orc=10)
    ready(table, "ann")
    table.act("gm")
    assert (table.up, table["Ann"]["holding"]) == (["Ann"], False)


@both
def test_for_effects_readying_finishes_the_turn_and_the_readied_action_is_no_other(system):
    table = fight(system, Ann=15, Orc=10)
    give(table, "Ann", "Hasted", turns=2)
    give(table, "Ann", "Dodging", until="start of Ann")
    ready(table, "ann")
    table.move("ann", "interrupt")
    table.act("ann")
    assert table["Ann"]["effects"] == ["Hasted", "Dodging"]
    table.act("gm", "ann")
    assert table["Ann"]["effects"] == []


@both
def test_an_attack_out_of_turn_spends_the_one_reaction(system):
    table = fight(system, Orc=15, Ann=10)
    attack(table, "ann", "Orc", total=15)
    assert (table.up, table["Orc"]["hp"], table["Ann"]["reaction"]) == (["Orc"], 16, False)
    table.refused("ann", Attack(target="Orc", damage="4"), "has used their reaction")
    table.refused("ann", turn_move("interrupt", words="counterspell"), "has used their reaction")


@both
def test_any_other_interrupt_spends_it_and_the_readied_action_with_it(system):
    table = fight(system, Ann=15, Orc=10)
    ready(table, "ann")
    table.move("ann", "interrupt", "counterspell")
    assert (table.up, facts(table, "Ann", "holding", "reaction")) == (["Orc"], (False, False))


@both
def test_neither_again_nor_a_volley_spends_a_reaction(system):
    table = fight(system, Imp=20, Ann=15, Orc=10)
    attack(table, "gm", "Ann", name="npcs", dice="", damage="1")
    attack(table, "ann", "Orc", total=1, end=True)
    table.refused("ann", AttackAgain(), "is not up")
    assert (table["Ann"]["hp"], table["Ann"]["reaction"]) == (19, True)


@both
def test_an_attacks_dice_wait_for_someone_who_is_ready(system):
    table = fight(system, Ann=15, Orc=10)
    ready(table, "ann")
    attack(table, "gm", "Ann")
    attack(table, "ann", "Orc", damage="20", total=15)
    assert (table["Orc"]["out"], table["Ann"]["hp"]) == (True, 20)


@both
def test_a_hit_waits_for_someone_who_reacts_and_a_miss_does_not(system):
    table = fight(system, Orc=15, Ann=10, stats=REACTS)
    attack(table, "gm", "Ann", total=14)
    assert table.pinged == set()
    attack(table, "gm", "Ann", total=19)
    assert (table.pinged, table["Ann"]["hp"]) == ({"ann"}, 20)
    table.refused("ann", Defend(total=3), "raises AC")
    defend(table, "ann", modifier="+5")
    assert facts(table, "Ann", "hp", "reaction") == (20, False)
    attack(table, "gm", "Ann", total=20)
    defend(table, "ann", modifier="+5")
    assert table["Ann"]["hp"] == 16


@both
def test_a_skip_takes_the_hit_and_spends_no_reaction(system):
    table = fight(system, Orc=15, Ann=10, stats=REACTS)
    attack(table, "gm", "Ann", total=15)
    table.play("gm", Skip())
    assert (table.up, facts(table, "Ann", "hp", "reaction")) == (["Orc"], (16, True))


@both
def test_the_unconscious_and_the_stunned_have_no_reaction(system):
    table = fight(system, Ann=20, Orc=15, Bob=10)
    ready(table, "ann")
    hurt(table, "Ann", 20)
    give(table, "Bob", "Stunned")
    assert table["Ann"]["holding"] is False
    table.refused("ann", turn_move("interrupt"), "unconscious")
    table.refused("bob", turn_move("interrupt"), "Bob is")


@both
def test_the_bot_keeps_an_absent_players_turn(system):
    table = fight(system, Orc=20, Ann=15, Imp=10)
    table.play("ann", Away())
    table.act("gm")
    assert (table.up, facts(table, "Ann", "holding", "reaction")) == (["Imp"], (True, True))


def test_the_board_offers_ready_and_then_interrupt():
    table = dnd(Ann=15, Orc=10)
    assert labels(table) == ["Attack", "End turn", "Ready", "More…", "Undo"]
    ready(table, "ann")
    assert "Readied action" in labels(table)


def test_the_form_of_an_attack_out_of_turn_says_so_and_neither_ends_a_turn_nor_lists_who_is_up():
    table = dnd(Ann=2, manual=False)
    table.add("Orc", count=2, score=20)
    table.act("ann")
    form = table.view("ann").form(Attack())
    assert form.title == "Ann attacks out of turn"
    assert [box.key for box in form.boxes] == ["target", "dice", "damage", "modifier", "note"]


@both
def test_the_ready_button_asks_for_the_trigger(system):
    table = fight(system, Ann=15, Orc=10)
    offer = next(offer for offer in every_offer(table.view("ann")) if offer.label == "Ready")
    (box,) = table.view("ann").form(command_for(offer)).boxes
    table.play("ann", command_for(offer).filled_with({box.key: "if it runs"}))
    assert "ready: if it runs" in notes(table, "Ann")


@pytest.mark.parametrize("hidden", [{}, {"Shade": 1}])
def test_a_hidden_turn_behind_a_readied_action_does_not_cost_a_late_joiner_hers(hidden):
    table = dnd(Ann=20, Orc=15, **hidden, hidden=list(hidden))
    ready(table, "ann")
    table.move("ann", "interrupt")
    hurt(table, "Orc", 20)
    table.join("bob", "Bob")
    table.roll(Bob=6)
    assert "Bob@6" in table.order


@both
@pytest.mark.parametrize("command", [Defend(modifier="+5"), turn_move("interrupt", words="counterspell")])
def test_she_is_told_that_another_reaction_costs_her_readied_action(system, command):
    table = fight(system, Ann=20, Orc=10, stats=REACTS)
    ready(table, "ann")
    attack(table, "gm", "Ann", total=16)
    label = table.view("ann").form(Defend()).boxes[0].label
    assert "readied action" in label
    assert len(f"{label} (required)") <= 45, "Discord's limit"
    table.play("ann", command)
    assert ("Ann loses the readied action" in table.said, table["Ann"]["holding"]) == (True, False)


@pytest.mark.parametrize("names", ["Imp", "Imp 1, Imp 2"])
def test_several_can_react_in_one_command(names):
    table = Table("dnd5e")
    table.join("ann", "Ann", "hp 20 ac 1")
    table.add("Imp", "hp 9", count=2, macros="Sting +5 3")
    table.begin(Ann=20, Imp_1=10, Imp_2=5)
    table.dice = lambda sides: 10
    table.play("gm", Attack(names, "Ann", end=True))
    assert (table["Ann"]["hp"], table.order) == (14, "Ann@20, Imp 1@10, Imp 2@5")
    assert (table["Imp 1"]["reaction"], table["Imp 2"]["reaction"]) == (False, False)
    table.refused("gm", Attack(names, "Ann"), "not up")


def test_she_cannot_undo_a_hit_that_she_has_taken_and_then_raise_her_ac():
    table = fight("dnd5e", Orc=20, Ann=10, stats=REACTS)
    attack(table, "gm", "Ann", total=16)
    table.play("ann", Defend())
    table.refused("ann", Undo(), "only a GM")


@both
def test_the_way_to_ready_that_a_refusal_names_is_there(system):
    table = fight(system, Ann=20, Orc=10)
    table.refused("ann", turn_move("interrupt", words=UseReadied.phrase), "choose Ready, which is under More")
    assert "Ready" in [offer.label for offer in table.view("ann").everything().lists["Ann's moves"]]
