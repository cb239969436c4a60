"""Two fights that differ only in secrets give the same player's commands the same boards, menus and refusals.

Players may learn that the fight waits for the GM. So the GM plays each hidden turn at once, and the twins are compared
after that.
"""

import os
import re

import pytest
from msgspec.structs import replace

from rules import Refusal, all_systems
from rules.moves.post import EndTurnWithPost
from rules.play.names import crowd_handle
from rules.play.rounds import owing
from rules.play.turns import who_is_up
from tests.support import commands as c
from tests.support.looks import all_that_shows
from tests.support.random_play import PLAYERS, RandomPlay

SEEDS = range(int(os.environ.get("RANDOM_FIGHTS", "4")))
STEPS = 120


class Twins:
    def __init__(self, system, seed):
        self.play, twin = RandomPlay(system, seed, manual=True), RandomPlay(system, seed, manual=True)
        self.plain, self.secretive = self.play.table, twin.table
        self.random = twin.random
        self.plain.play("gm", c.Remove("Lurker"))
        stats = all_systems()[system].sheet.example
        self.secretive.add("Shade", stats, hidden=True)
        self.secretive.add("Late7x", stats, hidden=True)  # a name that a player may come to take
        if self.plain.game().who[4].group:
            self.secretive.play("gm", c.Edit("Goon", group="Late8x"))
        self.secretive.play("gm", c.AddEffect("Hero1x, Goon", "Prone", rounds=2, hidden=True))
        self.secretive.play("gm", c.SetTimer("Claymore", 2, hidden=True))
        self.secretive.play("gm", c.queue_move("act", "Shade", note="Shade stirs", repeat=True, keep=True))
        for command in (c.SetPace(blocks=seed % 2 == 0), c.Begin()):
            self.send("gm", command)

    def send(self, user, command):
        """What each twin answers: the refusal, or whether it was answered in public."""
        face = self.random.randrange(1000)
        answers = []
        for table in (self.plain, self.secretive):
            table.dice = lambda sides: face % max(1, sides - 1) + 1  # the same for both, and never exploding
            try:
                answers.append(table.play(user, command).is_public)
            except Refusal as refusal:
                answers.append((str(refusal), refusal.instead))
        self.play_hidden_turns()
        return answers

    def play_hidden_turns(self):
        table = self.secretive
        if self.plain.game().fight.stalled:  # only hidden combatants are left, and theirs would never end
            return
        for _ in range(100):
            game = table.game()
            if debtor := next((who for who in owing(game) if who.hidden), None):
                table.play("gm", self.hidden_roll(debtor.name))
            elif any(subject.hidden for subject in who_is_up(game)):
                table.play("gm", self.hidden_move(game))
            else:
                return
        pytest.fail(f"The hidden turns never end. The last was: {table.told('gm')}")

    def hidden_move(self, game):
        if game.fight.phase == "declaring":
            return c.turn_move("declare", words=game.system.order.plans.items(game)[0])
        if game.system.attack.is_unfinished(game):  # a skip would answer the open attacks, and leave the turn
            return c.turn_move("act", next(subject.name for subject in who_is_up(game) if subject.hidden))
        return c.Skip()

    def hidden_roll(self, name):
        system = self.play.system
        if system.id == "future-imperfect":
            return c.RollInitiative(name, f"{self.random.randint(3, 10)}, 9 7 5 3, {self.random.randrange(54)}")
        # In Bureau 13 it shows that the GM has made a round's first move, as defenses are then paid differently.
        return c.RollInitiative(name, total=1 if system.id == "bureau13" else self.random.randint(1, 25))

    def next_command(self):
        """A player's, or a GM's that names nothing secret. An undo would meet the GM's hidden steps."""
        while True:
            user, command, _ = self.play.next_command(may_wait=False)
            if isinstance(command, c.Undo | c.Skip | c.Edit | c.Add | c.SetTimer | c.Away | c.SetPace):
                continue
            if isinstance(command, c.Attack) and command.name == "Goon":  # a hidden turn between theirs stops them
                continue
            if user == "gm" and isinstance(command, EndTurnWithPost):  # it may be for a hidden NPC
                continue
            if user == "gm" and re.match("interrupt|declare|queue|unqueue", command.key) and not command.name:
                # It may mean a hidden NPC.
                continue
            if user == "gm" and "npcs" in repr(command):  # which for a GM means the hidden ones too
                continue
            if user == "gm" and re.search(f"Mob|{crowd_handle('Mob')}", repr(command)):
                continue
            return user, replace(command, hidden=False) if isinstance(command, c.AddEffect) else command


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", all_systems())
def test_a_player_cannot_tell_the_twins_apart(system, seed):
    twins = Twins(system, seed)
    for step in range(STEPS):
        user, command = twins.next_command()
        plain, secretive = twins.send(user, command)
        if twins.plain.game().fight.stalled:  # hidden combatants keep the other twin's rounds going
            return
        if user != "gm":
            assert plain == secretive, command
        viewer = PLAYERS[step % len(PLAYERS)]
        shown = [all_that_shows(table.view(viewer), menus=step % 4 == 0) for table in (twins.plain, twins.secretive)]
        assert shown[0] == shown[1], command
        assert not re.search("Shade|Lurker|Claymore", repr(shown[1]))
