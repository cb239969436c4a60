"""What one person may see and do in a fight."""

from collections.abc import Iterable
from typing import Any

from rules.model.fight import Absence, Fight
from rules.model.log import Line, LineKind
from rules.model.refusal import Refusal
from rules.model.seats import Seats
from rules.model.state import Combatant, Effect, Subject, Timer


def absence_of(fight: Fight[Any, Any], seat: int | None, now: float) -> Absence | None:
    """Whether someone is away. After an outage, a move can come before the tick that clears an expired absence."""
    absence = None if seat is None else fight.away.get(seat)
    if absence and absence.until and absence.until <= now:
        return None
    return absence


def seat_playing_for(fight: Fight[Any, Any], seat: int, now: float) -> int:
    """Her stand-in's while she is away and has one, and otherwise her own."""
    absence = absence_of(fight, seat, now)
    return absence.standin if absence and absence.standin is not None else seat


class Viewer:
    """The caller of a command. With no seat, it is the public, or the bot itself."""

    def __init__(self, fight: Fight[Any, Any], seats: Seats, seat: int | None, now: float) -> None:
        self._fight, self._seats, self._now = fight, seats, now
        self.seat = seat

    @property
    def is_gm(self) -> bool:
        return self.seat in self._fight.gms

    def require_gm(self, to: str) -> None:
        if not self.is_gm:
            raise Refusal(f"Only a GM can {to}. Ask one. If they are gone, Manage Server can name another: /init gm")

    def plays(self, subject: Subject) -> bool:
        """Whether it is the viewer's to move without naming it: her own, a GM's NPC, or one that she stands in for.

        The GMs also play for someone who has been forgotten.
        """
        if subject.owner is None:
            return self.is_gm
        if subject.owner == self.seat:
            return True
        player = seat_playing_for(self._fight, subject.owner, self._now)
        return self.is_gm if self._seats.is_empty(player) else player == self.seat

    def may_move(self, subject: Subject) -> bool:
        return self.is_gm or self.plays(subject)

    def may_change(self, subject: Subject) -> bool:
        """Whether the viewer may edit or remove it, which a stand-in may not."""
        return self.is_gm or (self.seat is not None and subject.owner == self.seat)

    def has_set(self, subject: Subject) -> bool:
        return isinstance(subject, Timer) and self.seat is not None and subject.setter == self.seat

    def sees(self, subject: Subject) -> bool:
        return not subject.hidden or self.may_move(subject) or self.has_set(subject)

    def sees_details(self, who: Subject) -> bool:
        """Players see each other's stats, dice and wounds, but not an NPC's."""
        return who.owner is not None or self.is_gm

    def known_effects(self, who: Combatant) -> list[Effect]:
        if self.is_gm:
            return list(who.effects)
        return [effect for effect in who.effects if not effect.hidden or (self.seat and effect.seat == self.seat)]

    def known_group(self, subject: Subject) -> str:
        return subject.group if isinstance(subject, Combatant) and self.sees_details(subject) else ""

    def name_of(self, subject: Subject) -> str:
        return subject.name if self.sees(subject) else "the GM"

    def hears(self, lines: Iterable[Line]) -> list[tuple[LineKind, str]]:
        """Each line's kind and text, as far as the viewer may know them."""
        is_gm = self.is_gm
        return [(line.kind, text) for line in lines if (text := line.told_to(self.seat, is_gm))]
