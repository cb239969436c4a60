"""One slow fight on the real engine. docs/simulation.md lists what this assumes about people."""

import re
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random
from typing import NamedTuple

from rules.model.refusal import Refusal
from rules.moves.queue_attack import QueueAttack
from rules.parts.attacks.part import attacks_of
from rules.parts.attacks.records import open_attacks, unfinished
from rules.parts.declared import open_declarations
from rules.play import waits
from rules.play.call import Call
from rules.play.turns import who_is_up
from rules.saving.snapshot import restore
from tests.support.commands import Attack, Away, Defend, SetPace, Skip, turn_move
from tests.support.table import DAY, HOUR, PEOPLE, Table
from tests.tools.simulation.cast import MARK, NPCS, PLANS, PLAYERS, WEAPON, seat_everyone

ATTACKS_TO_WIN = 12  # by the players, so that a turn which the bot gives up brings the end no nearer
ABSENCE = 4 * DAY

_PLAYER = f"({'|'.join(PLAYERS.values())})"
_ATTACK = re.compile(f"{_PLAYER} rolls {WEAPON}")
_BY_BOT = re.compile(f"{_PLAYER} (holds|readies|delays|passes|declares nothing)")  # which nobody here does by choice


class Habits(NamedTuple):
    pace: SetPace | None = None
    gives_orders: float = 0  # the chance, at each look, of giving them for a character who has none
    repeats: bool = False  # whether those are for every turn
    keeps: bool = False  # and last through a hit
    leaves_defenses: bool = False  # to the bot, with /defend always:True, when orders are first given
    warns: float = 0  # the chance that the player who stops uses /away. Half of those name a stand-in


class Result(NamedTuple):
    days: float
    bot_moves: int
    rounds: int
    gm_visits: int  # looks at which anything was sent
    player_visits: float  # the same, for the average player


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
        self.read = self.attacks = self.bot_moves = self.rounds = 0
        self.last_exchange = None  # the id of the latest, when the winning attack was made
        self.ended = None
        self.visits = Counter()

        seat_everyone(table, system)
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
            steps = len(table.history)
            self.look(person)
            self.visits[person] += len(table.history) > steps
            if self.ended:
                return self.result(start)
            if person == self.leaver and next(leavers_looks) == self.leaves_after:
                back = time + ABSENCE
                if self.warns:
                    table.play(person, Away("4d", PEOPLE[self.standin] if self.names_standin else None))
        raise AssertionError("the fight never ended")

    def result(self, start):
        player_visits = sum(self.visits[person] for person in PLAYERS) / len(PLAYERS)
        return Result((self.ended - start) / DAY, self.bot_moves, self.rounds, self.visits["gm"], player_visits)

    def look(self, person):
        """Make every move that is awaited, and then perhaps give orders. Those may bring more moves."""
        has_thought_ahead = False
        while not self.has_ended():
            if self.move(person):
                continue
            if has_thought_ahead:
                return
            self.give_orders(person)
            has_thought_ahead = True

    def move(self, person):
        table, game = self.table, self.table.game(person)
        for who in filter(game.viewer.plays, game.fight.combatants):
            if who.holding:  # the bot held for her, so she takes that turn as soon as she can
                with suppress(Refusal):
                    return table.move(person, "interrupt", name=who.name)
        for ask in waits.asks(game):
            if game.viewer.seat in waits.seats_for(game, ask):
                return table.play(person, self.answer(game, ask))
        return None

    def answer(self, game, ask):
        if ask.what.key in ("skip", "round"):
            return Skip()
        if ask.what.key == "declaration":
            return turn_move("declare", ask.who.name, PLANS[self.system])
        if ask.what.key == "turn":
            return Attack(ask.who.name, self.foes_of(ask.who)[0], end=True)
        exchange = next(one for one in unfinished(game) if one.id == ask.about)
        return Defend(ask.who.name, "miss" if ask.what.key == "verdict" and exchange.roll.total < MARK else "")

    def foes_of(self, who):
        foes = list(NPCS if who.owner else PLAYERS.values())
        return self.random.sample(foes, len(foes))

    def give_orders(self, person):
        table, habits, game = self.table, self.habits, self.table.game(person)
        for who in filter(game.viewer.plays, game.fight.combatants):
            if who in who_is_up(game) or self.random.random() >= habits.gives_orders:
                continue
            declarations = open_declarations(table.game(person))
            if declarations and declarations.has_to_declare(table.game(person).by_id[who.id]):
                table.move(person, "declare", PLANS[self.system], name=who.name)
            if habits.leaves_defenses and who.always_defends is None and game.viewer.may_change(who):
                reply = attacks_of(game).hitting.standing_reply(who)
                mark = str(MARK) if reply and reply.how == "form" else ""  # the form asks which totals hit
                table.play(person, Defend(who.name, mark, always=True))
            if not who.queued or who.queued.spoiled:
                foes = ", ".join(self.foes_of(who))
                table.play(person, QueueAttack(who.name, foes, repeat=habits.repeats, keep=habits.keeps))

    def has_ended(self):
        """Follow the story. It ends once the players' attacks, up to the winning one, have landed or missed."""
        table = self.table
        for (stamp, saved), entry in zip(table.history[self.read :], table.entries[self.read :], strict=True):
            for line in entry.lines:
                if self.attacks < ATTACKS_TO_WIN:
                    self.rounds += line.kind == "round"
                    self.bot_moves += bool(_BY_BOT.match(line.public))
                    self.attacks += bool(_ATTACK.match(line.public))
            if self.attacks == ATTACKS_TO_WIN and not self.ended:
                game = restore(saved, Call(seats=table.seats))
                self.last_exchange = self.last_exchange or open_attacks(game).serial
                if not any(one.by_a_player and one.id <= self.last_exchange for one in unfinished(game)):
                    self.ended = stamp / 1e6
        self.read = len(table.entries)
        return self.ended is not None
