"""The part of random play for slow fights: orders of every kind, posts that end a turn, and more time."""

from rules.moves.more_time import MoreTime
from rules.moves.post import EndTurnWithPost
from tests.support import commands as c


class RandomOrders:
    def __init__(self, table, random, attacks):
        self.table, self.random, self.attacks = table, random, attacks

    def next_command(self):
        """Who sends what. Most of it comes from the combatant's own player, and the rest from the GM."""
        game, pick, attacks = self.table.game(), self.random.choice, self.attacks
        who, first, second = (attacks.anyone(game) for _ in range(3))
        lasts = {"repeat": pick([True, True, False]), "keep": pick([True, False])}
        targets = pick([first.name, f"{first.name}, {second.name}", "players", "npcs"])
        anyone_at_all = pick(game.fight.combatants or [who]).name  # who may be hidden
        return pick([attacks.user_of(who)] * 3 + ["gm"]), pick(
            [
                c.QueueAttack(who.name, targets, **lasts),
                c.QueueAttack(who.name, targets, note="an order's words [[d6]]", **lasts),
                c.QueueAttack(who.name, targets, modifier=pick(attacks.modifiers), **lasts),
                c.QueueAttack(pick([who.name, "Goon"]), anyone_at_all, **lasts),
                c.QueueForm(who.name, pick(["", first.name]), span="Every turn, until hurt"),
                c.queue_move(pick(["act", "hold"]), who.name, **lasts),
                c.ClearQueue(who.name),
                c.Attack("npcs", first.name),  # a band of all kinds, whose dice may wait for a holder
                EndTurnWithPost("a post's words\n[[d6]]", f"1/2/{self.random.randrange(99)}", pick(["all", "ahead"])),
                MoreTime(is_meant=True),
            ]
        )
