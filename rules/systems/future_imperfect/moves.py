"""Taking her action, or waiting for a later quartile."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Self

from rules.model.offers import Offer
from rules.model.refusal import Apply, NotYet, Refusal
from rules.model.text import listed, whole_number
from rules.parts.turn_list import all_turns, stands, turn_list
from rules.play.game import Game
from rules.play.move import Move
from rules.play.picture import Picture
from rules.play.turns import finish_turn, leave_turn, require_up
from rules.systems.future_imperfect.cards import QUARTILES
from rules.systems.future_imperfect.crewmate import Crewmate
from rules.systems.future_imperfect.plans import equipment_in


@dataclass(frozen=True)
class TakeAction(Move[Crewmate]):
    help = "`/act` takes your action. `action:with NAME` shows +3 difficulty for equipment that you didn't declare."
    ends_turn = True

    equipment: str = ""

    @classmethod
    def read(cls, game: Game[Crewmate], who: Crewmate, words: str) -> Self | None:
        equipment = equipment_in(words)
        return cls(equipment) if equipment or not words else None

    @classmethod
    def choices(cls, game: Game[Crewmate], who: Crewmate) -> Iterable[Self]:
        return [cls(), *map(cls, who.declared.equipment)]

    @property
    def words(self) -> str:
        return f"with {self.equipment}" if self.equipment else ""

    def check(self, game: Game[Crewmate], who: Crewmate) -> Apply:
        require_up(game, who)
        is_undeclared = self.equipment and self.equipment.casefold() not in who.declared.equipment

        def act() -> None:
            deed = f"acts {self.words}".strip()
            game.story.tell(who, f"{deed}, undeclared: +3 difficulty" if is_undeclared else deed)
            finish_turn(game, who)

        return act


@dataclass(frozen=True)
class WaitForQuartile(Move[Crewmate]):
    verb = "hold"
    help = (
        "`/hold` moves you to the next quartile that you meet, and `until:N` to quartile N, at any time before you act."
    )
    ends_turn = True

    quartile: int | None = None  # None for the next one that she meets

    @classmethod
    def read(cls, game: Game[Crewmate], who: Crewmate, words: str) -> Self:
        return cls(whole_number(words, "A quartile", 1, QUARTILES) if words else None)

    @classmethod
    def choices(cls, game: Game[Crewmate], who: Crewmate) -> Iterable[Self]:
        return map(cls, range(1, QUARTILES + 1))

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        have_acted = {who.id for who in picture.actors if who.has_attacked}
        could_wait = (turn.at and turn.at < QUARTILES and turn.who_id not in have_acted for turn in picture.lineup)
        return [cls().offer()] if any(could_wait) else []

    @property
    def words(self) -> str:
        return str(self.quartile or "")

    @property
    def label(self) -> str:
        return f"Hold until quartile {self.quartile}" if self.quartile else "Hold"

    def check(self, game: Game[Crewmate], who: Crewmate) -> Apply:
        is_acting = game.fight.phase == "acting"
        untaken = list(islice((turn for turn in all_turns(game) if turn.who_id == who.id), 1))  # she never has two
        if not (untaken if is_acting else who.quartile):
            raise NotYet(f"{who.name} has no action still to take this round. /queue hold waits for the next.")
        if who.has_attacked:
            raise Refusal(f"{who.name} has attacked, so it is too late to hold. Press End turn, or use /act.")
        reachable = _reachable(game, who)
        quartile = self.quartile or next((later for later in reachable if later > who.quartile), None)
        if quartile is None or quartile not in reachable:
            others = listed(map(str, reachable), "or") or "no other: press End turn, or use /act"
            raise Refusal(f"{who.name} is in quartile {who.quartile}, and can move to {others}.")

        def hold() -> None:
            who.quartile = quartile
            leave_turn(who)
            if is_acting:
                order = turn_list(game)
                order.replace(game, who, untaken, order.turns_for(who))
            game.story.tell(who, f"holds until quartile {quartile}")

        return hold


def _reachable(game: Game[Crewmate], who: Crewmate) -> list[int]:
    """A quartile that is over can't be reached. Going by a hidden turn would tell which quartile that is in."""
    seen = (turn for turn in all_turns(game) if stands(game, turn) and game.viewer.sees(game.subject(turn.who_id)))
    earliest = next((turn.at or 0 for turn in seen), 0) if game.running else 0
    return [quartile for quartile in who.quartiles_met if quartile >= earliest and quartile != who.quartile]
