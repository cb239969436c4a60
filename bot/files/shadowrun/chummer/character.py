"""The parts of a save that every sum draws on."""

from functools import cached_property
from xml.etree.ElementTree import Element

from bot.files.shadowrun.chummer.bonuses import Bonuses
from bot.files.shadowrun.chummer.fields import flag, items, number, text
from bot.files.shadowrun.chummer.formulas import evaluate
from bot.files.shadowrun.chummer.trees import NOT_CHUMMER
from rules import Refusal

_NEEDED = {"reaction": "REA", "intuition": "INT", "edge": "EDG", "body": "BOD", "willpower": "WIL"}


class Character:
    def __init__(self, root: Element) -> None:
        self.root = root
        self.is_fifth = text(root, "gameedition") == "SR5" or root.find("newskills") is not None
        self.attributes = read_attributes(items(root, "attributes/attribute"))
        self.bonuses = Bonuses(root)

    def attribute(self, name: str) -> int:
        return self.attributes.get(name, 0)

    def work_out(self, formula: str, **values: int) -> int | None:
        """A formula, which may name her attributes and these values."""
        return evaluate(formula, self.attributes | values)

    def rated(self, item: Element, *tags: str) -> int:
        """A field of some gear, which may depend on that gear's rating. 0 if it is no number."""
        formula = text(item, *tags)
        return (self.work_out(formula, Rating=number(item, "rating")) or 0) if formula else 0

    @cached_property
    def has_smartlink(self) -> bool:
        """Old saves have the device without its bonus."""
        devices = (item for kind in ("cyberware", "gear") for item in self.root.iter(kind))
        return bool(self.bonuses.each("Smartlink")) or any(
            text(item, "name") == "Smartlink" and flag(item, "equipped", default=True) for item in devices
        )

    @cached_property
    def physical_limit(self) -> int:
        base = (2 * self.attribute("STR") + self.attribute("BOD") + self.attribute("REA") + 2) // 3
        return base + self.bonuses.total("PhysicalLimit")


def read_attributes(elements: list[Element]) -> dict[str, int]:
    """Totals by their short names. A shapeshifter has two sets, of which the usual one comes first."""
    filled = [one for one in reversed(elements) if text(one, "totalvalue", "total")]
    attributes = {text(one, "name_english", "name"): one for one in filled}
    if not all(name in attributes for name in _NEEDED.values()):
        raise Refusal(NOT_CHUMMER)
    attributes.pop("ESS", None)  # the one fraction, written in the user's own way
    return {name: number(one, "totalvalue", "total") for name, one in attributes.items()}


def main_stats(attributes: dict[str, int]) -> dict[str, int]:
    return {stat: attributes[name] for stat, name in _NEEDED.items()}
