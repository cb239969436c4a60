"""The plainest move."""

from typing import Self

from rules.model.refusal import Apply
from rules.model.state import Combatant
from rules.play.game import Game
from rules.play.move import Move
from rules.play.turns import finish_turn, require_up


class Act(Move[Combatant]):
    help = "`/act` ends the turn."
    ends_turn = True

    @classmethod
    def read(cls, game: Game, who: Combatant, words: str) -> Self | None:
        return None if words else cls()

    def check(self, game: Game, who: Combatant) -> Apply:
        require_up(game, who)

        def act() -> None:
            game.story.tell(who, "acts")
            finish_turn(game, who)

        return act
