"""What someone has to know to choose, or to follow the story, is said."""

import pytest

from rules import command_for
from tests.rules.attacks.fights import shadowrun
from tests.rules.d20.fights import pathfinder
from tests.rules.novus.fights import resolving
from tests.rules.shadowrun_books.fights import FIFTH, SIXTH, answer, attack, fight
from tests.support.commands import Attack, Damage, Defend, Edit, Skip
from tests.support.looks import board, labels


def test_a_typed_soak_is_told_while_a_holder_may_cut_in():
    table = shadowrun(manual=True, Ann="edge 3", Boss="", Bob="")
    table.move("ann", "hold")
    table.play("gm", Attack(target="Bob", damage="9P", total=4))
    answer(table, "bob", 1, 2)
    assert table["Bob"]["physical"] == 0
    assert "Bob stands to take 10 physical damage." in table.said
    assert "Bob soaks: 2 hits." in table.said


def test_an_npcs_typed_soak_is_told_only_to_the_gm():
    table = shadowrun(manual=True, Boss="edge 3", Ann="", Goon="")
    table.move("gm", "hold")
    table.play("ann", Attack(target="Goon", damage="9P", total=4))
    answer(table, "gm", 1, 2)
    assert "Goon stands to take 10 physical damage." in table.told("gm")
    assert "Goon soaks: 2 hits." in table.told("gm")
    assert table.told("ann") == ""


@pytest.mark.parametrize(("stats", "is_warned"), [("", True), ("dodge 2", False)])
def test_full_defense_with_no_dodge_is_said_to_add_no_dice(stats, is_warned):
    table = shadowrun(manual=True, Boss="", Ann=stats)
    table.play("gm", Attack(target="Ann", total=4))
    assert any("adds no dice" in prompt.hint for prompt in board(table).prompts) is is_warned
    table.play("ann", Defend(with_="full defense", total=1))
    assert ("Ann has no dodge, so that adds no dice." in table.told("ann")) is is_warned


def test_edge_in_dice_shows_its_price_and_tells_it():
    table = fight(SIXTH, Boss=20, Ann=10)
    table.play("gm", Edit("Ann", "edge 4"))
    attack(table, "gm", "Ann", "3P", total=2)
    offers = {offer.label: offer for offer in table.view("ann").menu(Defend()).buttons}
    table.play("ann", command_for(offers["Add Edge in dice (4 points)"]))
    assert "for 4 points of Edge" in table.said


def test_the_form_for_typed_dice_offers_the_defensive_actions_that_help():
    table = fight(FIFTH, Boss=30, Ann=20)
    attack(table, "gm", "Ann", "3P", total=2)
    assert "With dice of your own" in table.view("ann").menu(Defend()).text
    assert table.view("ann").form(Defend()).boxes[-1].choices == ["full defense", "dodge"]
    table.play("ann", Defend().filled_with({"with_": "dodge", "total": "3"}))
    assert "Ann dodges" in table.said
    assert "2 hits to 3, a miss" in table.said


def test_a_flat_check_asks_for_one_d20_and_no_total():
    table = pathfinder(Orc=20, Ann=10)
    table.play("gm", Damage("Ann", "20"))
    table.act("gm")
    boxes = {box.key: box.example for box in table.view("ann").form(Defend()).boxes}
    assert "total" not in boxes
    assert boxes["faces"] == "14"


@pytest.mark.parametrize(("command", "by_the_bot"), [(Skip(), True), (Defend(), False)])
def test_a_verdict_that_nobody_gave_is_told_as_the_bots(command, by_the_bot):
    table = resolving(orc="nothing")
    table.play("ann", Attack(target="Orc", damage="1", total=5))
    table.play("gm", command)
    assert ("the bot answers Hit for Orc" in table.said) is by_the_bot


def test_cancel_is_offered_only_while_someone_could():
    table = resolving(orc="nothing")
    assert "Cancel…" in labels(table)
    table.play("ann", Attack(target="Orc", damage="1", total=5, end=True))
    assert table.round == 1
    assert "Cancel…" not in labels(table)


def test_the_board_leads_with_the_question_that_a_shared_button_answers_first():
    table = shadowrun(manual=True, Ann="", Goon="", Thug="")
    table.play("ann", Attack(target="Goon, Thug", total=9))
    table.play("gm", Defend(total=0))
    board = table.outcome.board
    assert (board.prompts[0].names, board.buttons[0].label) == (["Goon"], "Soak / Defend")
    table.play("gm", Defend())
    assert "Goon soaks" in table.told("gm")
