"""The part that decides whose turn it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

from rules.model.refusal import Apply, Refusal
from rules.model.state import C, Combatant, Phase, Subject, Timer, Turn
from rules.model.text import number
from rules.play.announcing import Declaration, check_announcement
from rules.play.game import Game
from rules.play.harm import changing
from rules.play.part import Part
from rules.play.turns import JUMP_IN, finish_turn, the_block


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

    def is_cutting_in(self, game: Game[C]) -> bool:
        """Whether the turn that is up has interrupted the order."""
        turn = self.current(game)
        return turn is not None and turn.kind == JUMP_IN

    def first_in_line(self, game: Game[C]) -> Iterable[Turn]:
        """The upcoming turns, or only each one's next where that is less work. A block is made from these."""
        return self.upcoming(game)

    def is_in_the_block(self, game: Game[C], subject: Subject) -> bool:
        """While one is up."""
        return subject.owner is not None and subject in the_block(game)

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

    def begin_turn(self, game: Game[C], who: C) -> None:
        """She is up, and has done something with the turn that can't be taken back."""

    def rolled_in_turn(self, game: Game[C], who: C) -> bool:
        """She rolled dice, in the open, after declaring. Returns whether that changes anything."""
        return False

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

    # Timers

    def start_timer(self, game: Game[C], timer: Timer, setter: Combatant | None, at: int | None) -> None:
        if at is not None:
            raise Refusal(f"In {game.system.title} a timer counts rounds, so it has no score. Use ticks, not at.")

    def describe_timer(self, game: Game[C], timer: Timer) -> str:
        last_round = timer.set_in + timer.ticks
        return "goes off in this round" if last_round <= game.fight.round else f"goes off in round {last_round}"

    # The board

    def section(self, turn: Turn) -> str:
        """The heading that a turn is listed under."""
        return ""

    def bench(self, game: Game[C], who: C) -> str:
        """The heading for someone with no turn to come, in a phase other than rolling or acting."""
        return "In the fight"

    def place(self, game: Game[C], turn: Turn) -> str:
        """Completes "Wisp is up"."""
        if turn.at is None:
            return "with a held turn" if turn.who in game.who else "before any turn"
        return f"at {number(turn.at)}"


def first_turns(turns: Iterable[Turn]) -> list[Turn]:
    """Each one's next."""
    firsts: dict[int, Turn] = {}
    for turn in turns:
        if turn.who not in firsts:
            firsts[turn.who] = turn
    return list(firsts.values())
