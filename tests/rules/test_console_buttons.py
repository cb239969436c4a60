"""Whom each of the console's buttons serves, in every system."""

import random
from contextlib import suppress
from copy import deepcopy

import pytest

from rules import Refusal, Screen, all_systems, command_for
from rules.model.offers import handle
from rules.model.refusal import objection
from rules.moves.attack import AttackAgain
from rules.play.names import find_subjects
from tests.support.commands import Attack, Defend, RollInitiative, Skip
from tests.support.table import Table

GOONS = ["Goon 1", "Goon 2"]
FOR_THE_TABLE = {"add", "begin", "join", "skip", "undo", "screen", "more", "time"}
FOR_ONE = {"again", "fire", "dice"}


def console_with(table, *names):
    return table.view().console(Screen().ticking(map(handle, names)))


def top_row(table, *picked):
    return [offer.label for offer, _ in console_with(table, *picked).above]


def offer_of(table, label, *picked):
    console = console_with(table, *picked)
    (offer,) = [offer for offer in [*(one.offer for one in console.above), *console.more] if offer.label == label]
    return offer


def press(table, label, *picked):
    table.play("gm", command_for(offer_of(table, label, *picked)))


def gang_and_hero(system, seed=0):
    rules = all_systems()[system]
    sheet = {"stats": rules.sheet.example, "macros": rules.attack.example}
    table = Table(system, manual=seed % 2 == 1, seed=seed)
    table.join("ann", "Ash", **sheet)
    table.add("Goon", count=2, group="Gang", **sheet)
    table.begin()
    return table


def moments(system):
    """Of short fights, in which the GM presses anything in the console, and each side attacks the whole other."""
    for seed in range(4):
        table, choose = gang_and_hero(system, seed), random.Random(seed).choice
        for _ in range(25):
            yield table
            offer = choose([*awaited_offers(console_with(table, *choose([GOONS, GOONS[:1], ["Ash"]]))), None])
            with suppress(Refusal):
                while offer and offer.how == "menu":
                    _, buttons, lists = table.view().menu(command_for(offer))
                    lists.pop("Someone else", None)
                    offer = choose([one for one in buttons if one.main] or next(iter(lists.values()), buttons))
                if offer and offer.how == "play" and choose([True, True, False]):
                    table.play("gm", command_for(offer))
                elif table.up == ["Ash"] and table.phase == "acting":
                    table.play("ann", Attack(target="Goon", end=True))
                else:
                    table.play("gm", choose([Skip(), Attack(target="Ash", end=True)]))


def awaited_offers(console):
    """The top row, and what it had no room for."""
    left_over = console.more[: [offer.command for offer in console.more].index("more")]
    return [
        offer for offer in [*(one.offer for one in console.above), *left_over] if offer.command not in FOR_THE_TABLE
    ]


def check_whom_it_serves(table, offer, heading=""):
    """`heading` is the text of the menu that it is in, which names those whom its label doesn't."""
    game = table.game()
    if offer.command == "fire" or not offer.values:  # it is for whoever is up, or it asks which
        return
    served = [subject.name for subject in find_subjects(game, offer.values[0])]
    said = offer.label if any(name in offer.label for name in served) else heading
    assert all(name in said for name in served) or f"and {len(served) - 1} more" in said or " to " in said, offer
    assert not any(name in offer.label for name in GOONS if name not in served), offer
    if offer.how != "play":
        return
    for name in set(GOONS).difference(served) if offer.command not in {*FOR_ONE, "defend"} else ():
        alone = command_for(offer._replace(values=(handle(name), *offer.values[1:])))
        assert objection(alone.check, game), (offer, name)
    if served[1:]:
        trial = deepcopy(table)
        trial.play("gm", command_for(offer))
        assert "Left out" not in trial.told("gm"), offer


@pytest.mark.parametrize("system", all_systems())
def test_each_button_serves_all_the_picked_who_can_and_names_whom_it_serves(system):
    shared = set()
    for table in moments(system):
        console = console_with(table, *GOONS)
        for offer in awaited_offers(console):
            check_whom_it_serves(table, offer)
            if "Goon 1" in offer.label and "Goon 2" in offer.label:
                shared.add(offer.command)
            if offer.how == "menu":
                text, buttons, lists = table.view().menu(command_for(offer))
                assert not [other for other in lists.pop("Someone else", []) if other.label in offer.label]
                for entry in [*buttons, *(entry for entries in lists.values() for entry in entries[:2])]:
                    check_whom_it_serves(table, entry, text)
        for offer, _ in (*console.below[0], *console.below[1]):
            assert console.screen.name in offer.values
    assert len(shared) >= 4, "these fights should have had several buttons that serve both"


def goons_first(system="classic", hidden=False):
    table = Table(system)
    table.join("ann", "Ash", "hp 9", macros="Axe +1 1d4")
    table.add("Goon", count=2, hidden=hidden)
    table.begin(**{"Goon 1": 20, "Goon 2": 19, "Ash": 1})
    return table


