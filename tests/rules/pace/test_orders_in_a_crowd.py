"""One command for a whole crowd, up to the limit of a fight's size."""

from rules import limits
from rules.moves.post import EndTurnWithPost
from tests.support.commands import Begin, ClearQueue, QueueAttack, Undo
from tests.support.table import HOUR, Table

CROWD = limits.COMBATANTS - 1


def crowd():
    """The Goons come first, and then Ash, whom they always hit for 1."""
    table = Table("classic", manual=False)
    table.join("ann", "Ash", "hp 999 ac 1 bonus -50")
    table.add("Goon", "bonus 50", count=CROWD, group="Mob", macros="Dart +1 1")
    return table


def test_a_groups_act_plays_a_steps_worth_of_its_orders_and_the_bot_plays_the_rest():
    table = crowd()
    table.play("gm", QueueAttack("Mob", "Ash"))
    table.play("gm", ClearQueue("Goon 1"))
    table.play("gm", Begin())
    table.move("gm", "act", name="Mob")
    assert table.said.count(" attacks ") == 30
    table.wait(HOUR)
    assert (table.up, table["Ash"]["hp"]) == (["Ash"], 999 - (CROWD - 1))


def test_one_post_ends_the_turns_of_the_largest_crowd():
    table = crowd()
    table.play("gm", Begin())
    table.play("gm", EndTurnWithPost("They howl.", "1/2/3", "all"))
    assert table.up == ["Ash"]


def sealed_speeches(count):
    """Each Goon has sealed a plan with a long note of its own, and they all wait for Ash to declare."""
    table = Table("novus", manual=False)
    table.join("ann", "Ash", "initiative -99")
    table.add("Goon", "initiative 50", count=count)
    table.play("gm", Begin())
    for place in range(1, count + 1):
        table.move("gm", "declare", "full melee", name=f"Goon {place}", note=f"Speech {place}: {'a' * 1900}")
    return table


def test_the_prose_of_many_sealed_plans_is_told_over_several_steps():
    table = sealed_speeches(12)
    table.move("ann", "declare", "full melee")
    assert table.said.count("Speech") == 5
    table.wait(HOUR)
    told = [line.public for entry in table.entries for line in entry.lines if line.kind == "note"]
    assert (table.phase, len(told), len(set(told))) == ("acting", 12, 12)


def test_undoing_those_steps_seals_every_plan_again():
    table = sealed_speeches(12)
    table.move("ann", "declare", "full melee")
    table.wait(1)
    for _ in range(3):
        table.play("gm", Undo())
    assert (table.up, sum(who.sealed is not None for who in table.game().fight.combatants)) == (["Ash"], 12)
