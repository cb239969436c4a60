"""A command for a whole group does work in proportion to the group. That is counted in calls, and never timed."""

import random
import sys
from contextlib import suppress

import pytest

from rules import Refusal, all_systems
from rules.play.autopilot import play_on
from rules.play.order import Order
from rules.play.shortlists import Shortlist
from tests.support import commands as c
from tests.support.random_play import RandomPlay
from tests.support.table import PEOPLE, Table
from tests.tools.bench.worst import CROWD, PLAYER

PLANS = {"future-imperfect": "fast attack", "novus": "full melee"}
SMALL, LARGE = 20, 60
MOST_GROWTH = 1.1 * LARGE / SMALL  # sorting takes a little more than its share


def calls_for(table, user, command):
    calls = 0

    def count(frame, event, arg):
        nonlocal calls
        calls += event == "call"

    sys.setprofile(count)
    try:
        table.play(user, command)
    finally:
        sys.setprofile(None)
    return calls


def assert_proportional(work):
    """`work` gives the calls of each command, in a fight of a size."""
    small, large = work(SMALL), work(LARGE)
    growth = {name: round(large[name] / small[name], 2) for name in small}
    assert {name: times for name, times in growth.items() if times > MOST_GROWTH} == {}


def each_undone(table, user, commands):
    work = {}
    for name, command in commands.items():
        work[name] = calls_for(table, user, command)
        work[f"undoing {name}"] = calls_for(table, "gm", c.Undo())
    return work


def crowd(system, size, manual=False, **options):
    """The Goons all come before Ash."""
    has_pools = system.startswith("shadowrun")
    table, macros = Table(system, manual=manual), "Gun 6 1P" if has_pools else "Gun +5 1d4"
    table.join("ann", "Ash", f"{PLAYER[system]} {'body 999' if has_pools else 'hp 999'}", macros=macros)
    table.add("Goon", CROWD[system], count=size, macros=macros, **options)
    return table


def acting(table, system):
    table.begin()
    if system in PLANS:
        table.move("ann", "declare", "nothing")
        table.move("gm", "declare", PLANS[system], name="Goon")
    return table


def turns(system):
    """Novus has no holding."""
    return {verb: c.turn_move(verb, "Goon") for verb in ("act", "hold") if all_systems()[system].moves_of(verb)}


@pytest.mark.parametrize("system", all_systems())
def test_a_groups_commands(system):
    def work(size):
        table, half = (
            acting(crowd(system, size, group="Mob"), system),
            f"Goon {', '.join(map(str, range(1, size // 2)))}",
        )
        commands = {
            **turns(system),
            "attack by": c.Attack(half, "Ash"),
            "attack on": c.Attack(target=half),
            "damage": c.Damage("Goon", 4),
            "put out": c.Damage("Goon", 999),
            "effect": c.AddEffect("Goon", "Dazed", until="end of Goon 1"),
            "queue": c.queue_move("act", "Goon"),
            "stats": c.Edit("Goon", PLAYER[system]),
            "remove": c.Remove("Goon"),
        }
        return each_undone(table, "gm", commands)

    assert_proportional(work)


@pytest.mark.parametrize("system", all_systems())
def test_a_groups_turns_among_effects_timers_the_hidden_and_the_fallen(system):
    def work(size):
        table = crowd(system, size, group="Mob")
        table.add("Corpse", CROWD[system], count=size, group="Mob")
        table.add("Lurker", PLAYER[system], count=size, hidden=True, group="Lurkers")
        acting(table, system)
        if system in PLANS:
            table.move("gm", "declare", "nothing", name="Corpse, Lurker")
        table.play("gm", c.Edit("Corpse", out=True))
        table.play("gm", c.SetTimer("Bomb", 9))
        for lasting in ({"turns": 1}, {"rounds": 2}, {"until": "start of Ash", "by": "Ash"}):
            table.play("gm", c.AddEffect("Goon", f"For {next(iter(lasting))}", **lasting))
        return each_undone(table, "gm", {**turns(system), "remove an effect": c.RemoveEffect("Goon", "For turns")})

    assert_proportional(work)


@pytest.mark.parametrize("system", all_systems())
def test_rolling_declaring_and_joining_late(system):
    def work(size):
        table, calls = crowd(system, size, manual=True), {}
        table.begin()
        for _ in range(2):  # in either order
            if table.phase == "rolling":
                table.play("ann", c.RollInitiative())
                calls["roll"] = calls_for(table, "gm", c.RollInitiative("Goon"))
            if table.phase == "declaring":
                table.move("ann", "declare", "attack" if system == "future-imperfect" else "nothing")
                calls["plan"] = calls_for(table, "gm", c.turn_move("declare", "Goon", PLANS[system], target="Ash"))
        calls["declare"] = calls_for(table, "gm", c.turn_move("declare", "Goon", target="Ash"))
        table = acting(crowd(system, size), system)
        return calls | {"join": calls_for(table, "gm", c.Add("Latecomer", CROWD[system], count=size))}

    assert_proportional(work)


