"""Shadowrun 4, with the countdown house rule."""

from collections.abc import Iterable

from rules.model.refusal import Checked
from rules.model.text import counted, listed, number, signed
from rules.offer import Offer
from rules.state import Timer, Turn, Verb
from rules.system import Facts
from rules.systems.shadowrun4 import actions
from rules.systems.shadowrun4.countdown import EXTRA, GO_FIRST, TURN
from rules.systems.shadowrun4.edge import USES, use_edge
from rules.systems.shadowrun4.guide import GUIDE
from rules.systems.shadowrun4.runner import Runner
from rules.systems.shadowrun4.scores import Scores


class Shadowrun(Scores):
    id = "shadowrun4"
    title = "Shadowrun 4"
    guide = GUIDE
    combatant = Runner
    harm_kinds = ("physical", "stun")
    group_stats = ("reaction", "intuition", "initiative", "passes")
    holds_at_deadline = True
    has_surprise = True

    act = actions.act
    hold = actions.hold
    interrupt = actions.interrupt
    edge = use_edge

    def declare(self, who: Runner, words: str) -> Checked:
        yield from super().declare(who, words)
        self.begin_turn(who)

    def note_roll(self, who: Runner) -> bool:
        turn = self.begin_turn(who)
        first_roll, turn.rolled = not turn.rolled, True
        return first_roll

    def ends_turn(self, words: str) -> bool:
        return not words

    def jumps_in(self, verb: Verb, words: str) -> bool:
        return verb == "interrupt" or (verb == "edge" and words.casefold() in ("jump in", "test"))

    def can_jump_in(self, who: Runner) -> bool:
        return who.holding and not who.untasked

    def choices(self, verb: Verb, who: Runner, typed: str) -> Iterable[str]:
        if verb == "act":
            spirits = (other for other in self.fight.combatants if other.untasked and self.sees(other))
            return ["", "free", *actions.MODES, *(f"task {spirit.name}" for spirit in spirits)]
        return {"interrupt": ["jump in", *actions.BORROWING], "edge": list(USES)}.get(verb, [""])

    def describe(self, verb: Verb, words: str) -> str:
        if verb == "edge":
            return f"Edge: {words}"
        return {"free": "Free action", "other": "Other interrupt action"}.get(words) or super().describe(verb, words)

    # Timers

    def wind(self, timer: Timer, setter: Runner | None, at: int | None) -> None:
        turn = self.begin_turn(setter) if setter else None
        if at is None:
            own = (turn.score_before if turn.kind == GO_FIRST else turn.at) if turn else None
            start = None if self.surprise_round else self.count() if own is None else int(own)
            at = (start or 0) - TURN
        timer.at = timer.next_at = at

    def timer_note(self, timer: Timer) -> str:
        when = "first in the round" if timer.first or timer.next_at < 0 else f"at {timer.next_at}"
        if timer.next_at < 0 and not timer.first and self.fight.phase == "acting":
            when = "first in the next round"
        return f"goes off {when}" if timer.ticks == 1 else f"{timer.ticks} ticks to go, the next {when}"

    # The board

    def _faster(self, who: Runner) -> list[str]:
        if not self.surprise_round or who.score is None:
            return []
        return [other.name for other in self.fight.combatants if (other.score or 0) > who.score and self.sees(other)]

    def facts(self, who: Runner) -> Facts:
        return {
            "edge": who.edge_points,
            "wounds": who.wounds,
            "debt": who.debt,
            "free": who.free,
            "cannot_target": self._faster(who),
        }

    def notes(self, who: Runner, turn: Turn | None) -> list[str]:
        notes = ["waits for a task"] if who.untasked else super().notes(who, turn)
        if who.intent and (opened := self.turn_of(who)) and opened.rolled:
            notes.append("has rolled")
        return notes

    def details(self, who: Runner) -> list[str]:
        tracks = (("P", who.physical, who.physical_track), ("S", who.stun, who.stun_track))
        boxes = " ".join(f"{boxes}{f'/{size}' if size else ''}{track}" for track, boxes, size in tracks if boxes)
        faster = self._faster(who)
        details = (
            who.mode != "physical" and who.mode,
            boxes and f"wounds {signed(who.wounds) if who.wounds else 0} ({boxes})",
            who.edge and f"Edge {who.edge_points}",
            who.debt and f"debt {who.debt}",
            who.extra_die and "extra die",
            who.free and self.running and "free action",
            faster and f"can't target {listed(faster, 'or', most=4)}",
        )
        return [detail for detail in details if isinstance(detail, str) and detail]

    def place(self, turn: Turn) -> str:
        if turn.at is None:
            return "ahead of everyone" if turn.kind == GO_FIRST else super().place(turn)
        if self.surprise_round:
            return f"with {counted(int(turn.at), 'hit')}"
        return f"at {number(turn.at)}{', with an extra turn' * (turn.kind == EXTRA)}"

    def buttons(self, lineup: list[Turn]) -> list[Offer]:
        actor = self.actor(lineup)
        offers = [Offer("Hold", "hold")] if actor and not actions.why_not_hold(self, actor, lineup) else []
        if any(self.can_jump_in(who) and not who.hidden for who in self.fight.combatants):
            offers.append(Offer("Interrupt", "interrupt", "jump in"))
        else:
            offers.append(Offer("Interrupt…", "interrupt", how="menu"))
        return [*offers, Offer("Edge…", "edge", how="menu")]
