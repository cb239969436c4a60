"""Seeded random play, in any registered system: sensible moves mixed with mistakes, corrections and waiting."""

import random

from rules import command_for
from rules.model.refusal import Refusal
from rules.moves.more import everything
from rules.parts.optional import SurpriseRound
from rules.play.waits import asks, seats_for
from rules.systems import all_systems
from tests.support import commands as c
from tests.support.random_attacks import RandomAttacks
from tests.support.random_books import RandomBooks
from tests.support.random_orders import RandomOrders
from tests.support.table import HOUR, PEOPLE, Table

PLAYERS = ["ann", "bob", "cat"]
NPC_WEAPON = "Zapper"


class RandomPlay:
    def __init__(self, system, seed, manual=None):
        self.random = random.Random(f"{system} {seed}")
        self.system = all_systems()[system]
        options = [option for option in self.system.options if self.random.random() < 0.5]
        self.table = Table(system, ", ".join(options), manual=manual or self.random.random() < 0.5, seed=seed)
        self._serial = 0
        self.attacks = RandomAttacks(self.table, self.random, PLAYERS)
        self.orders = RandomOrders(self.table, self.random, self.attacks)
        stats, macros = self.system.sheet.example, self.attacks.macros
        for player in PLAYERS:
            self.table.join(player, self._new_name("Hero"), stats, macros=macros("Blade"))
        self.table.add("Goon", stats, count=2, group=self.random.choice(["", "Mob"]), macros=macros(NPC_WEAPON))
        self.table.add(self._new_name("Lurker"), stats, hidden=True, macros=macros(NPC_WEAPON))
        if self.system.by_the_book:
            self.books = RandomBooks(self.table, self.random, self.attacks, self._new_name)

    def _new_name(self, kind):
        self._serial += 1
        return f"{kind}{self._serial}x"

    def _stats(self):
        """The example, with some other stats at small values. Some are illegal, as people's are."""
        sheet = self.system.sheet
        given = sheet.read(sheet.example)
        for stat in self.random.sample(list(sheet.stats.values()), 2):
            if not isinstance(given.get(stat.field), str):
                given[stat.field] = self.random.choice([1, 1, 2, 5, 9])
        return sheet.write(given)

    def offers(self, user):
        """Every command that this user's menus offer in one press, or in two."""
        game = self.table.game(user)
        top = everything(game)
        offers = [*top.buttons, *(offer for offers in top.lists.values() for offer in offers)]
        while menus := [offer for offer in offers if offer.how == "menu"]:
            try:
                inner = command_for(chosen := self.random.choice(menus)).menu(game)
            except Refusal:
                assert chosen.command == "more"  # someone else, who turns out to have no move
                break
            nested = [offer for offers in inner.lists.values() for offer in offers]
            offers = [offer for offer in [*offers, *inner.buttons, *nested] if offer.how == "play"]
            offers += [offer for offer in nested if offer.how == "menu"] if self.random.random() < 0.6 else []
        return [command_for(offer) for offer in offers if offer.how == "play" and offer.command not in ("end", "join")]

    def awaited_users(self):
        game = self.table.game()
        people = {self.table.seats.people[seat] for ask in asks(game) for seat in seats_for(game, ask)}
        return [user for user, person in PEOPLE.items() if person in people]

    def next_command(self, may_wait=True):
        """Who sends what, and whether it was offered to them. It may let time pass first."""
        if may_wait and self.random.random() < 0.05:
            self.table.wait(self.random.choice([1, 5, 30]) * HOUR)
        if self.random.random() < 0.06:
            return *self.orders.next_command(), False
        if self.system.by_the_book and self.table.phase == "acting" and self.random.random() < 0.3:
            return *self.books.next_command(), False
        if self.table.phase == "acting" and self.random.random() < 0.4:
            return *self.attacks.next_command(), False
        if self.random.random() < 0.55:
            user = self.random.choice(self.awaited_users() * 4 + ["gm", *PLAYERS])
            if offers := self.offers(user):
                return user, offers[0] if self.random.random() < 0.5 else self.random.choice(offers), True
        return self.random.choice(["gm"] * 5 + PLAYERS), self._any_command(), False

    def _any_command(self):
        pick, chance = self.random.choice, lambda odds: self.random.random() < odds
        game = self.table.game()
        name = pick([subject.name for subject in game.subjects()] + ["Goon", "Mob"])
        small, person = pick([1, 2, 3, 7]), PEOPLE[pick(PLAYERS)]
        mover, kind = pick(["", name]), pick(game.system.harm.kinds)
        has_surprise = game.system.part(SurpriseRound) is not None
        commands = [
            c.Begin(has_surprise and chance(0.3)), c.Begin(), c.Skip(), c.Skip(), c.Undo(),
            c.turn_move(pick(["act", "hold", "interrupt"]), mover), c.turn_move("act", name, note="a note"),
            c.turn_move("declare", target=name), c.turn_move("declare", mover, pick(["", "nothing", "same"])),
            c.RollInitiative(mover, total=pick([None, small, 25])), c.RollDice("3d6", secret=chance(0.2)),
            c.Damage(name, small, kind), c.Heal(name, small * 2, pick(["", kind])),
            c.AddEffect(name, pick(["Prone", "Blind"]), pick([None, small]), pick([None, 1]), chance(0.3)),
            c.RemoveEffect(name, "Prone"),
            c.SetTimer(self._new_name("Bomb"), pick([1, 2, 3]), pick([None, None, 0, 12]), chance(0.3)),
            c.Join(self._new_name("Late"), self._stats(), pick(["", "", name])),
            c.Add(pick(["Goon", self._new_name("Brute")]), self._stats(), 1, pick(["", "", "Mob"]), chance(0.3)),
            c.Edit(name, stats=self._stats()), c.Edit(name, score=pick([0, 3, 11, 30])), c.Edit(name, out=chance(0.4)),
            c.Edit(name, hidden=chance(0.3)), c.Edit(name, player=person), pick([c.Remove(name), c.Back()]),
            c.SetPace(pick(["24h", "off"]), "4h", pick(["3h", "off"]), chance(0.5), None, chance(0.5)),
            c.queue_move(pick(["act", "hold"]), mover, note="queued words"), c.ClearQueue(),
            c.Away(pick(["", "1d"]), pick([None, person])), c.Back(),
        ]  # fmt: skip
        return pick(commands)