def test_a_menu_of_defenses_is_for_all_who_are_picked():
    table = gang_and_hero("bureau13")
    while table.up != ["Ash"]:
        table.act("gm")
    table.play("ann", Attack(target="Goon"))
    menu = table.view().menu(command_for(offer_of(table, "Defense for Goon 1 and Goon 2…", *GOONS)))
    assert (menu.text, menu.lists) == ("Choose a move for Goon 1 and Goon 2.", {})
    table.play("gm", command_for(next(offer for offer in menu.buttons if offer.label.startswith("Block"))))
    assert [who.blocked for who in table.game().fight.combatants] == [0, 1, 1]


def test_pass_names_whom_it_is_for():
    table = goons_first()
    table.move("gm", "hold", name="Goon")
    table.play("ann", Attack(target="Goon 1"))
    assert top_row(table)[:3] == ["Pass: Goon 1", "Jump in", "Roll attack"]
    assert top_row(table, "Goon 2")[:2] == ["Pass: Goon 2", "Jump in: Goon 2"]
    press(table, "Pass: Goon 1 and Goon 2", *GOONS)
    assert top_row(table)[0] == "Hit: Goon 1"


def test_the_console_has_what_a_crowded_board_gives_up():
    table = Table("exploding-d6", manual=False)
    stats = table.game().system.sheet.example
    table.add("Ninja", stats, hidden=True, score=90)
    table.add("Goon", stats, score=80)
    table.join("ann", "Ash", stats)
    table.begin()
    table.move("gm", "hold")
    assert top_row(table) == ["End turn: Goon", "Hold", "Jump in: Ninja", "Actions…", "Undo"]
    assert console_with(table).more[0].label == "Refresh"


def test_what_the_top_row_has_no_room_for_heads_the_last_list():
    table = goons_first()
    table.move("gm", "hold")
    table.play("gm", Attack(target="Ash", dice="+1", damage="1"))
    assert top_row(table, "Ash") == ["Hit: Ash", "Miss: Ash", "End turn: Goon 2", "Jump in: Goon 1", "Undo"]
    assert [offer.label for offer in console_with(table, "Ash").more[:2]] == ["Again: Goon 2", "Refresh"]


@pytest.mark.parametrize("hidden", [False, True])
def test_again_takes_the_place_of_hold_after_an_attack(hidden):
    table = goons_first(hidden=hidden)
    table.play("gm", Attack(target="Ash", dice="+1", damage="1"))
    assert top_row(table)[:3] == ["End turn: Goon 1", "Again", "Undo"]


def test_a_player_who_is_picked_has_her_buttons():
    table = goons_first()
    table.play("gm", Attack(target="Ash", dice="+1", damage="1"))
    assert top_row(table, "Ash")[:2] == ["Hit: Ash", "Miss: Ash"]
    press(table, "Miss: Ash", "Ash")
    table.move("gm", "act", name="Goon")
    press(table, "End turn: Ash", "Ash")
    assert table.round == 2


def test_an_answer_for_a_player_does_not_fall_on_a_later_attack():
    table = goons_first()
    table.play("gm", Attack(target="Ash", dice="+1", damage="1"))
    hit, offered = command_for(offer_of(table, "Hit: Ash", "Ash")), table.saved
    table.play("ann", Defend(with_="miss"))
    table.play("gm", Attack(target="Ash", dice="+1", damage="1"))
    table.refused("gm", hit, "That button", offered=offered)


def test_a_label_counts_those_whose_names_would_not_fit():
    table = Table("classic")
    names = ["Bugbear chief", "Hobgoblin captain", "Worg"]
    for place, name in enumerate(names):
        table.add(name, score=20 - place)
    table.begin()
    assert top_row(table, *names)[0] == "End turn: Bugbear chief and 2 more"


def test_a_gm_who_moves_for_a_player_by_mistake_is_offered_a_button():
    def instead(command):
        (offer,) = table.refused("gm", command, "Ash").instead
        assert offer.label == "Do it for Ash"
        return command_for(offer)

    table = goons_first()
    table.play("gm", Attack(target="Ash", dice="+1", damage="1"))
    table.play("gm", instead(Defend(with_="miss")))
    table.move("gm", "act", name="Goon")
    with pytest.raises(Refusal) as refusal:
        table.view().form(Attack())
    (offer,) = refusal.value.instead
    assert (offer.how, table.view().form(command_for(offer)).title) == ("form", "Ash attacks")
    for attack in (Attack(target="Goon 1"), AttackAgain()):
        table.play("gm", instead(attack))
        assert table.said.startswith("Ash attacks Goon 1")
        table.play("gm", Defend(with_="miss"))

    table = Table("classic")
    table.join("ann", "Ash")
    table.begin()
    table.play("gm", instead(RollInitiative(total=7)))
    assert table.order == "Ash@7"
