"""Chummer's saves, of the fourth edition (.chum) and the fifth (.chum5)."""

import io
from collections import Counter
from contextlib import suppress
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from rules import limits
from rules.refusal import Refusal

SYSTEM = "shadowrun4"
_ATTRIBUTES = ("REA", "INT", "EDG", "BOD", "WIL")
_PASSES = ("InitiativePass", "InitiativePassAdd", "InitiativeDice", "InitiativeDiceAdd")
_KEPT = ("name", "alias", "attributes", "improvements")
_MOST_ELEMENTS, _DEEPEST = 400_000, 100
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
    }
    stats |= {"body": body, "willpower": willpower}
    # Only what a bonus changes, so that a later edit of Reaction or Body still counts.
    for stat, base, kind in (
        ("initiative", reaction + intuition, "Initiative"),
        ("physical boxes", 8 + (body + 1) // 2, "PhysicalCM"),
        ("stun boxes", 8 + (willpower + 1) // 2, "StunCM"),
        ("wound step", 3, "CMThreshold"),
        ("tolerance", 0, "CMThresholdOffset"),
    ):
        if bonus[kind]:
            stats[stat] = base + bonus[kind]
    name = root.findtext("alias", "").strip() or root.findtext("name", "").strip()
    return name[: limits.NAME], ", ".join(f"{stat} {value}" for stat, value in stats.items())


def _parse(data: bytes) -> Element:
    """The save, less the gear and pictures that make up nearly all of it."""
    path: list[Element] = []
    try:
        for count, (event, element) in enumerate(iterparse(io.BytesIO(data), ("start", "end"), forbid_dtd=True)):
            if event == "start":
                path.append(element)
                if path[0].tag != "character" or len(path) > _DEEPEST or count > 2 * _MOST_ELEMENTS:
                    raise Refusal(_NOT_CHUMMER)
            elif len(path) > 1:
                path.pop()
                if (path[1] if len(path) > 1 else element).tag not in _KEPT:
                    path[-1].remove(element)
    except DefusedXmlException:
        raise Refusal(
            "That file declares XML entities or a DTD, which no Chummer save does. Save it again in Chummer."
        ) from None
    except (ParseError, ValueError, LookupError):
        raise Refusal("That file is cut off or damaged. Save it again in Chummer." if path else _NOT_CHUMMER) from None
    return path[0]


def _bonuses(root: Element) -> Counter[str]:
    """Each kind's sum. Of bonuses that share a label, only the highest counts."""
    totals: Counter[str] = Counter()
    best: dict[tuple[str, str], int] = {}
    for item in root.iterfind("improvements/improvement"):
        kind, label = item.findtext("improvementttype", ""), item.findtext("unique", "")
        if item.findtext("enabled", "").strip().casefold() in ("false", "0") or not kind.startswith(
            ("Init", "CM", "PhysicalCM", "StunCM")
        ):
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
