"""A fight in play, whatever its system: who is looking, the story, turns, rounds, and whom it waits for.

The names that nearly every system needs are also exported from here.
"""

from rules.play.game import Game
from rules.play.initiative import Initiative
from rules.play.move import Move
from rules.play.picture import Picture
from rules.play.system import Guide, System
from rules.play.turns import finish_turn, require_up

__all__ = ["Game", "Guide", "Initiative", "Move", "Picture", "System", "finish_turn", "require_up"]
