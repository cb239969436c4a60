"""The commlink or deck that sets her speed in the Matrix."""

from xml.etree.ElementTree import Element

from bot.files.shadowrun.chummer.fields import MOST_ITEMS, flag, text
from bot.files.shadowrun.chummer.formulas import evaluate


def matrix_speed(root: Element, field: str, attributes: dict[str, int]) -> int:
    """That of the active device, or else her best. A module inside a device may raise it."""
    carried = [*root.findall("gears"), *root.findall("cyberwares"), *root.findall("armors")]
    gear = (item for section in carried for item in section.iter("gear"))
    active = next((item for item in gear if flag(item, "active")), None)
    formulas = {
        text(item, field): None for place in (carried if active is None else [active]) for item in place.iter("gear")
    }
    return max((evaluate(formula, attributes) or 0 for formula in list(formulas)[:MOST_ITEMS]), default=0)