@pytest.mark.parametrize("system", all_systems())
def test_the_turns_of_one_players_block(system):
    def work(size):
        table = crowd(system, size, player=PEOPLE["bob"])
        table.play("gm", c.SetPace(blocks=True))
        return each_undone(acting(table, system), "bob", turns(system))

    assert_proportional(work)


@pytest.mark.parametrize("system", all_systems())
def test_each_move_that_the_bot_makes_in_an_absent_players_block(system):
    """A step makes fewer of them in a larger fight, so its work doesn't grow at all once it is full."""

    def work(size):
        table = crowd(system, 3 * size, player=PEOPLE["bob"])
        table.play("gm", c.SetPace(blocks=True))
        return calls_for(acting(table, system), "bob", c.Away())

    assert work(LARGE) < 1.5 * work(SMALL)


@pytest.mark.parametrize("system", all_systems())
def test_a_group_that_goes_out_all_at_once(system):
    def work(size):
        return each_undone(acting(crowd(system, size), system), "gm", {"out": c.Edit("Goon", out=True)})

    assert_proportional(work)


@pytest.mark.parametrize("system", all_systems())
@pytest.mark.parametrize("group", ["", "Mob"])
@pytest.mark.parametrize("score", [1, 105, 900])
def test_a_groups_score_is_corrected_as_if_one_after_another(system, group, score):
    together, in_turn = (acting(crowd(system, 8, group=group), system) for _ in range(2))
    together.play("gm", c.Edit("Goon", score=score))
    game = in_turn.game()
    Order.rescore_all(game.order, game, game.fight.combatants[1:], score)
    play_on(game)

    def order(game):
        turns = [(turn.who_id, turn.at, turn.part) for turn in game.order.upcoming(game)]
        return turns, [who.moves for who in game.fight.combatants]

    assert order(together.game()) == order(game)


@pytest.mark.parametrize("hidden", [False, True])
def test_moving_thousands_of_turns_ranks_each_against_a_few_others(hidden):
    def work(size):
        table = acting(crowd("bureau13", size, hidden=hidden), "bureau13")
        return calls_for(table, "gm", c.Edit("Goon", score=3))

    assert work(LARGE) < 1.25 * LARGE / SMALL * work(SMALL)


@pytest.mark.parametrize("system", ["shadowrun4", "shadowrun4-book"])
def test_a_groups_interrupt_actions_and_edge(system):
    def work(size):
        commands = {
            words: c.turn_move(verb, "Goon", words) for verb, words in (("interrupt", "other"), ("edge", "extra turn"))
        }
        return each_undone(acting(crowd(system, size, group="Mob"), system), "gm", commands)

    assert_proportional(work)


@pytest.mark.parametrize("system", all_systems())
@pytest.mark.parametrize("blocks", [False, True])
def test_a_shortlist_is_what_a_look_at_everyone_would_give(system, blocks, monkeypatch):
    from_the_list, matches = Shortlist.__call__, []

    def compare(shortlist, game):
        picked = from_the_list(shortlist, game)
        if game.step.shortlists is not None:
            matches.append(picked == shortlist._pick(game.fight.combatants))
        return picked

    monkeypatch.setattr(Shortlist, "__call__", compare)
    play, choose = RandomPlay(system, seed=1), random.Random(1).choice
    table, stats, macros = play.table, play.system.sheet.example, play.attacks.macros("Zap")
    table.add("Orc", stats, count=4, macros=macros)
    table.add("Pal", stats, count=4, macros=macros, player=PEOPLE["bob"])
    table.play("gm", c.SetPace(blocks=blocks))
    table.play("gm", c.Begin())
    for _ in range(150):
        user, command, _ = play.next_command()
        group = choose(["Orc", "Pal", "npcs, players"])
        together = [c.turn_move("act", group), c.turn_move("hold", group), c.Attack("Orc", "Pal 1"), c.Skip()]
        if table.phase == "declaring":
            together = [c.turn_move("declare", group, PLANS[system]), c.Skip()]
        with suppress(Refusal):
            table.play(*choose([(user, command), ("gm", choose(together))]))
    assert set(matches) == {True}


def test_what_ends_with_the_turns_of_a_block_ends_once_one_command_has_played_them():
    table = crowd("dnd5e", 2, manual=True, player=PEOPLE["bob"])
    table.play("gm", c.SetPace(blocks=True))
    table.add("Orc", "bonus 50")
    table.begin(**{"Goon 1": 20, "Goon 2": 19, "Orc": 18, "Ash": 1})
    table.play("gm", c.AddEffect("Goon", "Blessed", turns=1))
    table.play("gm", c.turn_move("act", "Goon, Orc"))
    told = "Goon 1 acts. Goon 2 acts. Blessed ends on Goon 1. Blessed ends on Goon 2. Orc acts."
    assert table.told("gm") == told
