"""What she does with a turn of her own."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal
from rules.model.text import counted, whole_number
from rules.parts.turn_list import clear_turns, next_turn_of
from rules.play.game import Game
from rules.play.move import RESOLVE, Move
from rules.play.picture import Picture
from rules.play.turns import finish_turn, leave_turn, require_up
from rules.systems.bureau13.agent import Agent
from rules.systems.bureau13.spread import OPENER, OPENER_BONUS, attacks_towards, is_a_shot, spend_lowest

_DEEDS = {
    "attack": "attacks",
    "draw": "draws",
    "draw and shoot": "draws and shoots",
    "switch target": "switches target",
    "pass": "passes",
    "reload": "reloads",
    "clear jam": "clears a jam",
}
_OTHER = "cost"
_PAID_LATER = ("reload", "clear jam")
_DEAREST_OFFERED = 7


@dataclass(frozen=True)
class Spend(Move[Agent]):
    phrase = f"{', '.join(_DEEDS)} or cost N"
    help = (
        "`/act` takes an action, which you pay for in attacks. `attack`, `draw`, `draw and shoot`, `switch target` "
        "and `pass` cost 1. `reload` costs your `reload` stat, `clear jam` twice that, and `cost 3` is anything else "
        "that costs 3. The first attack that you pay is this turn, and each further one is your lowest turn. A plain "
        "`/act` does what you have declared, or else attacks. Once you have declared something that is no shot, such "
        "as a reload, `/attack` is refused until you declare again."
    )
    ends_turn = True
    button_label = RESOLVE  # it is an attack that the table has rolled

    action: str = "attack"
    stated_cost: int = 1

    @classmethod
    def read(cls, game: Game[Agent], who: Agent, words: str) -> Self | None:
        action = words.casefold() or "attack"
        action = next((name for name, deed in _DEEDS.items() if deed == action), action)  # as in "declares: reloads"
        if cost := re.fullmatch(r"cost ?(\S+)", action):
            return cls(_OTHER, whole_number(cost[1], "A cost"))
        return cls(action) if action in _DEEDS else None

    @classmethod
    def choices(cls, game: Game[Agent], who: Agent) -> Iterable[Self]:
        dearest = min(who.all_attacks + who.has_opener, _DEAREST_OFFERED)
        return [*map(cls, _DEEDS), *(cls(_OTHER, cost) for cost in range(2, dearest + 1))]

    @property
    def words(self) -> str:
        return f"cost {self.stated_cost}" if self.action == _OTHER else self.action

    def check(self, game: Game[Agent], who: Agent) -> Apply:
        require_up(game, who)
        cost = {"reload": who.reload, "clear jam": 2 * who.reload}.get(self.action, self.stated_cost)
        left = attacks_towards(game, who, cost) if cost > 1 else 1  # the turn that she is up for pays for one
        unpaid = max(0, cost - left)
        if unpaid and self.action not in _PAID_LATER:
            has = counted(left, "attack")
            raise Refusal(f"That costs {cost}, and {who.name} has {has} left. Choose a cheaper one.")

        def spend() -> None:
            deed = _DEEDS.get(self.action, "acts")
            if is_a_shot(self.action) and next_turn_of(game, who).kind == OPENER:
                deed += f" ({OPENER_BONUS})"
            price = f", for {cost} attacks" if cost > 1 else ""
            game.story.tell(who, deed, f"{price}, {unpaid} of them from next round" if unpaid else price)
            if cost > 1 and who.has_attacked:  # the attack is told in place of that line
                game.story.remark(who, f"That costs {who.name} {cost} attacks.")
            finish_turn(game, who)
            spend_lowest(game, who, cost - unpaid - 1)
            who.has_spent = True
            who.owed += unpaid

        return spend


class GiveUpTheRound(Move[Agent]):
    verb = "hold"
    help = (
        "`/hold`, before you have spent any attack, gives up the round for an extra opening attack before everyone in "
        "the next (+3 to hit with a firearm). Meanwhile you can use only free blocks, and only with `passive offense`."
    )
    ends_turn = True

    def check(self, game: Game[Agent], who: Agent) -> Apply:
        require_up(game, who)
        if who.has_spent:
            raise Refusal(
                f"{who.name} has already spent an attack this round, so can't hold. "
                "To pass, press More, or use /act action:pass."
            )

        def hold() -> None:
            clear_turns(game, who)
            leave_turn(who)
            who.holding = True
            game.story.tell(who, "gives up the round, to open the next")

        return hold

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        return [cls().offer()] if picture.actor_can(cls()) else []
