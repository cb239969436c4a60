"""A page of the board while it is being made, so that a system's parts can add to it."""

from typing import Literal

from msgspec import Struct

from rules.model.state import Turn

ORDER = "Order"  # the heading of the turns that the order puts in no section

Mark = Literal["", "up", "out", "timer"]


class Row(Struct):
    name: str
    number: str
    mark: Mark
    notes: list[str]


class Page(Struct):
    """It holds only what the viewer sees."""

    turns: list[Turn]  # those that it lists
    is_whole: bool  # the board has no other page
    sections: dict[str, list[Row]]  # by heading
    footer: list[str]
    chart: list[str] = []  # lines to show in a fixed-width font
