"""What people see and press in the d20 games."""

import pytest

from rules import Refusal, Screen, command_for
from tests.rules.common.fights import edit, facts, hurt
from tests.rules.d20.fights import attack, both, defend, dnd, fight, give, pathfinder, ready
from tests.support.commands import AddEffect, Attack, Defend, Edit, End, Join, RollDice
from tests.support.looks import board, labels, notes, sections

REACTS = {"Ann": "hp 5 ac 13 reacts"}


def form_of(table, user, label):
    command = command_for(next(offer for offer in board(table).buttons if offer.label == label))
    return command, {box.key: box for box in table.view(user).form(command).boxes}


@pytest.mark.parametrize("others_first", [False, True])
def test_she_drops_to_before_the_attackers_turn_whenever_she_answers(others_first):
    table = pathfinder(Orc=25, Bob=15, Ann=9)
    attack(table, "gm", "Ann", "dc 20 reflex", "20", end=True)
    if others_first:
        table.act("bob")
    defend(table, "ann", total=15)
    if not others_first:
        table.act("bob")
    assert (table.round, table.order, table["Ann"]["dying"]) == (2, "Ann@25, Orc@25, Bob@15", 1)


def test_hits_that_wait_land_once_she_has_dropped():
    table = dnd(Orc=20, Ann=10, stats=REACTS)
    for _ in range(2):
        attack(table, "gm", "Ann", damage="5 ranged", total=20)
    defend(table, "ann")
    assert facts(table, "Ann", "hp", "dead") == (0, True)
    assert table.said.endswith("Ann takes 5 damage (0/5 hp). Ann dies.")


def test_damage_that_waited_behind_another_attack_says_whose_it_is():
    table = dnd(Orc=20, Ann=10, stats=REACTS)
    attack(table, "gm", "Ann", total=14)
    attack(table, "gm", "Ann", "", "1")
    defend(table, "ann", modifier="+5")
    assert table.said == (
        "Ann reacts, for 5 more AC. Orc's attack on Ann: 14, a miss. "
        "Orc's attack on Ann lands. Ann takes 1 damage (4/5 hp)."
    )


@pytest.mark.parametrize(("system", "usual"), [("dnd5e", "+5"), ("pathfinder2", "+2")])
def test_raise_ac_starts_with_the_usual_bonus_and_then_with_her_last(system, usual):
    table = fight(system, Orc=20, Ann=10, stats=REACTS)
    for _ in range(2):
        attack(table, "gm", "Ann", total=15)
    _, boxes = form_of(table, "ann", "Raise AC")
    assert (boxes["modifier"].value, boxes["modifier"].required) == (usual, True)
    defend(table, "ann", modifier="+3")
    assert "+3 AC is still up" in board(table).prompts[0].text
    assert form_of(table, "ann", "Raise AC")[1]["modifier"].value == "+3"


def test_an_empty_form_rolls_nothing():
    with pytest.raises(Refusal, match="empty"):
        command_for(Defend().offer(""), {"total": "", "faces": " "})


def test_a_save_is_told_once_and_then_each_targets_outcome():
    stats = {"Imp": "hp 20 dex save 0", "Orc": "hp 20 dex save 0 immune fire"}
    table = dnd(Ann=20, Imp=15, Orc=10, manual=False, stats=stats)
    edit(table, "Ann", macros="Fireball dc 15 dex half 9 fire")
    table.loaded_dice = [15, 14]
    table.play("ann", Attack(target="npcs"))
    assert table.said == (
        "Ann uses Fireball on Imp and Orc: DC 15 dex. Imp saves, for half damage. Imp takes damage. "
        "Orc fails to save. Orc takes no damage. Damage: 9."
    )


def test_a_missing_save_goes_straight_to_a_form_that_takes_the_outcome():
    table = dnd(Ann=20, Orc=10, manual=False)
    attack(table, "ann", "Orc", "dc 15 wis")
    command, boxes = form_of(table, "gm", "Type the dice")
    assert ("Save" in labels(table), boxes["with_"].choices) == (False, ["success", "failure"])
    table.play("gm", command.filled_with({"with_": "failure"}))
    assert table["Orc"]["hp"] == 16


