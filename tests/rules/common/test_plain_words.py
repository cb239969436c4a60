"""Prompts, refusals and stories say what is so, and say it once."""

import pytest

from rules import Refusal
from rules.moves.declare import Declare
from rules.moves.queue_attack import QueueAttack
from rules.moves.timers import SetTimer
from rules.systems.future_imperfect.cards import read_typed
from tests.rules.attacks import fights as attacks
from tests.rules.common.fights import edit, heal, hurt
from tests.rules.novus import fights as novus
from tests.rules.pace.fights import awaited, fight, fight_in
from tests.rules.shadowrun_books import fights as books
from tests.support.commands import AddEffect, Attack, Defend, Join, Skip, turn_move
from tests.support.table import Table


def labels(offers):
    return [offer.label for offer in offers]


@pytest.mark.parametrize(
    ("system", "button"), [("novus", "Cancel"), ("future-imperfect", "Dice"), ("shadowrun4", "Dice")]
)
def test_the_target_of_a_declaration_may_defend_and_is_told_of_a_button_that_is_there(system, button):
    table = fight(system)
    table.play("ann", Declare(target="Birch"))
    board = table.outcome.board
    assert board.prompts[-1].text == "may defend ahead of Ash's move."
    assert button in board.prompts[-1].hint
    assert {button, "Pass"} <= {label.removesuffix("…") for label in labels(board.buttons)}


def test_she_is_not_asked_to_defend_ahead_while_an_attack_waits_for_her():
    table = fight("novus")
    table.play("ann", Attack(target="Goon", damage="1", end=True))
    table.play("bob", Declare(target="Goon"))
    assert awaited(table) == ["verdict Goon", "turn Birch"]
    table.play("gm", Defend(with_="miss"))
    assert awaited(table) == ["turn Birch", "defense Goon"]


@pytest.mark.parametrize(
    ("stats", "blocks", "defense", "why"),
    [
        ("", 0, "block", "Sam is holding, and can defend only with passive offense."),
        ("passive offense", 1, "block", "Sam is holding, and has no free block left."),
        ("passive offense", 0, "dodge", "Sam is holding, so can use only free blocks."),
    ],
)
def test_a_bureau_13_holder_is_told_the_true_reason(stats, blocks, defense, why):
    table = Table("bureau13")
    table.join("ann", "Sam", f"agility 9 {stats}")
    table.add("Ghoul", "agility 1")
    table.begin(Sam=18, Ghoul=2)
    table.move("ann", "hold")
    for _ in range(blocks):
        table.move("ann", "interrupt", "block")
    table.refused("ann", turn_move("interrupt", words=defense), why)


def test_a_hidden_timer_is_resolved_and_goes_off_once():
    table = Table("classic")
    table.join("ann", "Aria", "ac 10 hp 20")
    table.play("gm", SetTimer("Trap", hidden=True))
    table.begin(Aria=5)
    assert "Resolve: Trap" in labels(table.view("gm").everything().buttons)
    table.play("gm", Attack(target="Aria", damage="1", end=True))
    assert table.told("gm").count("Trap goes off") == 1


@pytest.mark.parametrize("hidden", [False, True])
def test_an_attack_that_ends_the_turn_still_tells_what_befalls_the_attacker(hidden):
    table = fight_in("pathfinder2")
    edit(table, "Ash", "hp 20", hidden=hidden)
    table.play("gm", AddEffect("Ash", "Persistent 3 fire"))
    table.play("ann", Attack(target="Goon", damage="1", end=True))
    assert "Ash takes 3" in table.told("ann")
    assert "Ash acts" not in table.told("ann")


@pytest.mark.parametrize("system", ["classic", "exploding-d6", "shadowrun6"])
def test_a_last_call_says_that_it_is_one(system):
    table = fight_in(system)
    table.move("ann", "hold")
    table.act("bob", "gm")
    assert table.outcome.board.prompts[0].text == "is up for the last call on a held turn."


