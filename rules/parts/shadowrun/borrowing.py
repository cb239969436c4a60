"""The fourth edition's interrupt actions, which borrow her next turn, and what its Edge can do to turns."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal
from rules.parts.shadowrun.defenses import FULL_DEFENSE, tell_of_no_skill
from rules.parts.shadowrun.fourth import Runner
from rules.parts.shadowrun.open_turns import open_turn_of, open_turns
from rules.parts.shadowrun.scores import is_surprise_round
from rules.parts.shadowrun.spirits import require_task
from rules.play.awaited import DEFENSE
from rules.play.game import Game
from rules.play.move import Move
from rules.play.picture import Picture, seen_lineup
from rules.play.rounds import settle
from rules.play.turns import TIMER, is_up, require_round

_DEEDS = {FULL_DEFENSE: "goes on full defense", "other": "takes an interrupt action"}


@dataclass(frozen=True)
class BorrowTurn(Move[Runner]):
    verb = "interrupt"
    phrase = ", ".join(_DEEDS)

    action: str = "other"

    @abstractmethod
    def pay(self, game: Game[Runner], who: Runner) -> str:
        """Take her next turn, and say what the price was."""

    @classmethod
    def read(cls, game: Game[Runner], who: Runner, words: str) -> Self | None:
        action = words.casefold() or "other"
        return cls(action) if action in _DEEDS else None

    @classmethod
    def choices(cls, game: Game[Runner], who: Runner) -> Iterable[Self]:
        is_defending = who.full_defense and not is_up(game, who)  # and a second one would add nothing
        return [cls(action) for action in _DEEDS if not (action == FULL_DEFENSE and is_defending)]

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        is_of_use = DEFENSE in picture.awaited and picture.target_could(cls())
        return [Offer("Interrupt…", cls.verb, how="menu")] if is_of_use else []

    @property
    def words(self) -> str:
        return self.action

    @property
    def label(self) -> str:
        return "Other interrupt action" if self.action == "other" else super().label

    def check(self, game: Game[Runner], who: Runner) -> Apply:
        require_round(game)

        def interrupt() -> None:
            price = self.pay(game, who)
            if self.action == FULL_DEFENSE:
                who.full_defense, who.defense_outlasts_turn = True, _is_at_start_of_surprise_turn(game, who)
            game.story.tell(who, _DEEDS[self.action], f", which costs {price}")
            if self.action == FULL_DEFENSE and not who.dodge:
                tell_of_no_skill(game, who, "dodge")
            if game.fight.phase == "acting":
                settle(game)  # or the next of several names could jump into the turn that she just gave up

        return interrupt


def _is_at_start_of_surprise_turn(game: Game[Runner], who: Runner) -> bool:
    """In any other round, the turn that she is up for is the one that she pays with. This one she keeps."""
    if not is_surprise_round(game) or not is_up(game, who) or game.system.attack.is_under_attack(game, who):
        return False
    turn = open_turn_of(game, who)
    return turn is None or not turn.begun


def require_turn_to_cut_into(game: Game[Runner], who: Runner) -> None:
    _require_full_round(game)
    require_task(who)
    if not open_turns(game) or open_turns(game)[0].who_id == who.id:
        raise Refusal("Going first cuts into someone else's turn. Wait until another is up.")


def require_room_for_extra_turn(game: Game[Runner], who: Runner) -> None:
    _require_full_round(game)
    if who.extra_turn:
        raise Refusal(f"{who.name} has already bought an extra turn this round. There is another next round.")
    if _has_nobody_a_turn_left(game):
        raise Refusal("No combatant has a turn left, so it is too late for an extra turn this round.")


def check_extra_die(game: Game[Runner], who: Runner, bought: str) -> Apply:
    if who.extra_die:
        raise Refusal(f"{who.name} has already bought {bought} for the next roll, and that is the limit.")

    def buy() -> None:
        who.extra_die = True
        game.story.tell_details(who, f"spends Edge on {bought}: sixes explode on the next initiative roll")

    return buy


def _has_nobody_a_turn_left(game: Game[Runner]) -> bool:
    """Only timers or attacks keep the round open. That is as far as the viewer can tell.

    While something hidden is up, it could be a combatant.
    """
    opened = open_turns(game)
    if opened and (opened[0].kind != TIMER or not game.viewer.sees(game.subject(opened[0].who_id))):
        return False
    if not opened and not (game.fight.phase == "acting" and game.system.attack.is_unfinished(game)):
        return False
    return all(turn.kind == TIMER for turn in seen_lineup(game))


def _require_full_round(game: Game) -> None:
    require_round(game)
    if is_surprise_round(game):
        raise Refusal("Edge can't buy a turn in the surprise round. Wait for round 1.")
