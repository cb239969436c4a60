"""What an edition's defense is made of, and the actions that add to it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from rules.parts.shadowrun.blows import Blow
from rules.parts.shadowrun.pools import Pool
from rules.parts.shadowrun.runners import S
from rules.play.game import Game

FULL_DEFENSE = "full defense"


class Defense(ABC, Generic[S]):
    stances: Sequence[str] = (FULL_DEFENSE,)  # moves of /interrupt, which /defend can make first

    @abstractmethod
    def pool(self, game: Game[S], who: S, blow: Blow) -> Pool:
        pass

    def has_stance(self, game: Game[S], who: S, stance: str) -> bool:
        return who.full_defense

    def stance_helps(self, stance: str, blow: Blow) -> bool:
        return True

    def note(self, game: Game[S], who: S, blow: Blow) -> None:
        """She has rolled it."""
        who.defenses += 1
