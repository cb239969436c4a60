"""One command for a whole crowd, up to the limit of a fight's size."""

from rules import limits
from rules.moves.post import EndTurnWithPost
from tests.support.commands import Begin, ClearQueue, QueueAttack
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
