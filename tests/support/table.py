"""A fight played straight against the engine, with no Discord and no database."""

import random
from copy import copy
from datetime import UTC, datetime
from functools import partial

import pytest

from rules import Call, Seats, View, engine
from rules.model.refusal import Refusal
from rules.moves.next_fight import NextFight
from rules.saving.snapshot import restore
from rules.view.facts import board_facts
from tests.support.commands import Add, Begin, Join, RollInitiative, Start, Tick, turn_move

PEOPLE = {name: number for number, name in enumerate(["gm", "ann", "bob", "cat", "dev", "eve", "onlooker"], 101)}
MONDAY = datetime(2027, 1, 4, 12, tzinfo=UTC)
HOUR = 3600
DAY = 24 * HOUR


class Table:
    """`gm` starts the fight. Rolls are manual unless asked otherwise, and the bot's dice are seeded."""

    def __init__(self, system, options="", *, manual=True, seed=0, at=MONDAY):
        self.now = at.timestamp()
        self.seats = Seats()
        self.history = []  # (stamp, saved state)
        self.entries = []
        self.loaded_dice = []  # faces for the bot to roll next
        self.dice = partial(random.Random(seed).randint, 1)
        call = self._call("gm")
        self._commit(engine.start_fight(Start(system, "", manual, options), call), call)

    def _roll(self, sides):
        is_roll_off = sides > 1000
        return self.loaded_dice.pop(0) if self.loaded_dice and not is_roll_off else self.dice(sides)

    def _call(self, user, offered=None):
        stamp = max(round(self.now * 1e6), self.history[-1][0] + 1 if self.history else 0)
        seats = Seats(dict(self.seats.people))
        return Call(PEOPLE.get(user), seats, stamp, self._roll, self, offered)

    def entry_at(self, stamp):
        return next(entry for (at, _), entry in zip(self.history, self.entries, strict=True) if at == stamp)

    def state_at(self, stamp):
        return next((saved for at, saved in reversed(self.history) if at <= stamp), None)

    def _commit(self, outcome, call):
        self.history.append((call.stamp, outcome.saved))
        self.entries.append(outcome.entry)
        self.seats, self.outcome = call.seats, outcome
        return outcome

    @property
    def saved(self):
        return self.history[-1][1]

    def fork(self, saved=None):
        """A table that plays on from here, or from another state in place of this one. Its dice all show 1."""
        twin, (stamp, mine) = copy(self), self.history[-1]
        twin.history, twin.entries = [*self.history[:-1], (stamp, saved or mine)], list(self.entries)
        twin.dice = lambda sides: 1
        return twin

    # Commands

    def play(self, user, command, offered=None):
        """`user` is None for the bot. `offered` is the saved state in which a pressed button was shown."""
        call = self._call(user, offered)
        return self._commit(engine.play_command(self.saved, command, call), call)

    def next_fight(self, user="gm", **options):
        """From here on, the table plays the fight that follows this one."""
        saved, call = self.saved, self._call(user)
        seats, call.seats = call.seats, Seats()
        outcome = engine.start_next_fight(NextFight(**options), saved, seats, call)
        self.history, self.entries = [], []
        return self._commit(outcome, call)

    def refused(self, user, command, saying="", offered=None):
        with pytest.raises(Refusal) as refusal:
            self.play(user, command, offered)
        assert saying.casefold() in str(refusal.value).casefold()
        return refusal.value

    def join(self, user, name, stats="", **options):
        return self.play(user, Join(name, stats, **options))

    def add(self, name, stats="", **options):
        return self.play("gm", Add(name, stats, **options))

    def begin(self, surprise=False, **rolls):
        self.play("gm", Begin(surprise))
        self.roll(**rolls)

    def roll(self, **rolls):
        """By name, with `_` for a space: a number is a total, and text is faces."""
        for name, roll in rolls.items():
            faces, total = (roll, None) if isinstance(roll, str) else ("", roll)
            self.play("gm", RollInitiative(name.replace("_", " "), faces, total))

    def move(self, user, verb, words="", **options):
        return self.play(user, turn_move(verb, words=words, **options))

    def act(self, *users):
        for user in users:
            self.move(user, "act")

    def wait(self, seconds):
        """Let time pass, with the bot running."""
        end = self.now + seconds
        while self.outcome.due is not None and self.outcome.due < end:
            self.now = max(self.now, self.outcome.due + 0.001)
            self.play(None, Tick())
        self.now = end

    # What can be seen

    def game(self, user="gm"):
        """The fight as a user sees it; with None, as the public does."""
        return restore(self.saved, self._call(user))

    def view(self, user="gm", saved=None):
        return View(saved or self.saved, self._call(user))

    def suggested(self, user, command, option, typed=""):
        return self.view(user).suggest(command, option, typed)

    def export(self, user="gm"):
        return board_facts(self.game(user))

    def __getitem__(self, name):
        """A combatant's facts."""
        return next(facts for facts in self.export()["combatants"] if facts["name"] == name)

    @property
    def round(self):
        return self.export()["round"]

    @property
    def phase(self):
        return self.export()["phase"]

    @property
    def up(self):
        return self.export()["up"]

    @property
    def order(self):
        """Such as `Wisp@17, Goon@-`."""
        turns = self.export()["order"]
        return ", ".join(f"{turn['name']}@{'-' if turn['at'] is None else turn['at']}" for turn in turns)

    @property
    def said(self):
        """The latest step's narration, as players hear it."""
        return " ".join(line.public for line in self.outcome.entry.lines if line.public)

    def told(self, user):
        """The same, with what only this user hears."""
        game = self.game(user)
        return " ".join(
            filter(None, (line.told_to(game.viewer.seat, game.viewer.is_gm) for line in self.outcome.entry.lines))
        )

    @property
    def pinged(self):
        people = {self.seats.people[seat] for seat in self.outcome.pinged} if self.outcome.board else set()
        return {name for name, person in PEOPLE.items() if person in people}
