"""What the board, the menus and the forms say to someone who has an attack to answer."""

import pytest

from cogs.render.embed import embed_json
from rules import command_for
from rules.moves.screen import Screen
from tests.rules.attacks.fights import attack, defend, pool, shadowrun
from tests.rules.d20 import fights as d20
from tests.rules.shadowrun_books import fights as books
from tests.support.commands import Defend, Edit


def labels(table):
    return [offer.label for offer in table.view(None).board().buttons]


def test_the_one_button_is_named_for_all_that_it_does():
    table = shadowrun(Goon="", Ann="edge 2", Bob="")
    attack(table, "gm", "Ann, Bob", total=3)
    defend(table, "ann", pool(4, 0), pool(8, 1))
    assert labels(table)[0] == "Take it / Defend"


def test_one_who_lacks_a_stat_can_type_the_dice_while_another_defends():
    table = shadowrun(usual="rea 4 int 4 body 3", Goon="", Ann="", Bob="")
    attack(table, "gm", "Ann, Bob", total=3)
    defend(table, "ann", pool(4, 0))
    assert labels(table)[:3] == ["Defend", "Full defense", "Type the dice"]


@d20.both
def test_a_save_that_the_bot_cannot_roll_has_no_box_for_a_d20_or_a_modifier(system):
    table = d20.fight(system, Mage=20, Ann=10)
    d20.attack(table, "gm", "Ann", dice=f"dc 13 {'dex' if system == 'dnd5e' else 'reflex'}")
    assert [box.key for box in table.view("ann").form(Defend()).boxes] == ["total", "with_"]


def test_the_form_for_a_missing_stat_names_it():
    table = d20.dnd(Ann=20, Orc=10)
    d20.attack(table, "ann", "Orc", dice="dc 13 dex")
    [offer] = [one.offer for one in table.view().console(Screen()).above if one.offer.label == "Add the missing stat"]
    box = table.view().form(command_for(offer)).boxes[0]
    assert (box.label, box.example) == ("Missing: dex save", "dex save 3")


def test_bare_numbers_give_the_missing_stats_in_the_order_of_the_label():
    table = books.gather(books.FOURTH, Ann=books.USUAL, Orc="rea 3 int 3")
    table.begin(Ann=14, Orc=8)
    table.refused("gm", Edit("Orc", "3"), "not a stat")
    books.attack(table, "ann", "Orc", "5P", total=3)
    books.answer(table, "gm", 1)
    table.refused("gm", Edit("Orc", "3"), "not a stat")
    table.play("gm", Edit("Orc", "3, 6"))
    assert "body 3" in table.told("gm")
    assert "armor 6" in table.told("gm")


def test_the_console_says_what_a_hidden_npc_is_asked_at_each_stage():
    table = shadowrun(manual=True, hidden=["Ghost"], Thug="", Ghost="edge 2")
    attack(table, "gm", "Ghost", total=4, end=True)

    def asked():
        console = table.view().console(Screen())
        return console.board.prompts[0].text, console.above[0].offer.label

    assert asked() == ("Ghost has to defend against Thug's attack: 4 hits. Roll 4 dice.", "Defend: Ghost")
    defend(table, "gm", pool(4, 0))
    assert asked() == ("Ghost has to roll a soak against Thug's attack. Roll 8 dice.", "Soak: Ghost")
    defend(table, "gm", pool(8, 0))
    assert asked() == ("Ghost may spend Edge against 9 physical damage.", "Take it: Ghost")
    assert "Ghost" not in repr(table.view("ann").board()) + table.view("ann").hidden_turn


def test_the_board_and_the_menu_say_which_attack_each_has_to_answer():
    table = books.fight(books.SIXTH, Goon=20, Orc=15, Ann=10, Bob=5)
    books.attack(table, "gm", "Ann", "5P", total=3, end=True)
    books.attack(table, "gm", "Bob", "5P", total=1)
    hers, his = "Ann has to defend against Goon's attack: 3 hits.", "Bob has to defend against Orc's attack: 1 hit."
    first, second, *_ = embed_json(table.view(None).board())["description"].splitlines()
    assert first.startswith(hers)
    assert second.startswith(his)
    assert table.view("bob").menu(Defend()).text.startswith(his)


@pytest.mark.parametrize("system", books.EDITIONS)
def test_full_defense_is_not_offered_to_someone_who_is_on_it(system):
    table = books.fight(system, Goon=30, Ann=25)
    table.move("ann", "interrupt", "full defense")
    books.attack(table, "gm", "Ann", "5P", total=3)
    offered = [*labels(table), *(offer.label for offer in table.view("ann").menu(Defend()).buttons)]
    assert not [label for label in offered if label.startswith("Full defense")]


@pytest.mark.parametrize(("damage", "is_offered"), [("5P", True), ("5S vs willpower", False)])
def test_full_defense_is_not_offered_against_a_direct_spell(damage, is_offered):
    table = shadowrun(Goon="", Ann="")
    attack(table, "gm", "Ann", damage=damage, total=3)
    assert ("Full defense" in labels(table)) == is_offered


def test_with_the_tables_dice_too_an_npc_that_lacks_a_stat_gets_no_button_that_would_refuse():
    table = books.gather(books.FOURTH, Ann=books.USUAL, Orc="rea 3 int 3")
    table.begin(Ann=14, Orc=8)
    books.attack(table, "ann", "Orc", "5P", total=3)
    books.answer(table, "gm", 1)
    assert ("Type the dice" in labels(table), "Soak" in labels(table)) == (True, False)
