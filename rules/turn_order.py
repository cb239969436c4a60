"""Who is up, and how a turn ends, on top of whatever order a system keeps."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from rules.game import Game
from rules.model.refusal import NotYet, Refusal
from rules.model.text import listed
from rules.state import C, Combatant, Subject, Turn

JUMP_IN, TIMER = "jump-in", "timer"  # kinds of turn

_NO_TURNS = {
    "setup": "The fight has not begun. The GM starts it with /init begin.",
    "rolling": "Nobody is up until everyone has rolled. Use /init roll, or the GM's /init skip.",
    "declaring": "Nobody acts until everyone has declared. Use /declare, or the GM's /init skip.",
    "ended": "The fight has ended. /init start opens a new one.",
}


class TurnOrder(Game[C], ABC):
    # What a system's order has to answer

    @abstractmethod
    def current(self) -> Turn | None:
        """The turn that is up."""

    @abstractmethod
    def order(self) -> Iterable[Turn]:
        """Every turn still to come in this phase if nothing changes, the current one first."""

    @abstractmethod
    def lineup(self) -> list[Turn]:
        """The turns that get a row on the board: usually, each combatant's next."""

    @abstractmethod
    def later(self, turn: Turn) -> list[float]:
        """The numbers of her turns after this one that get no row of their own."""

    @abstractmethod
    def end_turn(self, subject: Subject) -> None:
        """Use up the turn that she is up for."""

    @abstractmethod
    def withdraw(self, subject: Subject, for_good: bool) -> None:
        """She is out, or is about to be removed."""

    # What moves call

    def up(self) -> list[Subject]:
        """Whoever is up; with blocks, also the players whose turns directly follow."""
        turn = self.current() if self.running else None
        if turn is None:
            return []
        first = self.subject(turn.who)
        if not self.fight.pace.blocks or self.fight.phase != "acting" or turn.at is None or not _in_blocks(first):
            return [first]
        block: dict[int, Subject] = {}
        for turn in self.order():
            if turn.at is None or not _in_blocks(self.subject(turn.who)):
                break
            block[turn.who] = self.subject(turn.who)
        return list(block.values())

    def actor(self, lineup: list[Turn]) -> C | None:
        """The combatant who is up, if she is in a lineup of the turns that players see."""
        return self.who.get(lineup[0].who) if lineup and lineup[0] is self.current() else None

    def require_up(self, who: Subject) -> None:
        if self.fight.phase != "acting":
            raise NotYet(_NO_TURNS[self.fight.phase])
        up = self.up()
        if who not in up:
            waiting = listed(map(self.name_of, up)) or "the GM's /init skip"
            raise NotYet(f"{who.name} is not up: the fight waits for {waiting}. /queue sets a move ahead of time.")

    def require_round(self) -> None:
        if not self.running:
            raise Refusal(_NO_TURNS[self.fight.phase])

    def leave_turn(self, subject: Subject) -> None:
        """She is no longer in the turn that she was in, so its buttons and her announcement lapse."""
        subject.moves += 1
        if isinstance(subject, Combatant):
            subject.intent, subject.passes_all = None, False

    def finish_turn(self, who: Combatant) -> None:
        """Use up her turn, and count it against her effects."""
        self.end_turn(who)
        self.leave_turn(who)
        for effect in who.effects:
            if effect.turns:
                effect.turns -= 1

    def set_out(self, who: C, out: bool) -> None:
        if who.out == out:
            return
        self.tell(who, f"{who.name} is {'out' if out else 'back in'}.")
        if out:
            self.withdraw(who, for_good=False)
            self.leave_turn(who)
            who.holding, who.queued = False, None
        who.out = out


def first_turns(turns: Iterable[Turn]) -> list[Turn]:
    """Each one's next."""
    firsts: dict[int, Turn] = {}
    for turn in turns:
        firsts.setdefault(turn.who, turn)
    return list(firsts.values())


def _in_blocks(subject: Subject) -> bool:
    return subject.owner is not None and not subject.hidden
