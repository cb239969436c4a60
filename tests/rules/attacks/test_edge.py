"""Edge on rolls. Ann has 2 points."""

from rules.saving.audit import audit
from tests.rules.attacks.fights import attack, boxes, defend, pool, rolling, shadowrun
from tests.rules.common.fights import heal
from tests.rules.pace.fights import awaited
from tests.support.commands import Attack, Defend, Heal, RollDice, turn_move

REROLL = turn_move("edge", words="reroll")
REROLL_SOAK = turn_move("edge", words="reroll soak")
CLOSE_CALL = turn_move("edge", words="close call")


def test_edge_before_a_roll_adds_the_rating_and_sixes_explode():
    table = shadowrun(Ann="edge 2", Goon="")
    attack(table, "ann", "Goon", pool(7, 0), [6, 6, 2], pool(4, 2), modifier="edge")
    assert ("2 hits, a miss" in table.said, table["Ann"]["edge"]) == (True, 1)
    table.refused("ann", REROLL, "once")


def test_edge_needs_a_point_and_healing_gives_points_back_up_to_the_rating():
    table = shadowrun(Ann="edge 2 edge left 0", Goon="")
    table.refused("ann", Attack(target="Goon", modifier="edge"), "no Edge left")
    heal(table, "Ann", 9, "edge")
    assert table["Ann"]["edge"] == 2
    table.refused("ann", Heal("Ann", 1, "edge"))


def test_a_reroll_turns_a_miss_into_a_hit_against_the_same_defense():
    table = shadowrun(Ann="edge 2", Goon="")
    attack(table, "ann", "Goon", pool(6, 2), pool(4, 2), end=True)
    rolling(table, "ann", REROLL, pool(4, 3), pool(8, 1))
    assert (boxes(table, "Goon"), table["Ann"]["edge"]) == ((5 + 3 - 1, 0), 1)


def test_a_miss_that_ends_a_round_can_be_rerolled_and_the_fight_still_loads():
    table = shadowrun(manual=True, Goon="", Ann="edge 2")
    table.act("gm")
    attack(table, "ann", "Goon", faces="2 2 2 2 2 2", end=True)
    rolling(table, "ann", REROLL, pool(6, 3))
    assert "attack Goon" in awaited(table)
    audit(table.game())


def test_an_attack_can_be_rerolled_while_it_is_unanswered_and_not_once_it_has_landed():
    table = shadowrun(Ann="edge 2", Bob="")
    attack(table, "ann", "Bob", pool(6, 1))
    rolling(table, "ann", REROLL, pool(5, 2))
    defend(table, "bob", pool(4, 1), pool(8, 6))
    assert boxes(table, "Bob") == (5 + 2 - 6, 0)
    table.refused("ann", REROLL)


def hit():
    """7 boxes wait for Ann."""
    table = shadowrun(Goon="", Bob="", Ann="edge 2")
    attack(table, "gm", "Ann", total=4)
    defend(table, "ann", pool(4, 1), pool(8, 1))
    assert (boxes(table, "Ann"), "4 hits to 1" in table.said) == ((0, 0), True)
    return table


def test_the_damage_waits_until_she_takes_it():
    table = hit()
    defend(table, "ann")
    assert (boxes(table, "Ann"), table["Ann"]["edge"]) == ((7, 0), 2)


def test_she_can_reroll_the_defense_and_the_soak_once_each_and_then_it_lands():
    table = hit()
    rolling(table, "ann", REROLL, pool(3, 1))
    table.refused("ann", REROLL, "once")
    rolling(table, "ann", REROLL_SOAK, pool(7, 2))
    assert (boxes(table, "Ann"), table["Ann"]["edge"]) == ((5 + 2 - 3, 0), 0)


def test_a_rerolled_defense_can_make_it_a_miss():
    table = hit()
    rolling(table, "ann", REROLL, pool(3, 3))
    assert (boxes(table, "Ann"), awaited(table)) == ((0, 0), ["turn Goon"])


def test_the_bot_never_spends_her_edge_and_typed_dice_do_not_wait_for_it():
    table = shadowrun(Goon="", Ann="edge 2", Bob="edge 2")
    table.play("ann", Defend(always=True))
    attack(table, "gm", "players", pool(4, 0), pool(8, 4), total=1)
    defend(table, "bob", total=0)
    defend(table, "bob", total=4)
    assert (boxes(table, "Ann"), boxes(table, "Bob"), table["Ann"]["edge"]) == ((2, 0), (2, 0), 2)


def test_a_roll_can_be_changed_until_her_next_one_or_the_next_turn():
    table = shadowrun(Goon="", Bob="", Ann="edge 2")
    rolling(table, "ann", RollDice("9"), pool(9, 1))
    rolling(table, "ann", RollDice("perception"), pool(4, 1))
    rolling(table, "ann", REROLL, pool(3, 2))
    assert "3 hits in all" in table.said
    rolling(table, "ann", RollDice("9"), pool(9, 1))
    table.act("gm")
    table.refused("ann", REROLL)


def test_a_hidden_turn_does_not_take_her_reroll_away():
    table = shadowrun(hidden=["Ghost"], Ann="edge 2", Ghost="", Goon="")
    attack(table, "ann", "Goon", pool(6, 0), end=True)
    rolling(table, "ann", RollDice("3"), pool(3, 0))
    table.act("gm")
    rolling(table, "ann", REROLL, pool(3, 0))
    rolling(table, "ann", REROLL, pool(6, 0))
    assert table["Ann"]["edge"] == 0


def test_a_close_call_cancels_a_glitch_and_is_that_rolls_edge():
    table = shadowrun(Ann="edge 2", Goon="")
    rolling(table, "ann", RollDice("4"), pool(4, 1))
    table.refused("ann", CLOSE_CALL, "no glitch")
    rolling(table, "ann", RollDice("4"), [1, 1, 1, 5])
    rolling(table, "ann", CLOSE_CALL)
    assert table["Ann"]["edge"] == 1
    table.refused("ann", REROLL)
