"""The part that decides whose turn it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

from rules.model.refusal import Apply
from rules.model.state import C, Phase, Subject, Timer, Turn
from rules.model.text import number
from rules.play.announcing import Declaration, check_announcement
from rules.play.game import Game
from rules.play.harm import changing
from rules.play.part import Part
from rules.play.turns import finish_turn

Rank = tuple[float, ...]  # of a turn; the highest goes first


class Order(Part[C], ABC):
    phases: tuple[Phase, ...] = ("rolling", "acting")

    def during(self, phase: Phase) -> "Order[Any]":
        """The order that serves in a phase."""
        return self

    # Who comes when

    @abstractmethod
    def settle(self, game: Game[C]) -> None:
        """After any change, work out who is up, and play whatever happens by itself."""

    @abstractmethod
    def current(self, game: Game[C]) -> Turn | None:
        """The turn that is up."""

    @abstractmethod
    def upcoming(self, game: Game[C]) -> Iterable[Turn]:
        """Every turn still to come in this phase if nothing changes, the current one first."""

    def block(self, game: Game[C]) -> Iterable[Subject]:
        """The players who are up together, each once. This is asked only while a turn in a block is up."""
        return ()

    def lineup(self, game: Game[C], rows: int | None = None) -> list[Turn]:
        """The turns that get a row on the board: usually, each combatant's next.

        For a board that shows only so many `rows`, the rest need not be in order, except for the players'.
        """
        return first_turns(self.upcoming(game))

    def later(self, game: Game[C], rows: list[Turn]) -> dict[int, list[float]]:
        """By combatant, the numbers of the turns that follow those with these rows, and get no row of their own."""
        return {}

    def place_in_count(self, turn: Turn) -> tuple[float, ...]:
        """Where in a round a turn comes, whoever's it is. The highest comes first."""
        return (turn.at or 0,)

    def first_turn_of(self, who: C) -> Turn:
        """As it was in this round, or would be."""
        return Turn(who.id, who.roll.total if who.roll else who.score)

    # Turns going by

    def rolled_initiative(self, game: Game[C], who: C) -> None:
        """She has just got her score, perhaps in the middle of a round."""

    def plan_allows_attack(self, game: Game[C], who: C) -> bool:
        """Where there are plans, whether hers has an attack in the turn that she is up for."""
        return True

    def attacks_planned(self, game: Game[C], who: C) -> int:
        """How many she may mean to make in the turn that she is up for, by what she has declared."""
        return 1

    @abstractmethod
    def end_turn(self, game: Game[C], who: C) -> None:
        """Use up the turn that she is up for."""

    def pass_turn(self, game: Game[C], who: C) -> None:
        """Move on without her."""
        game.story.tell(who, "passes")
        finish_turn(game, who)

    @abstractmethod
    def rescore(self, game: Game[C], who: C, score: int) -> None:
        """The GM corrects her score. The caller is `changing` her."""

    def rescore_all(self, game: Game[C], members: Sequence[C], score: int) -> None:
        for who in members:
            with changing(game, who):
                self.rescore(game, who, score)

    def check_declaration(self, game: Game[C], who: C, declaration: Declaration) -> Apply:
        return check_announcement(game, who, declaration)

    def declarations(self, game: Game[C], who: C, typed: str) -> Iterable[str]:
        """Words to try with /declare. Only the legal ones are offered."""
        return ["", *(move.words for move in game.system.choices(game, who, "act") if move.ends_turn)]

    # Effects

    def counts_for_effects(self, game: Game[C], subject: Subject) -> bool:
        """Whether what she is up for is a turn of hers, as far as effects go."""
        return True

    def present_place(self, game: Game[C]) -> list[float]:
        """Where an effect that is given now ends, some rounds on. With no place, it ends with a round."""
        return []

    # The board

    @abstractmethod
    def describe_timer(self, game: Game[C], timer: Timer) -> str:
        """When it will go off, in words that follow its name."""

    def section(self, turn: Turn) -> str:
        """The heading that a turn is listed under."""
        return ""

    def bench(self, game: Game[C], who: C) -> str:
        """The heading for someone with no turn to come, in a phase other than rolling or acting."""
        return "In the fight"

    def place(self, game: Game[C], turn: Turn) -> str:
        """Completes "Wisp is up"."""
        if turn.at is None:
            return "with a held turn" if turn.who_id in game.by_id else "before any turn"
        return f"at {number(turn.at)}"


def first_turns(turns: Iterable[Turn]) -> list[Turn]:
    """Each one's next."""
    firsts: dict[int, Turn] = {}
    for turn in turns:
        if turn.who_id not in firsts:
            firsts[turn.who_id] = turn
    return list(firsts.values())
