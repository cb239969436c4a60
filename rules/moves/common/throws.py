"""The options with which someone adjusts a roll, or gives the table's own dice."""

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean
from rules.moves.common.options import Option, Shown
from rules.parts.attacks.hitting import Throw
from rules.reading.modifiers import LONGEST, read_modifier

MODIFIER = Option(
    "Such as -2, +1d4, adv, dis or edge, or several", Shown.IF_TOLD, box="Modifier", example="-2", limit=LONGEST
)
FACES = Option("The table's dice in the order rolled", Shown.IF_TOLD, box="Or the faces rolled", example="6 5 2 1")
TOTAL = Option(
    "The table's finished roll, taken as it is. For a pool, its hits",
    Shown.IF_TOLD,
    box="The table's total, or hits",
    example="4",
)


def read_throw(modifier: str, faces: str, total: int | None) -> Throw:
    faces = clean(faces, "A list of faces", limits.FACES)
    if faces and total is not None:
        raise Refusal("Give faces or total, not both.")
    return Throw(read_modifier(modifier), faces, total)
