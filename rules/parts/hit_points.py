"""Harm as hit points. Where a combatant has none, damage is only added up."""

from typing import Annotated, ClassVar

from rules.model.refusal import Apply, Refusal
from rules.model.state import C, Combatant
from rules.model.text import number
from rules.play.game import Game
from rules.play.harm import Harm
from rules.reading.stats import Stat

Hp = Annotated[int | None, Stat("Hit points. At 0 or less, out.", example="12")]


class HitPoints(Harm[C]):
    kinds: ClassVar[tuple[str, ...]] = ("hits",)

    def is_down(self, who: C) -> bool:
        return who.hp is not None and who.damage >= who.hp

    def hurt(self, game: Game[C], who: C, amount: int, kind: str) -> None:
        who.damage += amount
        game.story.tell_details(who, f"takes {amount} damage{_what_is_left(who)}", gist="is hit")

    def check_healing(self, game: Game[C], who: C, amount: int, kind: str | None) -> Apply:
        healed = min(amount, who.damage)
        if not healed:
            raise Refusal(f"{who.name} has no damage to heal.")

        def heal() -> None:
            who.damage -= healed
            game.story.tell_details(who, f"heals {healed}{_what_is_left(who)}", gist="is healed")

        return heal

    def changed(self, game: Game[C], who: C, before: C) -> None:
        """A lower maximum caps what she has, and takes nothing more."""
        if who.hp is not None and before.hp is not None and who.hp < before.hp:
            who.damage = who.hp - min(who.hp, before.hp - before.damage)

    def details(self, game: Game[C], who: C) -> list[str]:
        if who.hp is not None:
            return [_out_of(who.hp, who)]
        return [f"{who.damage} damage"] if who.damage else []


def _out_of(maximum: int, who: Combatant) -> str:
    return f"{number(maximum - who.damage)}/{maximum} hp"


def _what_is_left(who: Combatant) -> str:
    return "" if who.hp is None else f" ({_out_of(who.hp, who)})"
