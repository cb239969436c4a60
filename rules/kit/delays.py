"""Moving a turn down the count, or keeping it to jump in with."""

from collections.abc import Iterable
from typing import ClassVar, TypeVar

from rules.kit.turn_list import TurnList
from rules.model import limits
from rules.model.refusal import Checked, Refusal, ensure
from rules.model.text import number, one_of, whole_number
from rules.offer import Offer
from rules.state import Combatant, Subject, Turn, Verb
from rules.turn_order import JUMP_IN

DELAYED = "delayed"
LAST_CALL = "last call"

MOVES = (
    "`/hold until:N` moves this turn to a lower number, ahead of others there.",
    "`/hold` keeps the turn, and `/interrupt` takes it at any later moment of the round. "
    "The interrupted turn then goes on. A jump-in can't be held.",
)
RULING = "When no other turn is left, held turns come up, lowest number first, and can't be held again."


class Delayer(Combatant):
    held: list[float] = []  # the numbers of the turns that she holds


D = TypeVar("D", bound=Delayer)


class Delays(TurnList[D]):
    holds_at_deadline = True
    stages: ClassVar = {LAST_CALL: -1}

    def precedence(self, who: D, turn: Turn) -> tuple[float, ...]:
        return turn.at or 0, turn.kind == DELAYED, *self.tiebreak(who)

    def hold(self, who: D, words: str) -> Checked:
        until = whole_number(words, "The number to hold until", -limits.NUMBER) if words else None
        self.require_up(who)
        turn = self.turns_of(who)[0]
        if turn.at is None:
            raise Refusal("A jump-in can't be held. Use /act to finish it.")
        if turn.kind == LAST_CALL:
            raise Refusal("This is the last call for a held turn, so it can't be held again. Use /act.")
        if until is not None and until >= turn.at:
            raise Refusal(f"{who.name} is at {number(turn.at)}. Hold until a lower number than that.")
        yield
        self.leave_turn(who)
        if until is None:
            self.end_turn(who)
            self._set_held(who, [*who.held, turn.at])
            self.tell(who, f"{who.name} holds.")
        else:
            self._delay(turn, until)
            self.tell(who, f"{who.name} holds until {number(until)}.")

    def _delay(self, turn: Turn, until: int) -> None:
        turns = self.fight.turns
        start = min(1, turns.index(turn))  # in a block, she never overtakes the turn that leads it
        turns.remove(turn)
        place = next((place for place in range(start, len(turns)) if (turns[place].at or 0) <= until), len(turns))
        turns.insert(place, Turn(turn.who, until, DELAYED, turn.part))

    def interrupt(self, who: D, words: str) -> Checked:
        one_of(words, ["jump in"], "a move out of turn")
        if not who.holding:
            raise Refusal(f"{who.name} holds no turn to jump in with. Use /hold when up, and /interrupt later.")
        yield
        self._set_held(who, sorted(who.held)[:-1])
        self.fight.turns.insert(0, Turn(who.id, kind=JUMP_IN))
        self.tell(who, f"{who.name} jumps in.")

    def can_jump_in(self, who: D) -> bool:
        return who.holding

    def settle(self) -> None:
        super().settle()
        if not self.fight.turns and (holders := [who for who in self.fight.combatants if who.held]):
            who = max(holders, key=lambda who: (-min(who.held), *self.tiebreak(who), who.lot, -who.id))
            lowest, *others = sorted(who.held)
            self._set_held(who, others)
            self.fight.turns.append(Turn(who.id, lowest, LAST_CALL))

    def rescore(self, who: D, score: int) -> None:
        turn = self.current()
        who.held = [score if at == who.score else at for at in who.held]
        if turn and turn.who == who.id and turn.kind == LAST_CALL:
            who.score = turn.at = score
        else:
            super().rescore(who, score)

    def withdraw(self, subject: Subject, for_good: bool) -> None:
        super().withdraw(subject, for_good)
        if isinstance(subject, Delayer):
            subject.held = []

    def _set_held(self, who: D, numbers: list[float]) -> None:
        who.held, who.holding = numbers, bool(numbers)

    def audit(self) -> None:
        super().audit()
        ensure(all(who.holding == bool(who.held) for who in self.fight.combatants))

    def choices(self, verb: Verb, who: D, typed: str) -> Iterable[str]:
        if verb == "hold":
            lower = dict.fromkeys(
                int(turn.at) for turn in self.lineup() if turn.at and self.sees(self.subject(turn.who))
            )
            return ["", *map(str, list(lower)[:9])]
        return ["jump in"] if verb == "interrupt" else [""]

    def describe(self, verb: Verb, words: str) -> str:
        return f"Hold until {words}" if verb == "hold" and words else super().describe(verb, words)

    def place(self, turn: Turn) -> str:
        return "with a held turn, at the last call" if turn.kind == LAST_CALL else super().place(turn)

    def buttons(self, lineup: list[Turn]) -> list[Offer]:
        offers = []
        if self.actor(lineup) and lineup[0].at is not None and lineup[0].kind != LAST_CALL:
            offers.append(Offer("Hold", "hold"))
        if any(who.holding and not who.hidden for who in self.fight.combatants):
            offers.append(Offer("Interrupt", "interrupt"))
        return offers
