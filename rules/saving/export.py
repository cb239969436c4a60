"""The JSON export, and reading one back."""

import re
from typing import Annotated, Any

import msgspec

from rules.model import limits
from rules.model.log import Step
from rules.model.refusal import Refusal
from rules.model.text import clipped
from rules.play.call import Call
from rules.play.game import Game
from rules.saving.audit import audit, audit_log
from rules.saving.snapshot import FromNewerVersion, decode, save
from rules.view.facts import board_facts

FORMAT = 1
MOST_STEPS = 50_000  # of the log; other fights wait for the database while they are stored
_Seat = Annotated[int, msgspec.Meta(ge=1, le=limits.SEATS)]
_Id = Annotated[str, msgspec.Meta(pattern=r"^[1-9][0-9]{0,18}\Z")]  # text, as JavaScript would round the number


class _Header(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


class _Export(msgspec.Struct):
    state: msgspec.Raw = msgspec.Raw(b"")
    seats: dict[_Seat, _Id | None] = {}
    log: msgspec.Raw = msgspec.Raw(b"[]")  # read after the state, which says whether it is from a newer version


_Log = Annotated[list[Step], msgspec.Meta(max_length=MOST_STEPS)]


def export_json(game: Game, steps: list[Step]) -> bytes:
    """`steps` are needed only for a GM's file."""
    document: dict[str, Any] = {"format": FORMAT, "board": board_facts(game)}
    if game.viewer.is_gm:
        seats = {seat: str(person) if person else None for seat, person in game.call.seats.people.items()}
        document |= {"state": msgspec.Raw(save(game.fight)), "seats": seats, "log": steps}
    return msgspec.json.encode(document)


def read_export(text: str, call: Call) -> tuple[Game, list[Step]]:
    """The fight in a GM's file, with the caller as its only GM, and its log so far."""
    try:
        if msgspec.json.decode(text, type=_Header).format > FORMAT:
            raise FromNewerVersion
        export = msgspec.json.decode(text, type=_Export)
        game = _fight_in(export, call)
        audit(game)
        return game, _checked_log(msgspec.json.decode(export.log, type=_Log))
    except (msgspec.MsgspecError, RecursionError) as error:
        cause = clipped(re.sub("[`$]", "", str(error)), 200)
        raise Refusal(
            f"That is not a whole export from this version of Splitsecond ({cause}). Use a GM's /init export "
            "format:json. If it is from a newer version, ask the host to upgrade the bot."
        ) from None
    except FromNewerVersion:
        raise
    except Refusal as refusal:
        raise Refusal(
            f"That export can't be loaded. {refusal} Use an unedited file from a GM's /init export."
        ) from None


def _fight_in(export: _Export, call: Call) -> Game:
    if not export.state:
        raise Refusal("It is a player's copy, which leaves out the secrets.")
    people = {seat: int(person) if person else None for seat, person in export.seats.items()}
    known = [person for person in people.values() if person]
    if len(set(known)) < len(known) or max(known, default=0) >= 2**63:
        raise Refusal("Its seats are not those of different Discord users.")
    call.seats.people = people
    game = decode(bytes(export.state), call)
    assert game.viewer.seat is not None
    game.fight.gms, game.fight.last = [game.viewer.seat], None
    game.fight.waits = {}  # so that whoever is awaited is told, in this new channel
    return game


def _checked_log(steps: list[Step]) -> list[Step]:
    """The steps, stamped 1, 2, 3 and so on, which is before anything that happens here."""
    audit_log(line for step in steps for line in step.entry.lines)
    stamps = {step.stamp: place for place, step in enumerate(steps, 1)}
    for step in steps:
        step.entry.undoes = stamps.get(step.entry.undoes) if step.entry.undoes is not None else None
    return [Step(place, step.entry) for place, step in enumerate(steps, 1)]
