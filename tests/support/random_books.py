"""The part of random play that only the games by the book have: reactions, dying, conditions, modes and spirits."""

from rules.parts.attacks.part import attacks_of
from tests.support import commands as c

# Beyond each system's example, so that saves can be rolled, modes entered and Edge paid.
_RUNNER = "willpower 3 response 5 edge 7"
_MORE_STATS = {
    "dnd5e": "dex save 2 con save 1 legendary 2 resist fire",
    "pathfinder2": "reflex 5 resist fire 3 weak piercing 2",
    "shadowrun4-book": _RUNNER,
    "shadowrun5": _RUNNER,
    "shadowrun6": f"{_RUNNER} logic 3",
}
_POOL_DAMAGE = ["3P acc 2 ar 12", "4S melee ar 1", "2P vs willpower"]
_TOTAL_DAMAGE = ["3d8 fire", "2d6 piercing ranged agile", "1d8 slashing + 2d6 fire"]


class RandomBooks:
    def __init__(self, table, random, attacks, new_name):
        self.table, self.random, self.attacks, self.new_name = table, random, attacks, new_name
        self.system = table.game().system
        self.labels = [label for part in self.system.parts for label in part.labels]
        self.healing = ["", *(kind for part in self.system.parts for kind in part.restores)]
        table.play("gm", c.Edit("Hero1x, Hero2x, Goon", _MORE_STATS[self.system.id]))
        if not attacks.has_pools:
            table.play("gm", c.Edit("Hero2x, Goon 2", "reacts"))

    def next_command(self):
        """Who sends what. It comes from the combatant's own player, in her turn or out of it."""
        game, pick = self.table.game(), self.random.choice
        who, target = self.attacks.anyone(game), self.attacks.anyone(game).name
        verb = pick([verb for verb in ("act", "hold", "interrupt", "edge") if game.system.moves_of(verb)])
        words = pick([move.words for move in game.system.choices(game, who, verb)] or [""])
        hers = [
            *[c.turn_move(verb, who.name, words)] * 2,
            c.Defend(who.name, pick(["", *attacks_of(game).hitting.defenses(game, who)])),
            c.Heal(who.name, 9, pick(self.healing)),
        ]
        more = self._in_shadowrun if self.attacks.has_pools else self._in_a_d20_game
        return pick([(self.attacks.user_of(who), pick(hers)), *more(who, target)])

    def _in_shadowrun(self, who, target):
        attack = c.Attack(target=target, dice="9", damage=self.random.choice(_POOL_DAMAGE))
        spirit = c.Add(self.new_name("Spirit"), "rea 9 int 9", master=who.name)
        return [("gm", self.random.choice([attack, attack, spirit, c.Heal(who.name, 7, "edge")]))]

    def _in_a_d20_game(self, who, target):
        pick, user = self.random.choice, self.attacks.user_of(who)
        dice = pick(["+8", "", f"dc 14 {self.attacks.save} half"])
        attack = c.Attack(who.name, target, dice=dice, damage=pick(_TOTAL_DAMAGE), end=pick([True, False]))
        effect = c.AddEffect(target, pick(self.labels), pick([None, 1]), by=pick(["", who.name]))
        return [
            (user, pick([attack, attack, c.Defend(who.name, modifier="+5")])),
            ("gm", pick([c.Damage(target, 15, pick(["", "fire"])), effect])),
        ]
