"""What people at the table are told and asked, so that nobody has to guess or do a sum."""

from rules.moves.arrivals import Join
from rules.moves.attack import Attack
from rules.moves.declare import Declare
from rules.moves.defend import Defend
from tests.support.commands import Damage, SetTimer
from tests.support.looks import board
from tests.support.table import Table


def fireball():
    table = Table("classic")
    table.join("ann", "Wisp", "hp 99", macros="Fireball dc 15 dex half 8d6 fire")
    table.add("Orc", "hp 99", count=3)
    table.begin(Wisp=20, Orc_1=9, Orc_2=8, Orc_3=7)
    table.play("ann", Attack(target="Orc"))
    return table


def firefight():
    table = Table("shadowrun4")
    table.join("ann", "Wisp", "rea 5 int 5 body 4 armor 6", macros="Ares 12 5P")
    table.add("Guard", "rea 3 int 3", macros="Uzi 9 5P ap -2", count=2)
    table.begin(Wisp=12, Guard_1=9, Guard_2=14)
    return table


def test_a_save_for_several_has_one_roll_of_damage_and_a_made_one_halves_it():
    table = fireball()
    assert "A made save is a Miss" in board(table).prompts[0].text
    table.play("gm", Defend("Orc 1, Orc 2"))
    table.play("gm", Defend("Orc 3", "miss"))
    first, second, third = (99 - table[f"Orc {number}"]["hp"] for number in (1, 2, 3))
    assert (second, third) == (first, first // 2)
    assert "Orc 3 saves against Wisp's attack, for half damage." in table.said


def test_those_who_roll_at_the_table_are_told_their_pools():
    table = firefight()
    table.play("gm", Damage("Wisp", 3))
    table.play("gm", Attack(target="Wisp", total=4))
    assert board(table).prompts[0].text.endswith("4 hits. Roll 4 dice.")  # Reaction 5, and −1 for wounds
    table.play("ann", Defend(total=1))
    assert table.view("ann").form(Defend()).title == "Wisp: soak, 8 dice"  # Body 4 + armor 6 − 2
    table.play("ann", Defend(total=8))
    assert table.said == "Wisp takes no damage. Wisp soaks: 8 hits."
    table.act("gm")
    assert table.view("ann").form(Attack()).title == "Wisp attacks, −1 to the pool"


def test_a_round_that_waits_for_a_defense_says_so():
    table = Table("shadowrun4")
    table.join("ann", "Wisp", "rea 5 int 5")
    table.add("Guard", "rea 3 int 3", macros="Uzi 9 5P")
    table.begin(Wisp=10, Guard=6)
    table.act("ann")
    table.play("gm", Attack(target="Wisp", total=4, end=True))
    table.refused("gm", Attack("Guard", "Wisp"), "waits for an attack to be answered")


def test_the_form_starts_with_the_target_that_was_declared():
    table = firefight()
    table.act("gm")
    table.play("ann", Declare(target="Guard 2"))
    assert table.view("ann").form(Attack()).boxes[0].value == "Guard 2"


def test_a_macro_that_was_read_as_having_no_roll_is_pointed_out():
    table = Table("shadowrun4")
    table.play("ann", Join("Wisp", "rea 5 int 5", macros="Ares 12 5P; Katana twelve 7P melee"))
    assert table.said == "Wisp joins the fight. Wisp attacks without a roll when using Katana twelve."


def test_a_timer_goes_off_before_it_hurts():
    table = firefight()
    table.play("gm", SetTimer("Grenade", at=13))
    table.act("gm")
    table.play("gm", Attack(target="Wisp", damage="10P", end=True))
    assert table.said == "Grenade goes off. Grenade attacks Wisp."


def test_the_gms_block_is_for_the_npc_that_is_attacked():
    table = Table("bureau13")
    table.join("ann", "Reyes", "agility 5")
    table.add("Ghoul", "agility 5 attacks 2", count=3)
    table.begin(Reyes=15, Ghoul_1=12, Ghoul_2=8, Ghoul_3=7)
    table.play("ann", Attack(target="Ghoul 2", damage="4"))
    table.move("gm", "interrupt", "block")
    assert table.said.startswith("Ghoul 2 blocks")
