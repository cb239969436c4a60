"""A list of names applies to all of them, or is refused."""

from tests.rules.common.fights import classic, shadowrun
from tests.support.commands import (
    ClearQueue,
    queue_move,
    turn_move,
)


def test_a_list_of_spirits_with_one_that_waits_for_no_task_is_refused():
    table = shadowrun(Ann=9, Orc=8)
    table.join("ann", "Ember", "rea 5 int 5", master="Ann")
    table.roll(Ember=20)
    table.refused("ann", turn_move("act", "Ann", "task Ember, Orc"), "Orc")


def test_a_list_of_queues_to_clear_with_one_that_is_empty_is_refused():
    table = classic(Orc=10, Ann=9, Bob=8)
    table.play("ann", queue_move("act"))
    table.refused("gm", ClearQueue("Ann, Bob"), "Bob")