@both
def test_the_paralyzed_cannot_attack_and_the_board_says_so(system):
    table = fight(system, Orc=20, Ann=10)
    give(table, "Orc", "Paralyzed")
    table.refused("gm", Attack(target="Ann", damage="1"), "is paralyzed")
    assert ("Attack" in labels(table), board(table).prompts[0].hint[:17]) == (False, "Orc is paralyzed.")


def test_the_worse_of_frightened_and_sickened_lowers_her_dcs():
    table = pathfinder(Ann=20, Orc=10)
    give(table, "Ann", "Frightened 1")
    give(table, "Ann", "Sickened 2")
    attack(table, "ann", "Orc", "dc 19 reflex", "8")
    assert "DC 17 reflex" in table.said
    defend(table, "gm", total=17)
    assert table["Orc"]["hp"] == 16


def test_the_poisoned_have_disadvantage_on_a_macro():
    table = dnd(Ann=20)
    edit(table, "Ann", macros="Stealth +6")
    give(table, "Ann", "Poisoned")
    table.loaded_dice = [18, 3]
    table.play("ann", RollDice("stealth"))
    assert "= 9, with Poisoned" in table.said


def test_a_reaction_ends_no_turn_whatever_end_says():
    table = dnd(Orc=20, Ann=10)
    attack(table, "ann", "Orc", total=15, end=True)
    assert (table.up, table["Orc"]["hp"]) == (["Orc"], 16)


def test_the_form_takes_the_tables_d20_and_damage_which_keeps_its_kind():
    table = dnd(Ann=20, Orc=10, stats={"Orc": "hp 20 ac 30 resist slashing"})
    edit(table, "Ann", macros="Sword +6 1d8+3 slashing")
    command, _ = form_of(table, "ann", "Attack")
    table.play("ann", command.filled_with({"target": "Orc", "with_": "Sword", "faces": "20", "damage": "14"}))
    assert ("a critical hit" in table.said, table["Orc"]["hp"]) == (True, 13)
    assert "takes 7 slashing damage, resisting 7" in table.told("gm")


def test_one_form_gives_both_rounds_and_concentration_and_it_is_told_once():
    table = dnd(Ann=20, Bob=10)
    boxes = {box.key: box for box in table.view("ann").form(AddEffect()).boxes}
    assert (boxes["until"].kind, "concentration by Ann" in boxes["until"].choices) == ("pick several", True)
    filled = {"name": "Ann\nBob", "label": "Bless", "until": "10 rounds\nconcentration by Ann"}
    table.play("ann", AddEffect().filled_with(filled))
    assert table.said == "Ann puts Bless (until round 11, by Ann) on Ann and Bob."
    assert notes(table, "Bob") == ["▰▰▰▰▰ 20/20 hp", "Bless (until round 11, by Ann)"]


def test_only_the_gm_sees_the_trigger_of_someone_who_was_hidden():
    table = dnd(Imp=20, Ann=10, hidden=["Imp"])
    table.move("gm", "hold", note="when she casts")
    edit(table, "Imp", hidden=False)
    assert ("trigger: when she casts" in notes(table, "Imp", "gm"), notes(table, "Imp", "ann")) == (True, ["ready"])


@pytest.mark.parametrize(
    ("face", "told"),
    [
        (9, "Ann fails a death save, and is dying (0 successes, 1 failure). Ann rolls a death save: [9]."),
        (20, "Ann succeeds on a death save, and regains a hit point."),
    ],
)
def test_a_death_save_in_words(face, told):
    table = dnd(Orc=20, Ann=10)
    hurt(table, "Ann", 20)
    table.act("gm")
    assert table.view("ann").form(Defend()).title == "Ann: a death save"
    defend(table, "ann", faces=str(face))
    assert table.said.startswith(told)


