"""Modes, each with a speed of its own, and the free action."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self, get_args

from rules.model.refusal import Apply, Refusal
from rules.parts.shadowrun.open_turns import open_turn_of
from rules.parts.shadowrun.runners import Mode, Shadowrunner
from rules.parts.shifting import begin_turn
from rules.play.game import Game
from rules.play.harm import changing
from rules.play.move import Move
from rules.play.part import Part
from rules.play.turns import is_up

SIMS = ("cold sim", "hot sim")
_MODES: tuple[Mode, ...] = get_args(Mode)


class Modes(Part[Shadowrunner]):
    def carry_over(self, game: Game[Shadowrunner], ended: Game[Shadowrunner]) -> None:
        for who in game.fight.combatants:
            who.mode = ended.by_id[who.id].mode

    def details(self, game: Game[Shadowrunner], who: Shadowrunner) -> list[str]:
        return [] if who.mode == "physical" else [who.mode]


@dataclass(frozen=True)
class SwitchMode(Move[Shadowrunner]):
    phrase = ", ".join(_MODES)

    mode: Mode = "physical"

    @classmethod
    def read(cls, game: Game[Shadowrunner], who: Shadowrunner, words: str) -> Self | None:
        return next((cls(mode) for mode in _MODES if mode == words.casefold()), None)

    @classmethod
    def choices(cls, game: Game[Shadowrunner], who: Shadowrunner) -> Iterable[Self]:
        return map(cls, _MODES)

    @property
    def words(self) -> str:
        return self.mode

    def check(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        mode = self.mode
        if mode == who.mode:
            raise Refusal(f"{who.name} is already {f'in {mode}' if mode in SIMS else mode}. Choose another mode.")
        needed = () if mode == "physical" else who.speeds[mode].stats
        for field in needed:
            if getattr(who, field) is None:
                stat = game.system.sheet.stats[field].name
                how = f"/init edit name:{who.name} stats:{stat} 4"
                raise Refusal(f"{mode.capitalize()} needs {who.name}'s {stat}. Add it with {how}")

        def switch() -> None:
            game.story.tell_details(who, f"switches to {mode}")
            with changing(game, who):
                who.mode = mode

        return switch


class FreeAction(Move[Shadowrunner]):
    phrase = "free"
    help = "`/act action:free` uses the free action that each turn brings, at any time before your next."

    @property
    def label(self) -> str:
        return "Free action"

    def check(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        require_free_action(game, who)

        def take_it() -> None:
            use_free_action(game, who)
            game.story.tell(who, "takes a free action")

        return take_it


def require_free_action(game: Game, who: Shadowrunner) -> None:
    """Someone who is up in a block has the free action of a turn that has yet to open."""
    if not who.free and (open_turn_of(game, who) or not is_up(game, who)):
        raise Refusal(f"{who.name} has no free action left. The next comes with their next turn.")


def use_free_action(game: Game, who: Shadowrunner) -> None:
    if not who.free:
        begin_turn(game, who)
    who.free = False
