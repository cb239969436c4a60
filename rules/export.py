"""The JSON export, and loading one as a new fight."""

import re
from typing import Annotated, Any

import msgspec

from rules.audit import audit, audit_log
from rules.call import Call
from rules.engine import Outcome, conclude
from rules.model import limits
from rules.model.refusal import UNSOUND, Refusal
from rules.model.text import clipped, seat_mark
from rules.pace import autopilot, waits
from rules.snapshot import NEWER, restore, save
from rules.system import AnySystem
from rules.view.facts import board_facts
from rules.view.transcript import Step

FORMAT = 1
MOST_STEPS = 50_000  # of the log; other fights wait for the database while they are stored
_Seat = Annotated[int, msgspec.Meta(ge=1, le=limits.SEATS)]
_Id = Annotated[str, msgspec.Meta(pattern=r"^[1-9][0-9]{0,18}\Z")]  # text, as JavaScript would round the number


class _Header(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


class _Export(msgspec.Struct):
    state: msgspec.Raw = msgspec.Raw(b"")
    seats: dict[_Seat, _Id | None] = {}
    log: Annotated[list[Step], msgspec.Meta(max_length=MOST_STEPS)] = []


def export_json(game: AnySystem, steps: list[Step]) -> bytes:
    """`steps` are needed only for a GM's file."""
    document: dict[str, Any] = {"format": FORMAT, "board": board_facts(game)}
    if game.is_gm:
        seats = {seat: person and str(person) for seat, person in game.call.seats.people.items()}
        document |= {"state": msgspec.Raw(save(game.fight)), "seats": seats, "log": steps}
    return msgspec.json.encode(document)


def load_export(text: str, call: Call) -> tuple[Outcome, list[Step]]:
    """The fight in a GM's file, with the caller as its only GM, and its log so far."""
    try:
        if msgspec.json.decode(text, type=_Header).format > FORMAT:
            raise Refusal(NEWER)
        export = msgspec.json.decode(text, type=_Export)
        steps = _checked_log(export.log)
        game = _restore(export, call)
        audit(game)
        return _reopen(game), steps
    except (msgspec.MsgspecError, RecursionError) as error:
        cause = clipped(re.sub("[`$]", "", str(error)), 200)
        raise Refusal(
            f"That is not a whole export from Splitsecond ({cause}). Use a GM's /init export format:json."
        ) from None
    except Exception as error:  # the rules trust their own state, so a forged one can fail in any way
        cause = str(error) if isinstance(error, Refusal) else UNSOUND
        advice = "" if cause == NEWER else " Use an unedited file from a GM's /init export."
        raise Refusal(f"That export can't be loaded. {cause}{advice}") from None


def _reopen(game: AnySystem) -> Outcome:
    game.weight = "lasting"
    game.tell(None, f"{seat_mark(game.seat)} brings the fight here, as its GM.")
    waits.restart(game)
    if not game.fight.stalled:
        autopilot.play_on(game)
    return conclude(game, None)


def _restore(export: _Export, call: Call) -> AnySystem:
    if not export.state:
        raise Refusal("It is a player's copy, which leaves out the secrets.")
    people = {seat: int(person) if person else None for seat, person in export.seats.items()}
    known = [person for person in people.values() if person]
    if len(set(known)) < len(known) or max(known, default=0) >= 2**63:
        raise Refusal("Its seats are not those of different Discord users.")
    call.seats.people = people
    game = restore(bytes(export.state), call)
    assert game.seat is not None
    game.fight.gms, game.fight.last = [game.seat], None
    game.fight.waits = {}  # so that whoever is awaited is told, in this new channel
    return game


def _checked_log(steps: list[Step]) -> list[Step]:
    """The steps, stamped 1, 2, 3…: before anything that happens here."""
    audit_log(line for step in steps for line in step.entry.lines)
    stamps = {step.stamp: place for place, step in enumerate(steps, 1)}
    for step in steps:
        step.entry.undoes = stamps.get(step.entry.undoes) if step.entry.undoes is not None else None
    return [Step(place, step.entry) for place, step in enumerate(steps, 1)]
