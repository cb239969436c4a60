"""The free action, and the changes of mode that use it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self, get_args

from rules.model.refusal import Apply, Refusal
from rules.play.game import Game
from rules.play.harm import changing
from rules.play.move import Move
from rules.play.turns import is_up, require_up
from rules.systems.shadowrun4.count import open_turn_of
from rules.systems.shadowrun4.runner import Mode, Runner
from rules.systems.shadowrun4.turns import begin_turn

_MODES: tuple[Mode, ...] = get_args(Mode)
_SIMS = ("cold sim", "hot sim")
_STATS_NEEDED = {"cold sim": ("response", "intuition"), "hot sim": ("response", "intuition"), "astral": ("intuition",)}


class FreeAction(Move[Runner]):
    phrase = "free"
    help = "`/act action:free` uses the free action that each turn brings, at any time before your next."

    @property
    def label(self) -> str:
        return "Free action"

    def check(self, game: Game[Runner], who: Runner) -> Apply:
        _require_free(game, who)

        def take_it() -> None:
            _use_free(game, who)
            game.story.tell(who, "takes a free action")

        return take_it


@dataclass(frozen=True)
class SwitchMode(Move[Runner]):
    phrase = ", ".join(_MODES)
    help = (
        "`/act action:physical`, `cold sim`, `hot sim` or `astral` changes speed: the score moves by the change in "
        "attribute, and 2 per pass. Entering or leaving a sim uses the free action; for `astral` you must be up. "
        "`cold sim` is Response + Intuition with 2 passes, `hot sim` is 1 more with 3, and `astral` is twice Intuition "
        "with 3. A change by `/init edit` moves the score in the same way. Before the fight, switching is free."
    )

    mode: Mode = "physical"

    @classmethod
    def read(cls, game: Game[Runner], who: Runner, words: str) -> Self | None:
        return next((cls(mode) for mode in _MODES if mode == words.casefold()), None)

    @classmethod
    def choices(cls, game: Game[Runner], who: Runner) -> Iterable[Self]:
        return map(cls, _MODES)

    @property
    def words(self) -> str:
        return self.mode

    def check(self, game: Game[Runner], who: Runner) -> Apply:
        mode = self.mode
        if mode == who.mode:
            raise Refusal(f"{who.name} is already {f'in {mode}' if mode in _SIMS else mode}. Choose another mode.")
        for stat in _STATS_NEEDED.get(mode, ()):
            if getattr(who, stat) is None:
                how = f"/init edit name:{who.name} stats:{stat} 4"
                raise Refusal(f"{mode.capitalize()} needs {who.name}'s {stat}. Add it with {how}")
        if game.running and "astral" in (mode, who.mode):
            require_up(game, who)
        uses_free = game.running and (mode in _SIMS or (mode == "physical" and who.mode in _SIMS))
        if uses_free:
            _require_free(game, who)

        def switch() -> None:
            if uses_free:
                _use_free(game, who)
            game.story.tell_details(who, f"switches to {mode}")
            with changing(game, who):
                who.mode = mode

        return switch


def _require_free(game: Game[Runner], who: Runner) -> None:
    """Someone who is up in a block has the free action of a turn that has yet to open."""
    if not who.free and (open_turn_of(game, who) or not is_up(game, who)):
        raise Refusal(f"{who.name} has no free action left. The next comes with their next turn.")


def _use_free(game: Game[Runner], who: Runner) -> None:
    if not who.free:
        begin_turn(game, who)
    who.free = False
