"""Random play in which people attack, go down and carry conditions far more often than in the play of every system."""

import os

import pytest

from rules import Refusal
from rules.moves.attack import Attack
from rules.moves.defend import Defend
from rules.saving.audit import audit
from tests.rules.d20.fights import both
from tests.support import commands as c
from tests.support.random_play import RandomPlay

SEEDS = range(int(os.environ.get("RANDOM_FIGHTS", "4")))
STEPS = 250
SAVES = {"dnd5e": ("dex save 2 con save 1 legendary 2", "dex"), "pathfinder2": ("reflex 5", "reflex")}


class RandomCombat(RandomPlay):
    def __init__(self, system, seed):
        super().__init__(system, seed)
        stats, self.save = SAVES[system]
        self.table.play("gm", c.Edit("Hero1x, Hero2x, Goon", stats))
        self.table.play("gm", c.Edit("Hero2x, Goon 2", "reacts"))
        self.labels = [label for part in self.system.parts for label in part.labels]

    def _any_command(self):
        if self.random.random() < 0.4:
            return super()._any_command()
        pick, names = self.random.choice, [who.name for who in self.table.game().fight.combatants] or ["Goon"]
        mover, target = pick(["", "", pick(names)]), pick([*names, "players"])
        dice = pick(["+8", "", f"dc 14 {self.save} half"])
        return pick([
            Attack(mover, target, dice=dice, damage="3d8 fire", end=pick([True, False])),
            Defend(pick(names), pick(["", "", "miss", "success"])), Defend(pick(names), modifier="+5"),
            Defend(pick(names), always=pick([True, False])),
            c.Damage(target, 15), c.Heal(target, 9, pick(["", "", "stable", "temporary"])),
            c.AddEffect(target, pick(self.labels), pick([None, 1]), by=pick(["", pick(names)])),
            c.turn_move("act", mover, "ready"), c.turn_move("hold", mover, note="if it moves"),
        ])  # fmt: skip


@both
@pytest.mark.parametrize("seed", SEEDS)
def test_every_state_would_load_and_the_gm_can_always_move_on(system, seed):
    play = RandomCombat(system, seed)
    table = play.table
    table.play("gm", c.Begin())
    for step in range(STEPS):
        user, command, was_offered = play.next_command()
        try:
            table.play(user, command)
        except Refusal:
            assert not was_offered, command
        audit(table.game())
        if step % 50 == 49 and table.phase != "setup":
            this_round = table.round
            for _ in range(300):
                if table.round == this_round:
                    table.play("gm", c.Skip())
            assert table.round > this_round
