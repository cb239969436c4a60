"""Blocking, dodging and defending, out of turn."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal
from rules.model.text import counted
from rules.parts.attacks.verdicts import VERDICT
from rules.play.awaited import DEFENSE
from rules.play.game import Game
from rules.play.move import Move
from rules.play.picture import Picture
from rules.play.turns import require_round
from rules.systems.bureau13.agent import Agent
from rules.systems.bureau13.spread import attacks_towards, spend_lowest

_DEEDS = {"block": "blocks", "dodge": "dodges, and may be out of reach", "defend": "defends"}
_COSTS = {"block": 1, "dodge": 2, "defend": 1}  # a free block takes 1 off a block or a dodge
_PRICES = {"block": "a block, or 1 attack", "dodge": "a block and 1 attack", "defend": "1 attack"}


@dataclass(frozen=True)
class Defend(Move[Agent]):
    verb = "interrupt"
    phrase = "block, dodge or defend"
    help = (
        "`/interrupt` defends at any time, and you pay for it with your lowest turns. `block` is free once for each "
        "attack you have, then costs 1. `defend` costs 1. `dodge` costs 1 and a free block, and may take you out of "
        "reach."
    )

    defense: str = "block"

    @classmethod
    def read(cls, game: Game[Agent], who: Agent, words: str) -> Self | None:
        defense = words.casefold() or "block"
        return cls(defense) if defense in _DEEDS else None

    @classmethod
    def choices(cls, game: Game[Agent], who: Agent) -> Iterable[Self]:
        return map(cls, _DEEDS)

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        if _is_anyone_aimed_at(picture) and VERDICT not in picture.awaited:  # Hit and Miss need the room
            return [cls(defense).offer(label=defense.capitalize()) for defense in _DEEDS]
        return [Offer("Defense…", cls.verb, how="menu")]

    @property
    def words(self) -> str:
        return self.defense

    @property
    def label(self) -> str:
        return f"{self.defense.capitalize()} ({_PRICES[self.defense]})"

    @property
    def is_defense(self) -> bool:
        return True

    def check(self, game: Game[Agent], who: Agent) -> Apply:
        require_round(game)
        if who.blocks_left_over is not None and not game.fight.round_begun:
            return self._check_in_last_round(game, who, who.blocks_left_over)
        uses_block = self.defense != "defend" and who.blocks > 0
        cost = _COSTS[self.defense] - uses_block
        if who.holding and not who.passive_offense:
            raise Refusal(f"{who.name} is holding, and can defend only with passive offense.")
        if who.holding and cost:
            why = "so can use only free blocks" if who.blocks else "and has no free block left"
            raise Refusal(f"{who.name} is holding, {why}.")
        if cost and cost > (left := attacks_towards(game, who, cost)):
            free = " A block is still free." if who.blocks else ""
            raise Refusal(f"That costs {counted(cost, 'attack')}, and {who.name} has {left} left.{free}")

        def defend() -> None:
            who.blocked += uses_block
            spend_lowest(game, who, cost)
            game.story.tell(who, _DEEDS[self.defense], f". That costs {counted(cost, 'attack')}" if cost else "")

        return defend

    def _check_in_last_round(self, game: Game[Agent], who: Agent, blocks: int) -> Apply:
        """It answers the last round's last attack. A round ends with no turns left, so only a free block can pay."""
        if who.opens and not who.passive_offense:
            blocks = 0
        if self.defense != "block" or not blocks:
            raise Refusal(
                f"Until this round's first move, a defense is paid from the last round, of which {who.name} has "
                f"{'only free blocks' if blocks else 'nothing'} left. If the attack is this round's, "
                "its attacker has to declare or act first."
            )

        def block() -> None:
            who.blocks_left_over = blocks - 1
            game.story.tell(who, "blocks, with a block from the last round")

        return block


def early_defense(game: Game[Agent], who: Agent) -> str:
    return "block, dodge or defend now, or else press Pass"


def _is_anyone_aimed_at(picture: Picture) -> bool:
    intents = (actor.intent for actor in picture.actors if actor.intent and not actor.intent.closed)
    return DEFENSE in picture.awaited or any(any(map(picture.shows_standing, intent.targets)) for intent in intents)
