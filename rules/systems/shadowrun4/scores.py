"""What sets and moves a score: the roll, wounds, changes of speed, and a spirit's master."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.model.refusal import Refusal
from rules.model.text import counted, number, signed, whole_number
from rules.reading.dice import glitch, roll_pool
from rules.reading.stats import Stats
from rules.state import Roll
from rules.systems.shadowrun4.countdown import EXTRA, Countdown
from rules.systems.shadowrun4.runner import Runner

PER_PASS = 2


class Scores(Countdown):
    @classmethod
    def missing_stats(cls, given: Stats) -> list[str]:
        return [] if "initiative" in given else [stat for stat in ("reaction", "intuition") if stat not in given]

    @classmethod
    def check_stats(cls, who: Runner) -> None:
        if who.edge_points > who.edge:
            raise Refusal(f"Edge left ({who.edge_points}) can't be above the Edge rating ({who.edge}). Give both.")

    def formula(self, who: Runner) -> str:
        if self.surprise_round:
            return f"{who.surprise_pool} dice"
        return f"{who.attribute}+{who.dice + who.extra_die}d6{'!' * who.extra_die}"

    def make_roll(self, who: Runner, faces: str = "", total: int | None = None) -> Roll:
        if not self.surprise_round:
            return super().make_roll(who, faces, total)
        if total is not None:
            return Roll(self.formula(who), whole_number(total, "The number of hits", 0))
        with self.table_dice(faces):
            return Roll(self.formula(who), *roll_pool(who.surprise_pool, self.dice))

    def take_roll(self, who: Runner, roll: Roll) -> None:
        who.roll, who.score = roll, roll.total
        if self.surprise_round:
            self._tell_surprise(who, roll)
        else:
            causes = [(who.wounds, "wounds"), (-who.debt, "debt")]
            self.shift(who, who.wounds - who.debt)
            who.debt, who.extra_die = 0, False
            sums = " ".join(filter(None, [roll.shown, *(f"{signed(size)} {cause}" for size, cause in causes if size)]))
            self.tell_with(who, f"{who.name} rolls {number(who.score)}", sums and f": {sums}", "roll")

    def _tell_surprise(self, who: Runner, roll: Roll) -> None:
        self.tell_with(who, f"{who.name} rolls {counted(roll.total, 'hit')}", roll.shown and f": {roll.shown}", "roll")
        if mishap := glitch(roll.faces):
            self.tell_details(who, f"{who.name} has a {mishap}, for the GM to rule on.")

    def bind(self, who: Runner, master: Runner) -> None:
        who.master, who.summoned = master.id, self.running
        if master in self.up():
            self.begin_turn(master)

    def settle(self) -> None:
        # Not when the spirit rolls, as its master may roll later.
        for spirit in self.fight.combatants:
            master = self.who.get(spirit.master or 0) if spirit.summoned else None
            if master and master.score is not None and spirit.score is not None:
                spirit.summoned, spirit.untasked = False, spirit.score > master.score
        super().settle()

    @contextmanager
    def changing(self, who: Runner) -> Iterator[None]:
        speed, wounds, score = who.attribute + PER_PASS * who.dice, who.wounds, who.score
        with super().changing(who):
            yield
            if not self.surprise_round:
                self.shift(who, who.attribute + PER_PASS * who.dice - speed + who.wounds - wounds)
            if who.score != score:
                self.tell(who, f"{who.name}'s score is now {number(who.score or 0)}.")
            if who.wounds < wounds and who.extra_turn == "bought" and not self.has_begun(who, EXTRA):
                who.extra_turn = "gone"
                self.tell(who, f"{who.name} loses the extra turn.")

    def is_down(self, who: Runner) -> bool:
        tracks = ((who.physical, who.physical_track), (who.stun, who.stun_track))
        return any(size is not None and boxes >= size for boxes, size in tracks)

    def hurt(self, who: Runner, amount: int, kind: str) -> None:
        room = amount if who.stun_track is None else max(0, who.stun_track - who.stun)
        stun = min(amount, room) if kind == "stun" else 0
        who.stun += stun
        who.physical += amount - stun
        overflow = f", {amount - stun} of it as physical" if kind == "stun" and stun < amount else ""
        self.tell_details(who, f"{who.name} takes {amount} {kind} damage{overflow}.", f"{who.name} is hit.")

    def heal(self, who: Runner, amount: int, kind: str) -> None:
        healed = min(amount, getattr(who, kind))
        setattr(who, kind, getattr(who, kind) - healed)
        self.tell_details(who, f"{who.name} heals {healed} {kind}.", f"{who.name} is healed.")
