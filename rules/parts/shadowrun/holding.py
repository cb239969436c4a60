"""Holding a turn of a `LiveOrder` until her next one comes up, and jumping in with it."""

from itertools import chain
from typing import Self

from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal
from rules.model.state import Subject, Timer, Turn
from rules.model.text import number
from rules.parts.shadowrun.live_order import live_order
from rules.parts.shadowrun.open_turns import EXTRA, REGULAR, OpenTurn, cut_in, open_turn_of, open_turns
from rules.parts.shadowrun.questions import CUT_IN
from rules.parts.shadowrun.runners import Shadowrunner
from rules.parts.shadowrun.spirits import require_task
from rules.play.awaited import REACTION
from rules.play.game import Game
from rules.play.move import Move
from rules.play.picture import Picture
from rules.play.turns import JUMP_IN, require_round, require_up

INSTEAD = {"hold": "In Shadowrun a hold has no number. Use a plain /hold, and /interrupt when the moment comes."}
RULING = (
    "A hold outlives the round. You can't hold if your next turn would come at once; hidden combatants don't count "
    "for this. A holder can jump in after an attack's dice, but that doesn't stop its damage."
)


class Hold(Move[Shadowrunner]):
    verb = "hold"
    help = (
        "`/hold` keeps your turn for later. It is too late to hold once you have attacked, or have declared an "
        "action and rolled for it."
    )
    ends_turn = True
    made_for_the_absent = True

    def check(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        require_up(game, who)
        if turn := open_turn_of(game, who):  # further down a block she has none, and someone else is higher
            _require_worth_holding(game, who, turn)

        def hold() -> None:
            live_order(game).keep_turn(game, who)
            game.story.tell(who, "holds")

        return hold

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        return [cls().offer()] if picture.actor_can(cls()) else []


def _require_worth_holding(game: Game[Shadowrunner], who: Shadowrunner, turn: OpenTurn) -> None:
    if turn.kind not in (REGULAR, EXTRA):
        raise Refusal("A turn taken out of order can't be held. To finish it, press End turn, or use /act.")
    if turn.rolled or who.has_attacked:
        raise Refusal(f"{who.name} has already rolled, so it is too late to hold. Press End turn, or use /act.")
    order = live_order(game)
    again = next(order.turns_to_come(game, who, without=turn), None)
    if again is None:
        return
    # Only those that players can see count, or being allowed to hold would give a hidden combatant away.
    last_first = reversed(game.fight.combatants)  # as those at the start of a group may just have held
    others = chain((other for other in last_first if not (other.out or other.hidden)), game.fight.timers)
    if not any(_comes_before(game, other, again) for other in others if other is not who and not other.hidden):
        at = number(again.at or 0)
        raise Refusal(
            f"{who.name} would still be the highest, at {at}, and lose the hold at once. Press End turn, or use /act."
        )


def _comes_before(game: Game[Shadowrunner], subject: Subject, again: Turn) -> bool:
    """Whether the fight would wait for this one before her next turn. Ticks and untasked spirits pass by themselves."""
    order = live_order(game)
    if isinstance(subject, Timer):
        ticks = order.ticks_to_come(game, subject)
        return len(ticks) == subject.ticks and order.rank(game, ticks[-1]) > order.rank(game, again)
    if open_turn_of(game, subject):
        return True
    who = game.by_id[subject.id]
    turn = None if who.untasked else order.next_turn_of(game, who)
    return turn is not None and order.rank(game, turn) > order.rank(game, again)


class JumpIn(Move[Shadowrunner]):
    verb = "interrupt"
    phrase = "jump in"
    help = "`/interrupt` jumps in with a held turn, which lasts until your next turn comes up."
    for_holders = True

    @classmethod
    def read(cls, game: Game[Shadowrunner], who: Shadowrunner, words: str) -> Self | None:
        return cls() if words.casefold() == cls.phrase or (not words and who.holding) else None

    def check(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        require_round(game)
        turn_to_jump_into(game, who)
        return lambda: jump_in(game, who, "jumps in")

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        is_too_late = CUT_IN in picture.awaited and REACTION not in picture.awaited  # only Edge would stop the damage
        return [cls().offer()] if picture.has_holders and not is_too_late else []


def turn_to_jump_into(game: Game[Shadowrunner], who: Shadowrunner) -> OpenTurn:
    if not who.holding:
        raise Refusal(
            f"{who.name} holds no turn to jump in with. An interrupt action, such as full defense, needs none.",
            [Offer("Interrupt action…", "interrupt", how="menu")],
        )
    require_task(who)
    if not open_turns(game):
        raise Refusal("Nobody is up, so there is no turn to jump into yet. The hold stays.")
    return open_turns(game)[0]


def jump_in(game: Game[Shadowrunner], who: Shadowrunner, deed: str) -> None:
    who.holding = False
    game.story.tell(who, deed)
    cut_in(game, OpenTurn(who.id, kind=JUMP_IN))
