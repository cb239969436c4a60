"""The part that resolves attacks, as far as the core has to know it. `rules.parts.attacks` has the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from rules.model.refusal import Apply, NotYet, Refusal
from rules.model.state import Aim, Combatant, Subject
from rules.play.game import Game
from rules.play.part import Part
from rules.play.waits import Ask


class Thrown(NamedTuple):
    """A roll in words, which follow "rolls"."""

    whole: str
    gist: str = ""  # of a macro: its result, without the stats behind it


class Attack(Part[Any], ABC):
    help: tuple[str, ...]  # for the system's page
    example: str  # of a macro
    turn_hint: str  # what someone who is up should press; `{main}` stands for the board's main button
    is_a_whole_turn: bool  # so a plain /act is one without the bot's dice
    rolls_pools: bool  # and so a bare number can only be a pool's size

    @abstractmethod
    def is_armed(self, who: Combatant) -> bool:
        """Whether she has a macro to attack with."""

    @abstractmethod
    def early_defense_hint(self, game: Game, targets: list[Combatant]) -> str:
        """What the targets of a declaration may press, before any attack is made."""

    @abstractmethod
    def check_macro(self, body: str) -> None:
        """Refuse a macro that this system couldn't roll."""

    @abstractmethod
    def check_rolls(self, game: Game, subject: Subject | None, rolls: list[str]) -> Callable[[], list[Thrown]]:
        """Refuse a note's rolls unless each is dice or one of her macros. Returns what lets them fall."""

    @abstractmethod
    def check_order(self, game: Game, who: Combatant, aim: Aim) -> Apply:
        """Refuse a queued attack whose turn has come, or return what makes it, with the bot's dice."""

    @abstractmethod
    def has_room(self, game: Game) -> bool:
        """Whether one more attack could wait for an answer."""

    @abstractmethod
    def asks(self, game: Game) -> list[Ask]:
        """The answers that open attacks wait for."""

    @abstractmethod
    def next_move(self, game: Game) -> Apply | None:
        """Something that the bot can now do about an open attack, with no need to ask."""

    @abstractmethod
    def is_unfinished(self, game: Game) -> bool:
        """Whether the round has to wait for an attack."""

    @abstractmethod
    def is_under_attack(self, game: Game, subject: Subject) -> bool:
        """Whether an attack on her is still open. If she is up meanwhile, her turn starts only once it is over."""

    @abstractmethod
    def why_not_move(self, game: Game, subject: Subject) -> NotYet | None:
        """Whether an open attack keeps her from going on with her turn."""

    @abstractmethod
    def hindrance(self, game: Game, who: Combatant) -> str:
        """What everyone can see keeps her from attacking, in words that follow her name."""

    def why_no_attack(self, game: Game, who: Combatant) -> str:
        """The same, or else that her plan has no attack in the turn that she is up for."""
        if why := self.hindrance(game, who):
            return why
        return "" if game.order.plan_allows_attack(game, who) else "has declared no attack for this turn"

    @abstractmethod
    def why_not_target(self, game: Game, who: Combatant, target: Combatant) -> str:
        """What everyone can see keeps her from aiming at this target now, as a sentence."""

    def require_targets(self, game: Game, who: Combatant, targets: Iterable[Combatant]) -> None:
        for target in targets:
            if why := self.why_not_target(game, who, target):
                raise Refusal(f"{why} Choose another target, or press End turn (/act).")

    @abstractmethod
    def has_fresh_miss(self, game: Game) -> bool:
        """Whether a player has just missed, in the open, with a roll that is still kept."""

    @abstractmethod
    def unseen_attackers(self, game: Game) -> list[str]:
        """The names of those whose open attacks were made from hiding."""

    @abstractmethod
    def warning_at_the_end(self, game: Game) -> str:
        """What would become of anything that is open, if the fight ended now."""

    @abstractmethod
    def stop_waiting(self, game: Game) -> bool:
        """The GM moves on, so everyone who is asked defends plainly. Returns whether anyone was."""

    @abstractmethod
    def check_pass(self, game: Game, who: Combatant) -> Apply | None:
        """If damage waits for this holder to cut in, what lets it land."""

    @abstractmethod
    def jumped_in(self, game: Game, who: Combatant) -> None:
        pass
