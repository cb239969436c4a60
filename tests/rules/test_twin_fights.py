"""Two fights that differ only in secrets give the same player's commands the same boards, menus and refusals.

Players may learn that the fight waits for the GM. So a hidden turn that only one twin has is played at once, and the
twins are compared after that. `Twins` has secrets in only one fight, so nothing ever happens during a hidden turn.
`HiddenRollTwins` has the same secrets in both, with other rolls, and plays on while both wait for the GM.
"""

import os
import re

import pytest
from msgspec.structs import replace

from rules import Refusal, all_systems
from rules.model.offers import handle
from rules.moves.post import EndTurnWithPost
from rules.parts.shadowrun.passes import Passes, PassOrder
from rules.play.names import crowd_handle
from rules.play.rounds import owing
from rules.play.turns import who_is_up
from tests.support import commands as c
from tests.support.looks import all_that_shows
from tests.support.random_play import PLAYERS, RandomPlay
from tests.support.table import Table

SEEDS = range(int(os.environ.get("RANDOM_FIGHTS", "4")))
STEPS = 120


def waits_for_a_secret(game):
    return any(subject.hidden for subject in (*owing(game), *who_is_up(game)))


def moment(game):
    """How far players can see that the fight has got, whoever is up."""
    passes = game.stored(Passes).number if isinstance(game.system.order, PassOrder) else 0
    to_come = sum(not game.subject(turn.who_id).hidden for turn in game.order.upcoming(game))
    return game.fight.round, game.system.order.phases.index(game.fight.phase), passes, -to_come


class Twins:
    steps_between_menus = 4

    def __init__(self, system, seed):
        self.play, twin = RandomPlay(system, seed, manual=True), RandomPlay(system, seed, manual=True)
        self.plain, self.secretive = self.play.table, twin.table
        self.random = twin.random
        self.plain.play("gm", c.Remove("Lurker"))
        stats = all_systems()[system].sheet.example
        self.secretive.add("Shade", stats, hidden=True)
        self.secretive.add("Late7x", stats, hidden=True)  # a name that a player may come to take
        if self.plain.game().by_id[4].group:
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
            if not waits_for_a_secret(game):
                return
            self.play_hidden_turn(table)
        pytest.fail(f"The hidden turns never end. The last was: {table.told('gm')}")

    def play_hidden_turn(self, table):
        game = table.game()
        debtor = next((who for who in owing(game) if who.hidden), None)
        table.play("gm", self.hidden_roll(debtor.name) if debtor else self.hidden_move(game))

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
        return c.RollInitiative(name, total=1 if system.id == "bureau13" else self.total_for(name))

    def total_for(self, name):
        return self.random.randint(1, 25)

    def next_command(self):
        """A player's, or a GM's that names nothing secret. An undo would meet the GM's hidden steps."""
        while True:
            user, command, _ = self.play.next_command(may_wait=False)
            if isinstance(command, c.Undo | c.Skip | c.Edit | c.Add | c.SetTimer | c.Away | c.SetPace):
                continue
            if re.search(f"Shade|{handle('Shade')}", repr(command)):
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