@pytest.mark.parametrize(("system", "heading"), [("dnd5e", "Ready"), ("pathfinder2", "Delaying or ready")])
def test_each_game_has_its_own_words_for_holding(system, heading):
    table = fight(system, Ann=20, Orc=10)
    ready(table, "ann")
    assert sections(table)[heading] == ["Ann"]
    table.act("gm")
    assert "loses the readied action" in table.said


def test_the_join_form_names_its_stats_as_the_game_does():
    boxes = dnd(Orc=20).view("ann").form(Join()).boxes
    assert [box.label for box in boxes[1:4]] == ["Initiative bonus", "AC", "Hit points, and other stats"]
    assert "dex save" in boxes[3].example


def test_the_end_of_a_fight_names_the_dying():
    table = pathfinder(Orc=25, Ann=9)
    hurt(table, "Ann", table["Ann"]["hp"])
    table.play("gm", End())
    assert "Still dying: Ann." in table.said


def test_a_macro_that_cannot_be_read_is_named():
    pathfinder(Ann=20).refused("ann", Edit("Ann", macros="Bow +8 1d8; Trip +8 vs reflex"), "In the macro Trip: Give")


@both
@pytest.mark.parametrize("typed", ["12", "12 reacts", "hp 12", "reacts, hp 12"])
def test_the_box_for_hit_points_takes_a_bare_number(system, typed):
    table = fight(system, Orc=20)
    box = table.view("ann").form(Join()).boxes[3]
    table.play("ann", Join().filled_with({"name": "Ann", box.key: typed}))
    assert table["Ann"]["hp"] == 12


def test_delay_leaves_the_board_after_an_attack_with_no_roll():
    table = pathfinder(Ann=20, Orc=10)
    assert "Delay" in labels(table)
    attack(table, "ann", "Orc", dice="")
    assert "Delay" not in labels(table)


def test_ending_the_fight_does_not_call_a_recovery_check_an_attack():
    table = pathfinder(Orc=20, Ann=10)
    hurt(table, "Ann", 20)
    table.act("gm")
    assert "A roll is still awaited" in table.view("gm").menu(End()).text


def test_too_few_faces_says_what_adds_a_die():
    table = dnd(Ann=20, Orc=10)
    give(table, "Ann", "Blessed", modifier="+1d4")
    with pytest.raises(Refusal, match=r"made with Blessed\. That is too few dice.*another d4"):
        attack(table, "ann", "Orc", faces="12")


@pytest.mark.parametrize("hidden", [[], ["Dragon"]])
def test_a_legendary_action_brings_a_button_for_its_attack(hidden):
    table = dnd(stats={"Dragon": "hp 99 legendary 3"}, hidden=hidden, Ann=20, Dragon=10)
    table.move("gm", "interrupt", "legendary", name="Dragon")
    assert ("Legendary attack" in labels(table)) == (not hidden)
    offer = table.view().console(Screen()).above[0].offer
    assert (offer.label, table.view().form(command_for(offer)).title) == (
        "Legendary attack",
        "Dragon attacks out of turn",
    )
    attack(table, "gm", "Ann", name="Dragon", total=19)
    assert table.view().console(Screen()).above[0].offer.label == "Undo"


def end_box(table, user, command):
    return next((box for box in table.view(user).form(command).boxes if box.key == "end"), None)


def test_the_form_of_a_readied_strike_ends_it():
    table = pathfinder(manual=False, Ann=20, Orc=10)
    assert end_box(table, "ann", Attack()).value == ""
    ready(table, "ann")
    table.move("ann", "interrupt")
    assert end_box(table, "ann", Attack()).value == "yes"


def test_the_form_gives_no_choice_that_several_attackers_lack():
    table = pathfinder(manual=False, **{"Orc 1": 20, "Orc 2": 19, "Ann": 10})
    assert end_box(table, "gm", Attack()).label == "Then end the turn, as several always do"
    assert end_box(table, "gm", Attack("Orc 1, Orc 2")) is None
