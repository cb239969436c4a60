"""Harm as hit points. Where a combatant has none, damage is only added up."""

from typing import Annotated, Any, ClassVar, Generic, Protocol, TypeVar

from rules.model import limits
from rules.model.refusal import Apply, Refusal
from rules.model.text import number
from rules.play.game import Game
from rules.play.harm import Harm, health_bar
from rules.play.part import Facts
from rules.reading.stats import Stat, Stats

Hp = Annotated[
    int | None, Stat("Hit points. At 0 or less, you are out.", example="12", most=limits.HIT_POINTS, title="Hit points")
]


class HasHitPoints(Protocol):
    """A system that has them gives its combatant the last three of these fields, the first of them as a stat."""

    id: int
    name: str
    hp: int | None  # the maximum
    damage: int
    temp: int  # temporary hit points


H = TypeVar("H", bound=HasHitPoints)


class HitPoints(Harm[Any], Generic[H]):
    kinds: ClassVar[tuple[str, ...]] = ("hits",)
    capacity = "hp"

    restores = ("temporary",)
    until_rest: tuple[str, ...] = ("damage", "temp")

    def health(self, who: H) -> float | None:
        return max(0, who.hp - who.damage) / who.hp if who.hp else None

    def is_down(self, who: H) -> bool:
        return who.hp is not None and who.damage >= who.hp

    def hurt(self, game: Game[Any], who: H, amount: int, kind: str) -> None:
        take_hits(who, amount)
        game.story.tell_details(game.by_id[who.id], f"takes {amount} damage{what_is_left(who)}", gist="takes damage")

    def start_hurt(self, who: H, amount: int) -> None:
        take_hits(who, amount)

    def would_fell(self, stats: Stats, amount: int) -> bool:
        return amount == stats.get("hp")

    def check_healing(self, game: Game[Any], who: H, amount: int, kind: str | None) -> Apply:
        healed = min(amount, who.damage)
        if not healed:
            raise Refusal(f"{who.name} has no damage to heal.")

        def heal() -> None:
            who.damage -= healed
            game.story.tell_details(game.by_id[who.id], f"heals {healed}{what_is_left(who)}", gist="is healed")

        return heal

    def check_restoring(self, game: Game[Any], who: H, amount: int, kind: str) -> Apply:
        if amount <= who.temp:
            raise Refusal(f"Temporary hit points don't add up, and {who.name} already has as many.")

        def give() -> None:
            who.temp = amount
            game.story.tell_details(game.by_id[who.id], f"gains {amount} temporary hit points", gist="is bolstered")

        return give

    def facts(self, game: Game[Any], who: H) -> Facts:
        return {"hp": None if who.hp is None else who.hp - who.damage, "temp": who.temp}

    def changed(self, game: Game[Any], who: H, before: H) -> None:
        """A lower maximum caps what she has, and takes nothing more."""
        if who.hp is not None and before.hp is not None and who.hp < before.hp:
            who.damage = who.hp - min(who.hp, before.hp - before.damage)

    def details(self, game: Game[Any], who: H) -> list[str]:
        if who.hp is not None:
            return [f"{health_bar(self.health(who) or 0)} {_out_of(who.hp, who)}"]
        details = [f"{who.damage} damage"] if who.damage else []
        return [*details, f"{who.temp} temporary hp"] if who.temp else details


def take_hits(who: HasHitPoints, amount: int) -> None:
    """Temporary hit points are lost first."""
    absorbed = min(amount, who.temp)
    who.temp -= absorbed
    who.damage += amount - absorbed


def _out_of(maximum: int, who: HasHitPoints) -> str:
    left = f"{number(maximum - who.damage)}/{maximum} hp"
    return f"{left} +{who.temp}" if who.temp else left


def what_is_left(who: HasHitPoints) -> str:
    return "" if who.hp is None else f" ({_out_of(who.hp, who)})"