def test_bleeding_between_rounds_is_one_sentence_and_its_end_is_told():
    table = novus.resolving()
    novus.finish_round(table)
    hurt(table, "Bran", 2, "bleed")
    assert table.said == "Bran bleeds 2 a round, and loses 2 now (18/20 hp)."
    heal(table, "Bran", 2, "bleed")
    assert table.said == "Bran stops bleeding."
    hurt(table, "Orc", 2, "bleed")
    assert table.said == "Orc is hit."


def test_a_sealed_plan_is_confirmed_with_its_target():
    table = novus.declaring()
    table.play("bob", Declare(action="full melee", target="Orc"))
    assert table.told("bob") == "Lyra's declaration is sealed until its place comes: full melee, against Orc."


def test_the_same_plan_for_the_next_round_keeps_its_target():
    table = novus.declaring()
    table.play("ann", Declare(action="full melee", target="Orc"))
    table.move("gm", "declare", "full melee")
    table.move("bob", "declare", "nothing")
    table.play("ann", QueueAttack(target="Orc", damage="1", repeat=True))
    table.move("ann", "declare", "same")
    assert table.told("ann") == "Bran's declaration for the next round is sealed: full melee, against Orc."


@pytest.mark.parametrize(
    ("reflex", "hp"), [("d8", "12"), ("ref 2d8", "hp 12"), ("reflex d8", "HP: 12"), ("d8", "hp12")]
)
def test_a_stats_own_box_takes_its_name_too(reflex, hp):
    table = Table("future-imperfect")
    table.play("ann", Join().filled_with({"name": "Nova", "stat reflex": reflex, "stat hp": hp}))
    assert table["Nova"]["hp"] == 12


@pytest.mark.parametrize("system", ["shadowrun4", "shadowrun4-book", "shadowrun5", "shadowrun6"])
def test_full_defense_is_not_offered_to_someone_who_is_on_it(system):
    table = books.fight(system, Goon=30, Ann=25)
    edit(table, "Ann", "willpower 3")
    table.move("ann", "interrupt", "full defense")
    books.attack(table, "gm", "Ann", "5P", total=1)
    offered = labels([*table.outcome.board.buttons, *table.view("ann").menu(Defend()).buttons])
    assert "Defend" in offered
    assert not [label for label in offered if label.startswith("Full defense")]


def test_a_stun_is_blamed_for_a_plan_that_is_too_big_but_not_for_a_typo():
    table = novus.declaring()
    hurt(table, "Bran", 1, "dazed")
    table.refused("ann", Declare(action="half melee, half move"), "Bran is dazed. Half melee + half move is too much")
    assert "dazed" not in str(table.refused("ann", Declare(action="half rnaged"), "rnaged"))


def test_those_who_have_declared_are_listed_in_the_order_in_which_they_did():
    table = novus.declaring()
    edit(table, "Orc", score=2)
    table.move("gm", "declare", "nothing")
    table.move("ann", "declare", "nothing")
    assert [row.name for row in table.outcome.board.sections["Declared"]] == ["Orc", "Bran"]


def test_a_player_who_presses_resolve_for_a_timer_is_told_whose_it_is():
    table = fight("classic")
    table.play("gm", SetTimer("Grenade", 1))
    while table.up != ["Grenade"]:
        table.play("gm", Skip())
    table.refused("ann", turn_move("act"), "waits for Grenade. A GM resolves that timer.")


def test_a_holder_is_told_that_a_free_jump_in_lets_waiting_damage_land():
    table = attacks.shadowrun(Ann="edge 2", Sniper="", Goon="")
    table.move("ann", "hold")
    table.play("gm", Attack(target="Ann", total=6, end=True))
    table.play("ann", Defend(total=0))
    table.play("ann", Defend(total=0))
    table.play("gm", Attack(target="Ann"))
    hints = {prompt.what.key: prompt.hint for prompt in table.outcome.board.prompts}
    assert hints["reaction"].endswith("only after the damage that waits has landed")


def test_a_card_whose_targets_are_typed_in_reverse_is_refused():
    with pytest.raises(Refusal, match="in reverse"):
        read_typed("7, 3 5 7 9, 14")