class HiddenRollTwins(Twins):
    """Mostly with blocks, and with many of the moves that change a place in the order."""

    steps_between_menus = 20

    def __init__(self, system, seed):
        self.play, twin = RandomPlay(system, seed, manual=True), RandomPlay(system, seed, manual=True)
        self.tables = self.plain, self.secretive = self.play.table, twin.table
        self.random, self.has_long_block = twin.random, seed % 2 == 0
        for table in self.tables:
            table.play("gm", c.Remove("Lurker"))
            table.add("Shade", all_systems()[system].sheet.example, hidden=True)
        for command in (c.SetPace(blocks=seed % 4 != 3), c.Begin()):
            self.send("gm", command)

    def play_hidden_turns(self):
        for _ in range(100):
            games = {table: table.game() for table in self.tables}
            if any(game.fight.stalled or not game.running for game in games.values()):
                return
            waiting = [table for table, game in games.items() if waits_for_a_secret(game)]
            moments = {moment(game) for game in games.values()}
            if not waiting or (len(waiting) == 2 and len(moments) == 1 and self.plain.phase == "acting"):
                return
            self.play_hidden_turn(min(waiting, key=lambda table: moment(games[table])))
        pytest.fail("The hidden turns never end.")

    def next_command(self):
        game, pick = self.plain.game(), self.random.choice
        seen = [who for who in game.fight.combatants if not who.hidden]
        if debtors := owing(game):
            name = debtors[0].name
            return "gm", self.any_move(name, "declare") if game.fight.phase == "declaring" else self.hidden_roll(name)
        who = pick([who for who in seen if who.holding] * 3 + seen)
        user, is_hidden_turn = self.play.attacks.user_of(who), waits_for_a_secret(game)
        up = pick(who_is_up(game) or [who])
        commands = [
            (user, self.any_move(who.name, "interrupt")),
            (user, self.any_move(who.name, "edge" if game.system.moves_of("edge") else "interrupt")),
            ("gm", pick([c.Damage(who.name, pick([3, game.system.harm.health(who) or 6])), c.Heal(who.name, 30)])),
            ("gm", c.Skip() if game.system.attack.is_unfinished(game) else c.turn_move("act", up.name)),
            ("gm", c.turn_move("act", up.name)),
        ]
        if is_hidden_turn:
            damage = "4P" if self.play.attacks.has_pools else str(game.system.harm.health(who) or 6)
            hits = 3 if self.play.attacks.has_pools else 19
            blow = c.Attack("Shade", who.name, dice="9" if hits == 3 else "+5", damage=damage, total=hits, end=True)
            return pick([*commands[:4], commands[0], ("gm", blow)])
        commands += [("gm", c.turn_move("hold", up.name))] * 2
        return pick(commands) if self.random.random() < 0.8 else super().next_command()

    def total_for(self, name):
        """In every other fight, the players make one long block, and the hidden roll falls inside it."""
        if not self.has_long_block:
            return super().total_for(name)
        usual = {"Hero1x": 20, "Hero2x": 13, "Hero3x": 6, "Goon 1": 3, "Goon 2": 3}
        return usual.get(name) or self.random.randint(4, 19)

    def any_move(self, name, verb):
        game = self.plain.game()
        who = next(who for who in game.fight.combatants if who.name == name)
        if verb == "declare":
            return c.turn_move(verb, name, game.system.order.plans.items(game)[0])
        words = [move.words for move in game.system.choices(game, who, verb)]
        return c.turn_move(verb, name, self.random.choice(["", *words[:4]]))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", all_systems())
@pytest.mark.parametrize("kind", [Twins, HiddenRollTwins])
def test_a_player_cannot_tell_the_twins_apart(kind, system, seed):
    compare(kind(system, seed))


@pytest.mark.parametrize("seed", range(4, 13))
def test_nor_where_places_in_the_order_move_for_good(seed):
    """Pathfinder rolls only once, so each fight tries just one pair of hidden rolls."""
    compare(HiddenRollTwins("pathfinder2", seed))


@pytest.mark.parametrize("system", all_systems())
def test_nor_whether_a_declaration_is_aimed_at_someone_hidden(system):
    table, stats = Table(system, manual=False), all_systems()[system].sheet.example
    table.join("ann", "Ash", stats)
    table.add("Goon", stats)
    table.add("Shade", stats, hidden=True)
    table.begin()
    while table.up != ["Goon"]:
        table.play("gm", c.Skip())
    game, shown = table.game(), []
    words = game.system.order.plans.items(game)[0] if table.phase == "declaring" else ""
    for target in ("", "Shade"):
        twin = table.fork()
        twin.play("gm", c.Declare("Goon", words, target))
        shown.append((twin.said, all_that_shows(twin.view("ann"))))
    assert shown[0] == shown[1]


def compare(twins):
    for step in range(STEPS):
        user, command = twins.next_command()
        plain, secretive = twins.send(user, command)
        if twins.plain.game().fight.stalled:  # hidden combatants keep the other twin's rounds going
            return
        if user != "gm":
            assert plain == secretive, command
        viewer, with_menus = PLAYERS[step % len(PLAYERS)], step % twins.steps_between_menus == 0
        shown = [all_that_shows(table.view(viewer), menus=with_menus) for table in (twins.plain, twins.secretive)]
        assert shown[0] == shown[1], command
        assert not re.search("Shade|Lurker|Claymore", repr(shown[1]))
