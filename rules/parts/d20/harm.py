"""Hit points that stop at 0, and damage of several kinds."""

from rules.model.refusal import Apply, Refusal
from rules.parts.d20.creature import Creature
from rules.parts.d20.rule import Blow, rules_of
from rules.parts.hit_points import HitPoints, take_hits, what_is_left
from rules.play.game import Game


class HitPointsToZero(HitPoints[Creature]):
    def __init__(self, kinds: tuple[str, ...]) -> None:
        self.damage_types = kinds

    def is_down(self, who: Creature) -> bool:
        return who.is_at_zero and (who.dead or who.owner is None)

    def is_beyond_healing(self, who: Creature) -> bool:
        return who.dead and who.out

    def hurt(self, game: Game[Creature], who: Creature, amount: int, kind: str) -> None:
        self._strike(game, who, amount, kind, is_critical=False)

    def hurt_critically(self, game: Game[Creature], who: Creature, amount: int, kind: str) -> None:
        self._strike(game, who, amount, kind, is_critical=True)

    def _strike(self, game: Game[Creature], who: Creature, dealt: int, kind: str, is_critical: bool) -> None:
        amount, was_at_zero = who.after_resistances(dealt, kind), who.is_at_zero
        take_hits(who, amount)
        left_over = _stop_at_zero(who)
        damage = f"{amount} {kind} damage" if kind in self.damage_types else f"{amount} damage"
        changed = f" in place of {dealt}" if amount != dealt else ""
        game.story.tell_details(who, f"takes {damage}{changed}{what_is_left(who)}", gist="is hit")
        if amount and not who.dead:
            for rule in rules_of(game):
                rule.damaged(game, who, Blow(amount, left_over, is_critical, was_at_zero))

    def check_healing(self, game: Game[Creature], who: Creature, amount: int, kind: str | None) -> Apply:
        if self.is_beyond_healing(who):
            raise Refusal(f"{who.name} is dead. To bring them back, the GM first uses /init edit out:False.")
        return super().check_healing(game, who, amount, kind)

    def changed(self, game: Game[Creature], who: Creature, before: Creature) -> None:
        super().changed(game, who, before)
        _stop_at_zero(who)


def _stop_at_zero(who: Creature) -> int:
    """Returns the damage that went beyond."""
    beyond = 0 if who.hp is None else max(0, who.damage - who.hp)
    who.damage -= beyond
    return beyond
