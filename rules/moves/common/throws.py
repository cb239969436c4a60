"""The options with which someone adjusts a roll, or gives the table's own dice."""

from collections.abc import Iterable

from rules.model import limits
from rules.model.offers import Box
from rules.model.refusal import Refusal
from rules.model.text import clean
from rules.moves.common.options import Option, Shown
from rules.parts.attacks.hitting import Throw
from rules.parts.attacks.part import attacks_of
from rules.play.game import Game
from rules.reading.modifiers import LONGEST, read_modifier

MODIFIER = Option(
    "Such as -2, +1d4, adv, dis or edge, or several", Shown.IF_A_PLAYERS, box="Modifier", example="-2", limit=LONGEST
)
FACES = Option("The table's dice in the order rolled", Shown.IF_A_PLAYERS, box="Or the faces rolled", example="6 5 2 1")
TOTAL = Option(
    "The table's finished roll, taken as it is. For a pool, its hits",
    Shown.IF_A_PLAYERS,
    box="The table's total, or hits",
    example="4",
)


def read_throw(modifier: str, faces: str, total: int | None) -> Throw:
    faces = clean(faces, "A list of faces", limits.FACES)
    if faces and total is not None:
        raise Refusal("Give faces or total, not both.")
    return Throw(read_modifier(modifier), faces, total)


def dice_boxes(game: Game, boxes: Iterable[Box]) -> dict[str, Box]:
    """A form's boxes by key, with those of these options worded for the system's dice."""
    hitting, by_key = attacks_of(game).hitting, {box.key: box for box in boxes}
    by_key["modifier"] = by_key["modifier"]._replace(example=hitting.modifier_example)
    by_key["faces"] = by_key["faces"]._replace(example=hitting.faces_example)
    if hitting.asks_for_faces:
        by_key["faces"] = by_key["faces"]._replace(label=hitting.asks_for_faces)
    if not hitting.rolls_pools:
        by_key["total"] = by_key["total"]._replace(label="The table's total, with every modifier", example="17")
    return by_key
