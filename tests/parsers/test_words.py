"""Any plan, action, option or duration is taken or refused."""

from hypothesis import given
from hypothesis import strategies as st

from rules.reading.durations import LONGEST, SHORTEST, read_duration, write_duration
from rules.systems import all_systems
from rules.systems.future_imperfect.plans import MAIN_ACTIONS
from rules.systems.novus.actions import WITH_MAXIMUM
from tests.parsers.inputs import QUICK, or_refused, typed
from tests.support import commands as c
from tests.support.table import Table

NOVUS = [f"{size} {name}" for size, names in WITH_MAXIMUM.items() for name in names]


def begun(system, options=""):
    table = Table(system, options, manual=False)
    table.join("ann", "Wisp", table.game().system.sheet.example)
    table.begin()
    return table


def declare(system, words, options=""):
    """A plan that is taken is stored in a spelling that means the same."""
    table = begun(system, options)
    with or_refused():
        table.move("ann", "declare", words)
    game = table.game()
    [who] = game.fight.combatants
    assert not who.plan or game.system.order.plans.read(game, who, who.plan) == who.plan


@QUICK
@given(typed(*NOVUS, *WITH_MAXIMUM, "dodge", "bolt", "defensively", "nothing", "same"), st.booleans())
def test_any_novus_plan(words, maximum):
    declare("novus", words, "maximum actions" * maximum)


@QUICK
@given(typed(*NOVUS, "dodge", "half ranged to", "snap move to", "to"))
def test_any_novus_cancel(words):
    table = begun("novus")
    table.move("ann", "declare", "half ranged, snap move")
    with or_refused():
        table.move("ann", "interrupt", words)


@QUICK
@given(typed(*MAIN_ACTIONS, "move", "aim", "aim 2", "quick draw", "defensive", "with", "with a gun", "nothing"))
def test_any_future_imperfect_plan(words):
    declare("future-imperfect", words)


@QUICK
@given(st.sampled_from(["act", "hold", "interrupt", "edge"]), typed("cost", "actions", "task", "Wisp", "with", "pass"))
def test_any_words_with_a_move(verb, words):
    for system in all_systems():
        table = begun(system)
        with or_refused():
            table.move("ann", verb, words)


@QUICK
@given(typed("keep", "reroll", "maximum actions", "d20", "2d6"))
def test_any_options(words):
    for system in all_systems():
        with or_refused():
            begun(system, words)


@QUICK
@given(typed("s", "m", "h", "d", "w", "1d", "12h", "1.5", "hours", "and", "off", "99999999y", "1e9", "inf", "ms"))
def test_any_duration(words):
    table = begun("classic")
    with or_refused():
        table.play("gm", c.SetPace(deadline=words))
        assert SHORTEST <= (table.game().fight.pace.deadline or SHORTEST) <= LONGEST
    with or_refused():
        table.play("ann", c.Away(words))


@QUICK
@given(st.integers(SHORTEST, LONGEST))
def test_a_duration_reads_back_as_it_was_written(seconds):
    assert read_duration(write_duration(seconds), "deadline") == seconds
