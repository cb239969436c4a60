"""Random play with far more attacks, spirits, modes and Edge than in the play of every system."""

import os

import pytest

from rules import Refusal
from rules.moves.attack import Attack
from rules.moves.defend import Defend
from rules.saving.audit import audit
from tests.rules.shadowrun_books.fights import EDITIONS
from tests.support import commands as c
from tests.support.random_play import RandomPlay

SEEDS = range(int(os.environ.get("RANDOM_FIGHTS", "4")))


class RandomRun(RandomPlay):
    def _any_command(self):
        pick, game = self.random.choice, self.table.game()
        if self.random.random() < 0.4 or not game.who:
            return super()._any_command()
        who, target = pick(game.fight.combatants), pick(game.fight.combatants).name
        verb = pick(["act", "interrupt", "edge"])
        damage = pick(["3P acc 2 ar 12", "4S melee ar 1", "2P vs willpower"])
        return pick([
            Attack(target=target, dice="9", damage=damage, end=pick([True, False])),
            Defend(who.name, pick(["", "dodge", "block", "full defense"]), always=pick([None, None, True])),
            c.turn_move(verb, who.name, pick([move.words for move in game.system.choices(game, who, verb)])),
            c.Edit(who.name, "willpower 3 response 5 edge 7 edge left 7"),
            c.Add(self._new_name("Spirit"), "rea 9 int 9", master=who.name),
        ])  # fmt: skip


@pytest.mark.parametrize("system", EDITIONS)
@pytest.mark.parametrize("seed", SEEDS)
def test_offers_are_accepted_states_would_load_and_the_round_can_be_ended(system, seed):
    play = RandomRun(system, seed)
    table = play.table
    table.play("gm", c.Begin(surprise=seed % 2 == 1))
    for _ in range(200):
        user, command, was_offered = play.next_command()
        try:
            table.play(user, command)
        except Refusal:
            assert not was_offered, command
        else:
            audit(table.game())
    this_round = table.round
    for _ in range(400):
        if table.round == this_round and table.phase != "setup":
            table.play("gm", c.Skip())
    assert table.round > this_round or table.phase == "setup"
