"""What people see and press in the editions by the book."""

import pytest

from rules import Offer, command_for, in_rows
from rules.moves.edge import Edge
from tests.rules.common.fights import facts, gather
from tests.rules.shadowrun_books.fights import EDITIONS, FIFTH, SIXTH, USUAL, answer, attack, fight
from tests.support.commands import Attack, Defend, turn_move
from tests.support.looks import board, labels, notes


@pytest.mark.parametrize("system", EDITIONS)
def test_with_a_holder_and_an_open_attack_there_are_two_rows_and_one_main_button(system):
    table = gather(system, Ann=USUAL, Goon="rea 3 int 4", manual=False)
    table.dice = lambda sides: 1
    table.begin()
    table.move("ann", "hold")
    attack(table, "gm", "Ann", "3P", total=1)
    buttons = board(table).buttons
    assert (len(in_rows(buttons)), [offer.label for offer in buttons if offer.main]) == (2, ["Defend"])
    assert {"Attack", "End turn", "More…"} <= set(labels(table))
    assert "Jump in" in [offer.label for offer in table.view("ann").everything().lists["Ann's moves"]]


@pytest.mark.parametrize(
    ("damage", "score", "offered"),
    [
        ("5P melee", 10, ["Full defense (−10)", "Dodge (−5): no dice", "Block (−5): no dice", "Parry (−5): no dice"]),
        ("5P", 10, ["Full defense (−10)", "Dodge (−5): no dice"]),
        ("5P", 8, ["Dodge (−5): no dice"]),
        ("5P", 4, []),
    ],
)
def test_the_menu_has_only_defenses_that_help_and_that_she_can_pay_for(damage, score, offered):
    table = fight(FIFTH, Goon=20, Ann=score)
    attack(table, "gm", "Ann", damage, total=1)
    assert ("in melee" in table.said) == ("melee" in damage)
    menu = table.view("ann").menu(Defend())
    assert [offer.label for offer in menu.buttons[:-2]] == [*offered, "Add Edge in dice (1 point)"]


def test_the_board_says_where_full_defense_is():
    table = fight(FIFTH, Goon=20, Ann=10)
    attack(table, "gm", "Ann", "5P", total=1)
    assert board(table).prompts[0].hint == "press Defend, or Defenses for full defense and others"


def test_a_row_that_a_phone_would_wrap_is_split():
    buttons = [Defend().offer(label) for label in ("End turn", "Edge…", "More…", "Undo")]
    assert list(map(len, in_rows(buttons))) == [3, 1]


def test_one_press_dodges_and_rolls_and_the_cause_is_told_first():
    table = fight(FIFTH, Goon=20, Ann=9)
    attack(table, "gm", "Ann", "5P", total=1)
    table.refused("ann", turn_move("interrupt", words="block"), "only for melee")
    table.loaded_dice = [5] * 9
    table.play("ann", command_for(table.view("ann").menu(Defend()).buttons[0]))
    assert table.said.startswith("Ann dodges, for 5 off the score. Goon's attack on Ann: 1 hit to 9, a miss.")


@pytest.mark.parametrize(("user", "target"), [("gm", "Ann"), ("ann", "Goon")])
def test_the_damage_has_a_sum_which_only_the_gm_hears(user, target):
    table = fight(FIFTH, Goon=20 if user == "gm" else 5, Ann=10)
    attack(table, user, target, "12P", total=3)
    answer(table, "ann" if target == "Ann" else "gm", 1, 9)
    the_sum = "Damage: 12 + 2 net − 9 soaked = 5."
    assert (the_sum in table.told("gm"), the_sum in table.said) == (True, False)


def test_her_own_board_has_the_size_of_an_empty_track():
    assert "▰▰▰▰▰ 0/10P 0/10S" in notes(fight(FIFTH, Ann=9), "Ann", "ann")


def test_the_surprised_are_not_offered_an_attack():
    table = fight(SIXTH, surprise=True, Ann=2, Goon=3)
    table.roll(Ann=12, Goon=10)
    assert ("Attack" in labels(table), board(table).prompts[0].hint[:17]) == (False, "Ann is surprised.")


def test_nor_is_a_player_with_no_action_left():
    table = fight(SIXTH, Ann=12, Goon=10)
    attack(table, "ann", "Goon", "3P", dice="4", faces="2 2 2 2")
    assert facts(table, "Ann", "major", "minor") == (0, 2)
    assert {"Attack", "Again"}.isdisjoint(labels(table))
    table.refused("ann", Attack(target="Goon", damage="3P"), "no Major action left")


def test_each_boost_shows_its_price():
    table = fight(SIXTH, Ann=12, Goon=10)
    attack(table, "ann", "Goon", "3P", dice="4", faces="5 2 2 2")
    assert [offer.label for offer in table.view("ann").menu(Edge()).buttons][:3] == [
        "Edge: reroll a die (1 point)",
        "Edge: buy a hit (3 points)",
        "Edge: +3 initiative (1 point)",
    ]


@pytest.mark.parametrize("system", EDITIONS)
@pytest.mark.parametrize("end", [False, True])
def test_edge_stays_on_a_crowded_board_after_a_players_miss(system, end):
    table = fight(system, Ann=9, Bob=8, Cat=7, Goon=6)
    table.move("ann", "hold")
    attack(table, "bob", "Goon", "5P", dice="4", faces="2 2 2 2", end=end)
    if table.game().system.attack.is_unfinished(table.game()):
        answer(table, "gm", 2)
    assert {"Edge…", "Jump in", "End turn"} <= set(labels(table))


def test_a_long_menu_gives_up_wrapping_for_a_phone_before_it_loses_a_button():
    buttons = [Offer(f"A defense with a long label, number {number}", "defend") for number in range(7)]
    assert [len(row) for row in in_rows(buttons[:5])] == [1] * 5
    assert [len(row) for row in in_rows(buttons)] == [5, 2]
