"""Hit points that stop at 0, and damage of several kinds."""

from rules.model.refusal import Apply, Refusal
from rules.model.text import listed
from rules.parts.d20.creature import Creature
from rules.parts.d20.rule import Blow, rules_of
from rules.parts.hit_points import HitPoints, take_hits, what_is_left
from rules.play.game import Game
from rules.play.harm import Strike


class HitPointsToZero(HitPoints[Creature]):
    kinds = ("hit points",)

    def __init__(self, kinds: tuple[str, ...]) -> None:
        self.damage_types = kinds

    def is_down(self, who: Creature) -> bool:
        return who.is_at_zero and (who.dead or who.owner is None)

    def is_beyond_healing(self, who: Creature) -> bool:
        return who.dead and who.out

    def going_out(self, who: Creature) -> str:
        return "dies" if who.dead else super().going_out(who)

    def hurt(self, game: Game[Creature], who: Creature, amount: int, kind: str) -> None:
        self.strike(game, who, Strike({kind: amount}))

    def strike(self, game: Game[Creature], who: Creature, blow: Strike) -> None:
        """Damage with no kind is taken as it is, as whoever gave it may have done the sums."""
        taken = {
            kind: who.after_resistances(amount, kind) if kind in self.damage_types else amount
            for kind, amount in blow.amounts.items()
        }
        amount, was_at_zero = sum(taken.values()), who.is_at_zero
        take_hits(who, amount)
        left_over = _stop_at_zero(who)
        damage = listed(f"{part} {kind}" if kind in self.damage_types else str(part) for kind, part in taken.items())
        damage += f" damage{self._what_changed_it(who, blow, amount)}"
        game.story.tell_details(
            who, f"takes {damage}{what_is_left(who)}", gist="takes damage" if amount else "takes no damage"
        )
        if amount and not who.dead:
            for rule in rules_of(game):
                rule.damaged(game, who, Blow(amount, left_over, blow.is_critical, was_at_zero, blow.during))

    def _what_changed_it(self, who: Creature, blow: Strike, taken: int) -> str:
        kinds = [kind for kind in blow.amounts if kind in self.damage_types]
        added = sum(who.added_by_weakness(blow.amounts[kind], kind) for kind in kinds)
        resisted = sum(blow.amounts.values()) + added - taken
        if added and resisted:
            return f", adding {added} for a weakness and resisting {resisted}"
        if added:
            return f", {added} of it from a weakness"
        return f", resisting {resisted}" if resisted else ""

    def check_healing(self, game: Game[Creature], who: Creature, amount: int, kind: str | None) -> Apply:
        if self.is_beyond_healing(who):
            raise Refusal(
                f"{who.name} is dead. To bring them back, the GM first presses Back in, under More, or uses "
                f"/init edit name:{who.name} out:False."
            )
        return super().check_healing(game, who, amount, kind)

    def changed(self, game: Game[Creature], who: Creature, before: Creature) -> None:
        super().changed(game, who, before)
        _stop_at_zero(who)


def _stop_at_zero(who: Creature) -> int:
    """Returns the damage that went beyond."""
    beyond = 0 if who.hp is None else max(0, who.damage - who.hp)
    who.damage -= beyond
    return beyond
