"""Committing to a turn, in an order that follows the scores. In a list that is made once a round, it means nothing."""

from abc import ABC, abstractmethod
from typing import Any

from rules.model.state import Combatant
from rules.play.game import Game
from rules.play.turns import JUMP_IN, current_turn


class ShiftingOrder(ABC):
    """An order in which a change of scores can take a turn from whoever is up, until she has begun it."""

    @abstractmethod
    def begin_turn(self, game: Game[Any], who: Any) -> None:
        pass

    @abstractmethod
    def rolled_in_turn(self, game: Game[Any], who: Any) -> bool:
        pass

    @abstractmethod
    def is_cutting_in(self, game: Game[Any]) -> bool:
        pass


def begin_turn(game: Game, who: Combatant) -> None:
    """She is up, and has done something with the turn that can't be taken back."""
    if order := game.system.part(ShiftingOrder):
        order.begin_turn(game, who)


def rolled_in_turn(game: Game, who: Combatant) -> bool:
    """She rolled dice, in the open, after declaring. Returns whether that changes anything."""
    order = game.system.part(ShiftingOrder)
    return order is not None and order.rolled_in_turn(game, who)


def is_cutting_in(game: Game) -> bool:
    """Whether the turn that is up has interrupted the order."""
    if order := game.system.part(ShiftingOrder):
        return order.is_cutting_in(game)
    turn = current_turn(game)
    return turn is not None and turn.kind == JUMP_IN
