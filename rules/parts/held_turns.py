"""Holding in a list of turns: moving a turn down the count, or keeping it to jump in with."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import ceil
from typing import Self

from rules.model import limits
from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal, ensure
from rules.model.state import Combatant, Record, Subject, Turn
from rules.model.text import number, whole_number
from rules.parts.turn_list import AFTER_THE_COUNT, DELAYED, LAST_CALL, all_turns, next_turn_of, stands
from rules.play.game import Game
from rules.play.initiative import precedence
from rules.play.move import Move
from rules.play.part import Part
from rules.play.picture import Picture, seen_lineup
from rules.play.turns import JUMP_IN, leave_turn, lose_hold, require_up

RULING = "When no other turn is left, held turns come up, lowest number first, and can't be held again."
_NUMBERS_OFFERED = 9


class Holds(Record, tag="holds"):
    turns: list[Turn] = []


class HeldTurns(Part[Combatant]):
    record = Holds

    def can_jump_in(self, game: Game, who: Combatant) -> bool:
        return True

    def before_settling(self, game: Game) -> None:
        """Give the last call, once no other turn is left. A hold that the bot made lapses without one."""
        holds = game.stored(Holds)
        if not holds.turns or any(stands(game, turn) for turn in all_turns(game)):
            return
        for who in game.fight.combatants:
            if who.holding and who.held_by_bot:
                self.withdraw(game, who, for_good=False)
                lose_hold(game, who, "as the round ends")
        if turn := max(holds.turns, key=lambda turn: _last_call_rank(game, turn), default=None):
            _release(game, turn)
            all_turns(game).append(Turn(turn.who_id, turn.at, LAST_CALL, stage=AFTER_THE_COUNT))

    def changed(self, game: Game, who: Combatant, before: Combatant) -> None:
        for turn in _held_by(game, who):
            if turn.at == before.score:
                turn.at = who.score

    def withdraw(self, game: Game, subject: Subject, for_good: bool) -> None:
        holds = game.stored(Holds)
        holds.turns = [turn for turn in holds.turns if turn.who_id != subject.id]

    def notes(self, game: Game, who: Combatant, turn: Turn | None) -> list[str]:
        if turn and turn.kind == LAST_CALL:
            return ["last call for a held turn"]
        return ["holding"] if who.holding and turn else []  # with no turn, her row is under that heading

    def audit(self, game: Game) -> None:
        holders = {who.id for who in game.fight.combatants if who.holding and not who.out}
        ensure({turn.who_id for turn in game.stored(Holds).turns} == holders)
        ensure(not holders or "acting" in (game.fight.phase, game.fight.ended_in))


class Hold(Move[Combatant]):
    verb = "hold"
    help = "`/hold` keeps your turn for later, unless you have attacked in it."
    ends_turn = True
    made_for_the_absent = True

    def check(self, game: Game, who: Combatant) -> Apply:
        turn = _turn_to_hold(game, who)

        def hold() -> None:
            leave_turn(who)
            all_turns(game).remove(turn)
            game.stored(Holds).turns.append(turn)
            who.holding = True
            game.story.tell(who, "holds")

        return hold

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        return [cls().offer()] if picture.actor_can(cls()) else []


@dataclass(frozen=True)
class HoldUntil(Move[Combatant]):
    verb = "hold"
    phrase = "until:N"
    help = (
        "`/hold until:9` moves this turn down to 9, ahead of anyone else at that number. **More…** lists the numbers "
        "that put you just after each of the others."
    )
    ends_turn = True

    until: int = 0
    after: str = field(default="", compare=False)  # for a list: whom she would then follow

    @classmethod
    def read(cls, game: Game, who: Combatant, words: str) -> Self | None:
        return cls(whole_number(words, "The number to hold until", -limits.NUMBER)) if words else None

    @classmethod
    def choices(cls, game: Game, who: Combatant) -> Iterable[Self]:
        """Just below each of those who follow her, as at their own number she would still go ahead of them."""
        lineup = seen_lineup(game)
        start = next((place + 1 for place, turn in enumerate(lineup) if turn.who_id == who.id), 0)
        last_above = {ceil(turn.at) - 1: turn.who_id for turn in lineup[start:] if turn.at is not None}
        numbers = [until for until in last_above if abs(until) <= limits.NUMBER]
        del numbers[_NUMBERS_OFFERED - 1 : -1]  # in a crowd, she can still go last
        return [cls(until, game.subject(last_above[until]).name) for until in numbers]

    @property
    def words(self) -> str:
        return str(self.until)

    @property
    def label(self) -> str:
        return f"Hold until {number(self.until)}" + (f", after {self.after}" if self.after else "")

    def check(self, game: Game, who: Combatant) -> Apply:
        turn = _turn_to_hold(game, who)
        if self.until >= (turn.at or 0):
            raise Refusal(f"{who.name} is at {number(turn.at or 0)}. Hold until a lower number than that.")

        def delay() -> None:
            leave_turn(who)
            turns = all_turns(game)
            start = min(1, turns.index(turn))  # in a block, she never overtakes the turn that leads it
            turns.remove(turn)
            lower = (place for place in range(start, len(turns)) if (turns[place].at or 0) <= self.until)
            turns.insert(next(lower, len(turns)), Turn(who.id, self.until, DELAYED, turn.part))
            game.story.tell(who, f"holds until {number(self.until)}")

        return delay


class JumpIn(Move[Combatant]):
    verb = "interrupt"
    phrase = "jump in"
    help = (
        "`/interrupt` takes a held turn at any later moment of the round. The interrupted turn then goes on. You "
        "can't hold again once you have jumped in."
    )
    for_holders = True

    @classmethod
    def read(cls, game: Game, who: Combatant, words: str) -> Self | None:
        return cls() if words.casefold() in ("", cls.phrase) else None

    def check(self, game: Game, who: Combatant) -> Apply:
        if not who.holding:
            raise Refusal(f"{who.name} holds no turn to jump in with. When up, press Hold, or use /hold.")

        def jump_in() -> None:
            _release(game, max(_held_by(game, who), key=lambda turn: turn.at or 0))
            all_turns(game).insert(0, Turn(who.id, kind=JUMP_IN))
            game.story.tell(who, "jumps in")

        return jump_in

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        return [cls().offer(label="Jump in")] if picture.has_holders else []


def _turn_to_hold(game: Game, who: Combatant) -> Turn:
    require_up(game, who)
    turn = next_turn_of(game, who)
    if turn.at is None:
        raise Refusal("A jump-in can't be held. To finish it, press End turn, or use /act.")
    if turn.kind == LAST_CALL:
        raise Refusal("This is the last call for a held turn, so it can't be held again. Press End turn, or use /act.")
    if who.has_attacked:  # or she would have the whole turn a second time
        raise Refusal(f"{who.name} has attacked, so it is too late to hold. Press End turn, or use /act.")
    return turn


def _held_by(game: Game, who: Subject) -> list[Turn]:
    return [turn for turn in game.stored(Holds).turns if turn.who_id == who.id]


def _release(game: Game, turn: Turn) -> None:
    game.stored(Holds).turns.remove(turn)
    who = game.by_id[turn.who_id]
    who.holding = bool(_held_by(game, who))


def _last_call_rank(game: Game, turn: Turn) -> tuple[float, ...]:
    who = game.by_id[turn.who_id]
    return -(turn.at or 0), *precedence(game, who)
