"""A pick: any number of combatants and timers, as one short name that fits in a button.

It has a bit for each of those that the viewer sees, and a checksum of the names that were picked. So once anyone has
left or been renamed, it still means the same ones, or else it is refused.
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Collection, Iterable

from rules.model.offers import handle
from rules.model.refusal import Refusal
from rules.model.state import Subject
from rules.play.game import Game

_PICK = re.compile(r"(#[0-9a-f]{8})\.((?:[\w-]{4})+)", re.ASCII)


def is_pick(name: object) -> bool:
    return isinstance(name, str) and _PICK.fullmatch(name) is not None


def write_pick(game: Game, picked: Collection[Subject]) -> str:
    """It is empty for nobody, as an option that isn't given."""
    places = {place: subject for place, subject in enumerate(_seen(game)) if subject in picked}
    if not places:
        return ""
    size = 3 * (max(places) // 24 + 1)  # Base64 pads what isn't in threes of bytes
    bits = sum(1 << place for place in places).to_bytes(size, "little")
    return f"{_checksum(places.values())}.{urlsafe_b64encode(bits).decode()}"


def read_pick(game: Game, pick: str) -> list[Subject]:
    if found := _PICK.fullmatch(pick):
        bits = int.from_bytes(urlsafe_b64decode(found[2]), "little")
        picked = [subject for place, subject in enumerate(_seen(game)) if bits >> place & 1]
        if picked and _checksum(picked) == found[1]:
            return picked
    raise Refusal("Someone has left or been renamed since you picked, so nothing was done. Pick again.")


def _seen(game: Game) -> list[Subject]:
    return [subject for subject in game.subjects() if game.viewer.sees(subject)]


def _checksum(picked: Iterable[Subject]) -> str:
    return handle("\n".join(subject.name for subject in picked))
