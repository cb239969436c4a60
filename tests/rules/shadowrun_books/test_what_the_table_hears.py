"""What is said of secret passes, secret dice and waiting attacks, once it can be."""

from tests.rules.shadowrun_books.fights import FIFTH, SIXTH, attack, fight
from tests.support.commands import Attack, Defend, Edit, End, SetTimer
from tests.support.looks import board
from tests.support.table import Table


def test_a_pass_that_was_hidden_costs_everyone_its_ten_once_its_combatant_is_revealed():
    table = Table(FIFTH)
    table.join("ann", "Ann", "rea 5 int 4")
    table.add("Sniper", "rea 6 int 6", hidden=True)
    table.begin(Ann=10, Sniper=33)
    table.act("gm", "ann")
    assert table["Ann"]["score"] == 10
    table.play("gm", Edit("Sniper", hidden=False))
    assert (table["Ann"]["score"], table["Sniper"]["score"], table.order) == (0, 23, "Sniper@23, Sniper@13, Sniper@3")


def test_a_gm_whose_answer_is_public_still_hears_her_dice():
    table = fight(FIFTH, Ann=15, Orc=10)
    attack(table, "ann", "Orc", "5P", total=9)
    outcome = table.play("gm", Defend())
    assert outcome.is_public
    assert "dice" not in table.said
    assert any(kind == "roll" and "dice" in text for kind, text in outcome.private.news)


def test_an_action_that_adds_nothing_to_a_defense_says_so():
    table = fight(SIXTH, Orc=15, Ann=10)
    attack(table, "gm", "Ann", "3P", total=3)
    assert "Hit the dirt (Minor): no dice" in [offer.label for offer in table.view("ann").menu(Defend()).buttons]


def test_a_round_in_which_only_a_timer_attacked_was_played():
    table = fight("shadowrun4", Ann=5, Orc=4)
    table.act("ann", "gm")
    table.play("gm", SetTimer("Grenade", at=30))
    table.roll(Ann=5, Orc=4)
    assert next(box.value for box in table.view().form(Attack()).boxes if box.key == "target") == ""
    table.play("gm", Attack(target="Orc", damage="9P", end=True))
    table.play("gm", End())
    assert "after 2 rounds" in table.said


def test_a_holder_is_told_of_every_attacker_whose_damage_her_pass_lets_land():
    table = fight("shadowrun4", Ann=10, Orc=9, Imp=8, Bob=3, Cat=2)
    table.move("ann", "hold")
    for target in ("Bob", "Cat"):
        attack(table, "gm", target, "9P", total=3, end=target == "Bob")
        table.play(target.lower(), Defend(total=0))
        table.play(target.lower(), Defend(total=0))
    assert any("Orc and Imp" in prompt.text for prompt in board(table).prompts)
