"""What an edition's defense is made of, and the actions that add to it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from rules.model.state import Combatant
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

    @abstractmethod
    def skill_lacking(self, who: S, stance: str) -> str:
        """The skill that this stance would add, if she has none of it."""

    def adds_dice(self, who: S, stance: str) -> bool:
        return not self.skill_lacking(who, stance)

    def note(self, game: Game[S], who: S, blow: Blow) -> None:
        """She has rolled it."""
        who.defenses += 1


def tell_of_no_skill(game: Game, who: Combatant, skill: str) -> None:
    how = f"/init edit name:{who.name} stats:{skill} 3"
    game.story.confide(who, f"{who.name} has no {skill}, so that adds no dice. {how} gives it.")
