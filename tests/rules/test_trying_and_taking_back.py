"""A step that a player may undo tells her nothing of an NPC's secrets. Or she could try it, learn, and take it back."""

import os
from contextlib import suppress

import pytest

from rules import Refusal, all_systems
from rules.saving.audit import audit
from rules.saving.snapshot import save
from rules.view.board import build_board
from rules.view.facts import board_facts
from tests.support.commands import Attack, Damage
from tests.support.random_play import RandomPlay

SEEDS = range(int(os.environ.get("RANDOM_FIGHTS", "2")))
STEPS = 200


def seen_by(table, user):
    game = table.game(user)
    return build_board(game), board_facts(game)


def with_other_secrets(table, user):
    """Forks that look the same to her, in which the NPCs have one stat very low or very high.

    Stats that break ties are left alone, as the order shows who has won a tie.
    """
    seen, system = seen_by(table, user), table.game().system
    for field in (stat.field for stat in system.sheet.stats.values()):
        for value in (1, 20):
            game = table.game()
            npcs = [who for who in game.fight.combatants if who.owner is None and not who.hidden]
            tiebreaks = list(map(system.initiative.tiebreak, npcs))
            for who in (changed := [who for who in npcs if type(getattr(who, field)) is int]):
                setattr(who, field, value)
            if changed and list(map(system.initiative.tiebreak, npcs)) == tiebreaks and is_possible(game):
                twin = table.fork(save(game.fight))
                if seen_by(twin, user) == seen:
                    yield field, twin


def is_possible(game):
    try:
        audit(game)
    except Refusal:
        return False
    return True


def what_she_could_take_back(table, user, command):
    """What she is told of the step, or None if it is refused or only a GM could undo it."""
    try:
        table.play(user, command)
    except Refusal:
        return None
    last = table.game().fight.last
    if last is None or last.stamp != table.outcome.stamp or last.rolled or last.revealed:
        return None
    return table.told(user)


def probes(play):
    """What a player who is up would try, to learn an NPC's armor or hit points without a die of the bot's."""
    damage, total = ("9P", 4) if play.attacks.has_pools else ("9", 12)
    commands = [Damage("Goon 1", 9), Attack(target="Goon 1", damage=damage, total=total)]
    return [(user, command) for user in play.awaited_users() for command in commands]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", all_systems())
def test_a_step_that_a_player_may_undo_is_told_alike_whatever_an_npcs_stats(system, seed):
    play = RandomPlay(system, seed, manual=True)
    table, undoable = play.table, 0
    for _ in range(STEPS):
        sent = play.next_command()[:2]
        for user, command in [sent, *probes(play)]:
            if user != "gm" and (told := what_she_could_take_back(table.fork(), user, command)):
                undoable += 1
                for field, twin in with_other_secrets(table, user):
                    assert what_she_could_take_back(twin, user, command) in (None, told), (field, command)
        with suppress(Refusal):
            table.play(*sent)
    assert undoable
