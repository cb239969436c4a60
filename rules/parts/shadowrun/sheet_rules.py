"""What the columns of a Shadowrun roster may hold, besides what its stat blocks print."""

import re

from rules.reading.rosters.layout import Layout

_TRACKS = {
    "physical boxes": ("physical", "phys", "physical track", "physical monitor", "p boxes"),
    "stun boxes": ("stun", "stun track", "stun monitor", "s boxes"),
}
_FEWEST_BOXES = 8


def count_of_dice(layout: Layout) -> None:
    layout.rewrite("initiative dice", lambda cell: re.sub(r"^\+? ?([0-9])d6$", r"\1", cell))


def lengths_of_tracks(layout: Layout) -> None:
    """Under the same headings a tracker has the damage that was taken, and other sheets the limits. Those are lower."""
    for word, headings in _TRACKS.items():
        field = layout.unread(*headings)
        if field and all(
            re.fullmatch("[0-9]{1,2}", cell) and int(cell) >= _FEWEST_BOXES for cell in field.cells.values()
        ):
            layout.read_as(field, word)
        elif field:
            layout.pass_over(field, f"if it is the track's length, head it {word}")


SHEET_RULES = (count_of_dice, lengths_of_tracks)
