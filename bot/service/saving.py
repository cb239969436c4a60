"""Storing a step that the rules have accepted. No rule runs here, so the database's writer is never held for long."""

from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import Connection

from bot.service import quotas
from bot.store import clocks, fights, steps
from bot.store.fights import Head, Place, StoredFight
from bot.store.steps import NewStep
from bot.store.transactions import ForMany, NotTogether
from rules import Command, End, Opening, Outcome, Refusal, Tick


class Accepted(Struct):
    """A step that is ready to be stored."""

    command: Command | Opening
    outcome: Outcome
    step: NewStep
    due: int | None

    @classmethod
    def of(cls, command: Command | Opening, outcome: Outcome, press_key: str | None, due: int | None) -> "Accepted":
        seat, needs_board = outcome.seat, outcome.board is not None
        step = steps.encode(outcome.stamp, seat, outcome.is_move, needs_board, press_key, outcome.entry, outcome.saved)
        return cls(command, outcome, step, due)

    @property
    def by_person(self) -> bool:
        return self.outcome.seat is not None


class NextStep(NamedTuple):
    place: Place
    before: StoredFight  # as it was read
    accepted: Accepted


class Saved(NamedTuple):
    accepted: Accepted
    fight: StoredFight  # as it now stands


def require_vacant(connection: Connection, place: Place) -> StoredFight | None:
    """Refuse a new fight where one is open. Returns the channel's ended fight, if it has one."""
    old = fights.current(connection, place)
    if old and old.ended_at is None:
        raise Refusal("This channel already has a fight. /init status shows it, and /init end closes it.")
    return old


def save_first_step(connection: Connection, place: Place, accepted: Accepted, loaded_log: bytes | None) -> None:
    old = require_vacant(connection, place)
    if old and old.head >= accepted.step.stamp:
        raise Refusal("The fight in this channel changed just now, so nothing was opened. Try again.")
    quotas.require_room_for_a_fight(connection, place)
    stored = fights.create(connection, place, old)
    if loaded_log:
        steps.add_loaded_log(connection, stored.id, loaded_log)
        stored.size = len(loaded_log)
    save_step(connection, NextStep(place, stored, accepted))


def _save_steps(connection: Connection, next_steps: list[NextStep]) -> list[Saved | None]:
    """Append each step. For a fight that has changed since it was read, nothing is stored, and the result is None."""
    heads = [(place, before, _head_after(before, accepted)) for place, before, accepted in next_steps]
    moved = fights.move_heads(connection, heads)
    if moved == 0:
        return [None] * len(next_steps)
    if moved < len(next_steps):  # The database doesn't say which.
        raise NotTogether
    saved = [_saved(connection, *head, step.accepted) for head, step in zip(heads, next_steps, strict=True)]
    steps.append(connection, [(after.id, accepted.step) for accepted, after in saved])
    changes = [(step.place, step.before, after) for step, (_, after) in zip(next_steps, saved, strict=True)]
    fights.update_seats(connection, changes)
    return [*saved]


save_step = ForMany(_save_steps)


def _saved(connection: Connection, place: Place, stored: StoredFight, head: Head, accepted: Accepted) -> Saved:
    outcome = accepted.outcome
    # A full server can still end its fights, and their clocks still run.
    if accepted.by_person and not isinstance(accepted.command, End):
        quotas.require_space(connection, place, stored.size, head.size)
    after = StoredFight(
        id=stored.id,
        posted_stamp=stored.posted_stamp,
        given_up_stamp=stored.given_up_stamp,
        state=outcome.saved,
        seats=outcome.seats.people,
        awaited=outcome.awaited,
        **head._asdict(),
    )
    return Saved(accepted, after)


def _head_after(stored: StoredFight, accepted: Accepted) -> Head:
    stamp = accepted.step.stamp
    # Pausing or resuming the clock doesn't show that it works again, so those leave a fight set aside.
    clears_failures = accepted.by_person or isinstance(accepted.command, Tick)
    failures = 0 if clears_failures else stored.clock_failures
    return Head(
        head=stamp,
        owed_stamp=stamp if accepted.step.needs_board else stored.owed_stamp,
        due=accepted.due if failures < clocks.MOST_FAILURES else None,
        clock_failures=failures,
        ended_at=(stored.ended_at or stamp) if accepted.outcome.has_ended else None,
        size=stored.size + accepted.step.size,
    )
