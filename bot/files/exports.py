"""Writing an export, and checking one that is being loaded. Both take and give bytes, never a fight in play."""

from secrets import randbelow
from typing import Literal, NamedTuple

import msgspec

from rules import MOST_STEPS, Call, Person, Seats, Step, View, load_export

Format = Literal["markdown", "json"]


class Source(NamedTuple):
    """What an export is made from."""

    state: bytes
    seats: dict[int, Person | None]
    reader: Person | None  # None for the public
    stamp: int
    logs: list[bytes]  # each a JSON list of steps, the oldest first


def write_export(source: Source, format: Format, most_bytes: int) -> tuple[bytes, bool]:
    """The file, with as many of the latest steps as fit, and whether it has all that it was given."""
    view = View(source.state, Call(source.reader, Seats(source.seats), source.stamp))
    given = [step for log in source.logs for step in msgspec.json.decode(log, type=list[Step])]
    kept = given[-MOST_STEPS:]
    while True:
        data = view.as_markdown(kept).encode() if format == "markdown" else view.as_json(kept)
        if len(data) <= most_bytes or not kept:
            return data, len(kept) == len(given)
        # Each try drops the share that was too much and a tenth more, so that few tries are needed.
        fitting = int(len(kept) * 0.9 * most_bytes / len(data))
        kept = kept[len(kept) - fitting :]


def check_export(text: str, loader: Person | None, stamp: int) -> tuple[str, bytes | None]:
    """Load an export on trial. Returns it without its bulk, which makes it quick to load, and its checked log."""
    _, steps = load_export(text, Call(loader, Seats(), stamp, lambda sides: randbelow(sides) + 1))
    parts = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
    needed = {key: parts[key] for key in ("format", "state", "seats") if key in parts}
    return msgspec.json.encode(needed).decode(), msgspec.json.encode(steps) if steps else None
