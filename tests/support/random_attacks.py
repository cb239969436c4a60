"""The part of random play that attacks, answers, and disturbs an attack while it is open."""

from rules.model.state import Combatant
from rules.parts.attacks.part import attacks_of
from rules.parts.attacks.records import open_attacks
from rules.play.turns import who_is_up
from tests.support import commands as c
from tests.support.table import PEOPLE

# What follows a macro's name. The damage is small, so that fights last.
POOL_ATTACKS = ["9 2P ap -1", "7 3S melee", "8 1S vs willpower", "auto 4P ap half"]
TOTAL_ATTACKS = ["+5 1d4 slashing", "2d6+3 2", "dc 13 {save} half 2d4 fire", "auto 1"]


class RandomAttacks:
    def __init__(self, table, random, players):
        self.table, self.random, self.players = table, random, players
        self.has_pools = attacks_of(table.game()).hitting.rolls_pools
        self.save = "reflex" if table.game().system.sheet.find("fortitude") else "dex"
        self.attacks = POOL_ATTACKS if self.has_pools else [attack.format(save=self.save) for attack in TOTAL_ATTACKS]
        self.modifiers = ["-2", "+1", "edge"] if self.has_pools else ["-2", "+1d4", "adv", "dis"]

    def macros(self, weapon):
        return f"{weapon} {self.random.choice(self.attacks)}; Notice {'6' if self.has_pools else '+3'}"

    def next_command(self):
        """Who sends what. Most of it comes from someone who could mean it."""
        game = self.table.game()
        kinds = [self._attack] * 4 + [self._aside] * 2
        if open_attacks(game).exchanges or open_attacks(game).waiting:
            kinds += [self._answer] * 4 + [self._disturbance] * 3
        user, commands = self.random.choice(kinds)(game)
        return user, self.random.choice(commands)

    def user_of(self, subject):
        person = self.table.seats.people.get(subject.owner)
        return next((user for user in self.players if PEOPLE[user] == person), "gm")

    def anyone(self, game):
        """A combatant whom everyone can name, if there is one."""
        seen = [who for who in game.fight.combatants if not who.hidden]
        return self.random.choice(seen or game.fight.combatants or [Combatant(0, "Nobody")])

    def _actor(self, game):
        return self.random.choice([who for who in who_is_up(game) if not who.hidden] or [self.anyone(game)])

    def _attack(self, game):
        pick = self.random.choice
        name = pick([who.name for who in game.fight.combatants] or ["Nobody"])
        target = pick([name, name, name, self.anyone(game).name, "players", "npcs"])
        end = pick([True, False])
        dice, damage = pick(self.attacks[:2]).split(" ", 1)
        return self.user_of(self._actor(game)), [
            c.Attack(target=target, end=end),
            c.Attack(target=target, end=end, note="a note"),
            c.Attack(target=target, modifier=pick(self.modifiers), end=end),
            c.Attack(target=target, total=pick([0, 3, 6, 15]), end=end),
            c.Attack(target=target, dice=pick([dice, ""]), damage=damage, end=end),
            c.Attack(pick(["Goon", "players"]), target),
            c.AttackAgain(),
            c.turn_move("hold"),
        ]

    def _answer(self, game):
        pick, exchanges = self.random.choice, open_attacks(game).exchanges
        if not exchanges:
            return self.user_of(self._actor(game)), [c.RollAttack()]
        target = game.by_id[pick(exchanges).target]
        return self.user_of(target), [
            *[c.Defend()] * 3,
            c.Defend(total=pick([0, 1, 4])),
            c.Defend(modifier=pick(self.modifiers)),
            c.Defend(target.name, pick(attacks_of(game).hitting.defenses(game, target))),
            c.turn_move("edge", target.name, pick(["reroll", "reroll soak", "close call"])),
        ]

    def _disturbance(self, game):
        """Something that happens to, or is done by, someone who has a part in an open attack."""
        stored = open_attacks(game)
        ids = [one for exchange in stored.exchanges for one in (exchange.attacker, exchange.target)]
        ids += [one for waiting in stored.waiting for one in (*waiting.attackers, *waiting.aim.targets)]
        involved = [who for who in game.fight.combatants if who.id in ids or who.holding]
        who = self.random.choice(involved or [self.anyone(game)])
        if self.random.random() < 0.6:
            return self.user_of(who), [
                *[c.turn_move("edge", who.name, "reroll")] * 2,
                c.turn_move("edge", who.name, "jump in"),
                c.turn_move("interrupt", who.name),
                c.turn_move("interrupt", who.name, self.random.choice(["pass", "pass all"])),
                c.Away("1d"),
                c.Undo(),
            ]
        return "gm", [
            c.Skip(),
            c.Undo(),
            c.Remove(who.name),
            c.Damage(who.name, 30),
            c.Edit(who.name, hidden=not who.hidden),
            c.Edit(who.name, macros=f"Spare {self.attacks[0]}"),
        ]

    def _aside(self, game):
        pick, actor = self.random.choice, self._actor(game)
        name, other = self.anyone(game).name, self.anyone(game).name
        until = pick(["", "save", f"start of {other}", f"end of {other}"])
        stance = pick(["", "full defense"]) if self.has_pools else ""
        return self.user_of(actor), [
            c.Defend(with_=stance, always=pick([True, True, False])),
            c.RollDice(pick(["notice", "notice-2", f"notice {pick(self.modifiers)}"]), actor.name),
            c.turn_move("edge", actor.name, pick(["reroll", "close call"])),
            c.AddEffect(name, "Hex", until=until, modifier=pick(self.modifiers), by=pick(["", actor.name])),
            c.AddEffect(pick(["players", "npcs"]), "Ward", until=until, by=actor.name),
            c.RemoveEffect(pick([name, actor.name]), pick(["Hex", "Ward"])),
            c.Heal(name, 3, "edge" if self.has_pools else "temporary"),
            c.Damage(name, 1),
        ]
