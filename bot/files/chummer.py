"""Chummer's saves, of the fourth edition (.chum) and the fifth (.chum5)."""

from collections import Counter
from contextlib import suppress
from xml.etree.ElementTree import Element, TreeBuilder
from xml.sax import ContentHandler, SAXException

from defusedxml import DefusedXmlException
from defusedxml.expatreader import create_parser

from rules import WOUND_STEP, Refusal, track_size

SYSTEM = "shadowrun4"
_ATTRIBUTES = ("REA", "INT", "EDG", "BOD", "WIL")
_PASSES = ("InitiativePass", "InitiativePassAdd", "InitiativeDice", "InitiativeDiceAdd")
_BONUSES = (*_PASSES, "Initiative", "PhysicalCM", "StunCM", "CMThreshold", "CMThresholdOffset")
_KEPT = ("name", "alias", "attributes", "improvements")
_MOST_ELEMENTS, _DEEPEST = 500_000, 100  # 8 MiB of gear is about 400,000
_NOT_CHUMMER = "That is not a Chummer character. Upload a .chum or .chum5 save, or use /character save."


def read_chummer(data: bytes) -> tuple[str, str]:
    """The character's name, which may be empty, and her stats as someone would type them."""
    root = _parse(data)
    totals = {item.findtext("name"): item.findtext("totalvalue") for item in root.iterfind("attributes/attribute")}
    if not all(totals.get(name) for name in _ATTRIBUTES):
        raise Refusal(_NOT_CHUMMER)
    reaction, intuition, edge, body, willpower = (_number(totals[name]) for name in _ATTRIBUTES)
    bonus = _bonuses(root)
    stats = {
        "reaction": reaction,
        "intuition": intuition,
        "passes": 1 + sum(bonus[kind] for kind in _PASSES),
        "edge": edge,
        "body": body,
        "willpower": willpower,
    }
    # A derived stat is saved only if a bonus changes it, so that a later edit of Reaction or Body counts.
    for stat, base, kind in (
        ("initiative", reaction + intuition, "Initiative"),
        ("physical boxes", track_size(body), "PhysicalCM"),
        ("stun boxes", track_size(willpower), "StunCM"),
        ("wound step", WOUND_STEP, "CMThreshold"),
        ("tolerance", 0, "CMThresholdOffset"),
    ):
        if bonus[kind]:
            stats[stat] = base + bonus[kind]
    name = root.findtext("alias", "").strip() or root.findtext("name", "").strip()
    return name, ", ".join(f"{stat} {value}" for stat, value in stats.items())


class _Pruner(ContentHandler):
    """Builds the save's tree, less the gear and pictures that make up nearly all of it."""

    def __init__(self) -> None:
        super().__init__()
        self.tree = TreeBuilder()
        self.elements = self._depth = 0
        self._keeping = True

    def startElement(self, name: str, attrs: object) -> None:  # noqa: N802
        self.elements += 1
        self._depth += 1
        if (self._depth == 1 and name != "character") or self._depth > _DEEPEST or self.elements > _MOST_ELEMENTS:
            raise Refusal(_NOT_CHUMMER)
        if self._depth == 2:
            self._keeping = name in _KEPT
        if self._keeping:
            self.tree.start(name, {})

    def endElement(self, name: str) -> None:  # noqa: N802
        self._depth -= 1
        if self._keeping or not self._depth:
            self.tree.end(name)

    def characters(self, content: str) -> None:
        if self._keeping:
            self.tree.data(content)


def _parse(data: bytes) -> Element:
    # ElementTree's own parser would copy a namespace's address, however long, into every tag.
    parser, pruner = create_parser(forbid_dtd=True), _Pruner()
    parser.setContentHandler(pruner)
    try:
        parser.feed(data)
        parser.close()
    except DefusedXmlException:
        raise Refusal(
            "That file declares XML entities or a DTD, which no Chummer save does. Save it again in Chummer."
        ) from None
    except (SAXException, ValueError, LookupError):  # The last two mean an encoding that it can't use.
        damaged = "That file is cut off or damaged. Save it again in Chummer."
        raise Refusal(damaged if pruner.elements else _NOT_CHUMMER) from None
    return pruner.tree.close()


def _bonuses(root: Element) -> Counter[str]:
    """Each kind's sum. Of bonuses that share a label, only the highest counts."""
    totals: Counter[str] = Counter()
    best: dict[tuple[str, str], int] = {}
    for item in root.iterfind("improvements/improvement"):
        kind, label = item.findtext("improvementttype", ""), item.findtext("unique", "")
        if kind not in _BONUSES or item.findtext("enabled", "").strip().casefold() in ("false", "0"):
            continue
        value = _number(item.findtext("val") or "0")
        if label:
            best[kind, label] = max(value, best.get((kind, label), value))
        else:
            totals[kind] += value
    for (kind, _), value in best.items():
        totals[kind] += value
    return totals


def _number(text: str | None) -> int:
    with suppress(ValueError, OverflowError):
        return int(float(text or ""))
    raise Refusal("That save has a stat that is not a number. Save it again in Chummer, or use /character save.")
