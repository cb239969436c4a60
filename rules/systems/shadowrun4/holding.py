"""Holding, jumping in, and borrowing the next turn for an interrupt action."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from rules.model.offers import Offer, handle
from rules.model.refusal import Apply, Refusal
from rules.model.state import Timer, Turn
from rules.model.text import number
from rules.parts.attacks.part import attacks_of
from rules.play.game import Game
from rules.play.move import Move
from rules.play.picture import Picture
from rules.play.rounds import settle
from rules.play.turns import JUMP_IN, require_round, require_up
from rules.systems.shadowrun4 import count
from rules.systems.shadowrun4.count import EXTRA, REGULAR, OpenTurn, open_turn_of, open_turns
from rules.systems.shadowrun4.runner import Runner
from rules.systems.shadowrun4.spirits import require_task
from rules.systems.shadowrun4.turns import borrow_turn, cut_in, keep_turn

_INTERRUPT_ACTIONS = {"full defense": "goes on full defense", "other": "takes an interrupt action"}


class Hold(Move[Runner]):
    verb = "hold"
    help = (
        "`/hold` keeps the turn. Once you have used `/attack`, or `/declare` and then `/roll`, it is too late for that."
    )
    ends_turn = True
    made_for_the_absent = True

    def check(self, game: Game[Runner], who: Runner) -> Apply:
        require_up(game, who)
        if turn := open_turn_of(game, who):  # further down a block she has none, and someone else is higher
            _require_worth_holding(game, who, turn)

        def hold() -> None:
            keep_turn(game, who)
            game.story.tell(who, "holds")

        return hold

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        return [cls().offer()] if picture.actor_can(cls()) else []


def _require_worth_holding(game: Game[Runner], who: Runner, turn: OpenTurn) -> None:
    if turn.kind not in (REGULAR, EXTRA):
        raise Refusal("A turn taken out of order can't be held. Use /act to finish it.")
    if turn.rolled:
        raise Refusal(f"{who.name} has already rolled, so it is too late to hold. Use /act.")
    again = next(count.turns_to_come(game, who, without=turn), None)
    if again is None:
        return
    # Only those that players can see count, or being allowed to hold would give a hidden combatant away.
    others = (other for other in (*open_turns(game), *count.next_turns(game)) if other.who != who.id)
    if not any(_comes_before(game, other, again) for other in others if not game.subject(other.who).hidden):
        at = number(again.at or 0)
        raise Refusal(f"{who.name} would still be the highest, at {at}, and lose the hold at once. Use /act.")


def _comes_before(game: Game[Runner], turn: Turn, again: Turn) -> bool:
    """Whether the fight would wait for this turn before her next. Ticks and untasked spirits pass by themselves."""
    subject = game.subject(turn.who)
    if isinstance(subject, Timer):
        ticks = count.ticks_to_come(game, subject)
        return len(ticks) == subject.ticks and count.rank(game, ticks[-1]) > count.rank(game, again)
    return isinstance(turn, OpenTurn) or (not subject.untasked and count.rank(game, turn) > count.rank(game, again))


class JumpIn(Move[Runner]):
    verb = "interrupt"
    phrase = "jump in"
    help = "`/interrupt` jumps in with a held turn. Once the one who is up has rolled, that takes Edge."
    for_holders = True

    @classmethod
    def read(cls, game: Game[Runner], who: Runner, words: str) -> Self | None:
        return cls() if words.casefold() == cls.phrase or (not words and who.holding) else None

    def check(self, game: Game[Runner], who: Runner) -> Apply:
        require_round(game)
        turn_to_jump_into(game, who)
        if dice_have_fallen(game, who):
            raise Refusal(
                f"The dice are already rolled. {who.name} can still jump in with /edge use:jump in, for 1 Edge, "
                "or try /edge use:test, which needs 2 hits.",
                [Offer(f"Edge: {use}", "edge", (handle(who.name), use)) for use in ("jump in", "test")],
            )
        return lambda: jump_in(game, who, "jumps in")

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        return [cls().offer()] if picture.has_holders and "cut in" not in picture.awaited else []


def dice_have_fallen(game: Game[Runner], holder: Runner) -> bool:
    """In the turn that is up, or for an attack whose damage she could still stop."""
    return any(turn.rolled for turn in open_turns(game)[:1]) or bool(attacks_of(game).could_stop(game, holder))


def turn_to_jump_into(game: Game[Runner], who: Runner) -> OpenTurn:
    if not who.holding:
        raise Refusal(
            f"{who.name} holds no turn to jump in with. /interrupt action:full defense borrows the next one.",
            [Offer("Interrupt action…", "interrupt", how="menu")],
        )
    require_task(who)
    if not open_turns(game):
        raise Refusal("Nobody is up, so there is no turn to jump into yet. The hold stays.")
    return open_turns(game)[0]


def jump_in(game: Game[Runner], who: Runner, deed: str) -> None:
    who.holding = False
    cut_in(game, OpenTurn(who.id, kind=JUMP_IN))
    game.story.tell(who, deed)


@dataclass(frozen=True)
class InterruptAction(Move[Runner]):
    verb = "interrupt"
    phrase = ", ".join(_INTERRUPT_ACTIONS)
    help = (
        "`/interrupt action:full defense` or `other` borrows your next turn: 10 off now, "
        "or 10 debt if you have none left."
    )

    action: str = "other"

    @classmethod
    def read(cls, game: Game[Runner], who: Runner, words: str) -> Self | None:
        action = words.casefold() or "other"
        return cls(action) if action in _INTERRUPT_ACTIONS else None

    @classmethod
    def choices(cls, game: Game[Runner], who: Runner) -> Iterable[Self]:
        return map(cls, _INTERRUPT_ACTIONS)

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        return [Offer("Interrupt…", cls.verb, how="menu")] if "defense" in picture.awaited else []

    @property
    def words(self) -> str:
        return self.action

    @property
    def label(self) -> str:
        return "Other interrupt action" if self.action == "other" else super().label

    def check(self, game: Game[Runner], who: Runner) -> Apply:
        require_round(game)

        def interrupt() -> None:
            price = borrow_turn(game, who)
            who.full_defense = who.full_defense or self.action == "full defense"
            game.story.tell(who, _INTERRUPT_ACTIONS[self.action], f", for {price}")
            if game.fight.phase == "acting":
                settle(game)  # or the next of several names could jump into the turn that she just gave up

        return interrupt
