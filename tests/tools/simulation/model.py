"""One slow fight on the real engine. docs/play-by-post.md lists what this assumes about people."""

import re
from contextlib import suppress
from itertools import count
from random import Random
from typing import NamedTuple

from rules.model.refusal import Refusal
from rules.parts.declared import open_declarations
from rules.play import waits
from rules.play.turns import who_is_up
from rules.systems import system_named
from tests.support.commands import Away, Damage, SetPace, Skip, queue_move, turn_move
from tests.support.table import DAY, HOUR, PEOPLE, Table

PLAYERS = {"ann": "Ash", "bob": "Birch", "cat": "Cedar", "dev": "Dogwood"}
NPCS = ("Goon 1", "Goon 2", "Goon 3")
ACTS_TO_WIN = 12  # by the players, so that a turn which the bot gives up brings the end no nearer
HITS = 0.5
ABSENCE = 4 * DAY
PLANS = {"future-imperfect": "attack", "novus": "full melee"}

_NAME = f"({'|'.join([*PLAYERS.values(), *NPCS])})"
_ACT = re.compile(_NAME + " (acts|attacks|resolves)")
_BY_BOT = re.compile(_NAME + " (holds|passes|declares nothing)")  # which nobody here does by choice


class Habits(NamedTuple):
    pace: SetPace | None = None
    posts_ahead: float = 0  # the chance, at each look, of queueing or sealing a character's next move
    warns: float = 0  # the chance that the player who stops uses /away. Half of those name a stand-in


class Result(NamedTuple):
    days: float
    bot_moves: int


def looks(random, start):
    """Everyone looks once in each half of a waking day of 16 hours. Their days begin up to 6 hours apart."""
    wakes = {person: start + random.uniform(0, 6 * HOUR) for person in ("gm", *PLAYERS)}
    times = (
        (wake + day * DAY + (half + random.random()) * 8 * HOUR, person)
        for day in range(90)
        for person, wake in wakes.items()
        for half in (0, 1)
    )
    return sorted(times)


class Simulation:
    """One seed gives the same looks and the same absence, whatever the habits."""

    def __init__(self, system, habits, seed):
        self.system, self.habits, self.random = system, habits, Random(f"choices {seed}")
        self.table = table = Table(system, manual=False, seed=seed)
        calendar = Random(f"calendar {seed}")
        self.looks = looks(calendar, table.now)
        self.leaver, self.standin = calendar.sample(list(PLAYERS), 2)
        self.leaves_after = calendar.randint(1, 3)  # looks
        self.warns, self.names_standin = calendar.random() < habits.warns, calendar.random() < 0.5
        self.read = self.acts = self.bot_moves = 0
        self.ended = None
        self.wounded = []  # hits that the GM has yet to enter

        stats = system_named(system).sheet.example
        for person, name in PLAYERS.items():
            table.join(person, name, stats)
        table.add("Goon", stats, count=len(NPCS))
        if habits.pace:
            table.play("gm", habits.pace)

    def run(self):
        table = self.table
        start = table.now = next(time for time, person in self.looks if person == "gm")
        table.begin()
        leavers_looks, back = count(1), 0
        for time, person in self.looks:
            if time < start or (person == self.leaver and time < back):
                continue
            table.wait(time - table.now)
            self.look(person)
            if self.ended:
                return Result((self.ended - start) / DAY, self.bot_moves)
            if person == self.leaver and next(leavers_looks) == self.leaves_after:
                back = time + ABSENCE
                if self.warns:
                    table.play(person, Away("4d", PEOPLE[self.standin] if self.names_standin else None))
        raise AssertionError("the fight never ended")

    def look(self, person):
        """Make every move that is awaited, and then perhaps post the next ones ahead."""
        self.follow_the_story()
        while not self.ended:
            while person == "gm" and self.wounded:
                self.table.play("gm", Damage(self.wounded.pop(), 1))
            if not self.move(person):
                self.post_ahead(person)
                return
            self.follow_the_story()

    def move(self, person):
        table, game = self.table, self.table.game(person)
        for who in filter(game.viewer.plays, game.fight.combatants):
            if who.holding:  # the bot held for her, so she takes that turn as soon as she can
                with suppress(Refusal):
                    return table.move(person, "interrupt", name=who.name)
        for what, who, *_ in (ask for ask in waits.asks(game) if game.viewer.seat in waits.seats_for(game, ask)):
            if what == "skip":
                return table.play(person, Skip())
            verb, words = ("declare", PLANS[self.system]) if what == "declaration" else ("act", "")
            return table.play(person, turn_move(verb, who.name, words))
        return None

    def post_ahead(self, person):
        game = self.table.game(person)
        for who in filter(game.viewer.plays, game.fight.combatants):
            if who in who_is_up(game) or self.random.random() >= self.habits.posts_ahead:
                continue
            declarations = open_declarations(game)
            if declarations and declarations.has_to_declare(who):
                self.table.move(person, "declare", PLANS[self.system], name=who.name)
            if not who.out and (not who.queued or who.queued.spoiled):
                self.table.play(person, queue_move("act", who.name))

    def follow_the_story(self):
        table = self.table
        for (stamp, _), entry in zip(table.history[self.read :], table.entries[self.read :], strict=True):
            for line in entry.lines:
                if self.ended:
                    return
                self.bot_moves += bool(_BY_BOT.match(line.public))
                if act := _ACT.match(line.public):
                    by_player = act[1] not in NPCS
                    self.acts += by_player
                    self.ended = stamp / 1e6 if self.acts == ACTS_TO_WIN else None
                    if self.random.random() < HITS:
                        self.wounded.append(self.random.choice(NPCS if by_player else list(PLAYERS.values())))
        self.read = len(table.entries)
