"""How the books print a Shadowrun character, in what every edition shares."""

import re
from collections.abc import Iterable

from rules.model.refusal import Refusal
from rules.model.text import quoted
from rules.reading.terms import BRACKETS, WORD, Term, Texts, Wording, prose, same_as, unused, without_remark, words

PAIR = rf"{WORD}(?: ?/ ?[0-9]+{BRACKETS})*"
_AUGMENTED = re.compile(r"([0-9]{1,4}) ?\( ?([+-]?)([0-9]{1,4}) ?\)")
_INITIATIVE = rf"[0-9]+{BRACKETS} ?\+ ?[0-9]*{BRACKETS} ?d6{BRACKETS}|{PAIR}"
_WITH_DICE = re.compile(
    rf"(?P<attribute>[0-9]+{BRACKETS}) ?\+ ?(?P<dice>[0-9]*{BRACKETS}) ?d6(?: ?\((?P<more>[0-9]+) ?d6\))?"
    rf"(?: ?\((?P<whole>[0-9]+ ?\+ ?[0-9]+ ?d6)\))?{BRACKETS}"
)
_POOL = rf"[a-z][a-z ]* [0-9]+{BRACKETS}"
_LIMIT = rf"(?:physical|mental|social):? ?[0-9]+{BRACKETS}"


def augmented(text: str) -> str:
    """The figure that counts in a fight: 5, for both `3(5)` and `3(+2)`."""
    figures = _AUGMENTED.fullmatch(text)
    if not figures:
        return without_remark(text)
    return str(int(figures[1]) + int(figures[2] + figures[3])) if figures[2] else figures[3]


def split(text: str, *fields: str) -> Texts:
    """Figures with slashes between them, of which the later ones can be left out."""
    figures = [figure.strip() for figure in re.split(r"/(?![^(]*\))", text)]
    if len(figures) > len(fields):
        raise Refusal(f"{quoted(text)} has too many figures. Give at most {len(fields)}.")
    return {field: figure for field, figure in zip(fields, figures, strict=False) if field}


def skill(field: str, names: str) -> Term:
    """A figure in brackets after a skill is for its specialty."""
    return Term(words(names), lambda text: {field: without_remark(text)}, WORD)


def gear(pattern: str, *fields: str) -> Term:
    """Some blocks give armor only as a garment's rating, whose figures are the pattern's groups. The best counts."""

    def worn(text: str) -> Texts:
        ratings = [garment.groups() for garment in re.finditer(pattern, text)]
        return dict(zip(fields, max(ratings, key=lambda rating: int(rating[0])), strict=True)) if ratings else {}

    return Term(["gear"], value=None, guesses=worn, is_wordy=True)


def _initiative(dice: str) -> Term:
    """`8 + 2D6` and `8/2` also say how many dice or passes she has."""

    def both(text: str) -> Texts:
        if text.startswith("+"):
            raise Refusal(f"Initiative is the whole attribute, such as 9, not {quoted(text)}. Add it up.")
        printed = _WITH_DICE.fullmatch(text)
        if not printed:
            return split(text, "initiative", dice)
        if printed["whole"]:
            return both(printed["whole"])
        return {"initiative": printed["attribute"], dice: printed["more"] or printed["dice"] or "1"}

    return Term(
        words("initiative, init, ini, physical initiative, physical init, i/id, init/ip, initiative/ip"),
        lambda text: {"initiative": both(text)["initiative"]},
        _INITIATIVE,
        guesses=both,
    )


def _tracks(text: str) -> Texts:
    """A single figure is a grunt's one track. A third is a device's."""
    tracks = split(text, "physical_boxes", "stun_boxes", "")
    return tracks if "stun_boxes" in tracks else {**tracks, "grunt": "yes"}


def wording(dice: str, own: Iterable[Term]) -> Wording:
    """`dice` is the edition's field for passes or initiative dice."""
    shared = (
        same_as("body", "body, bod, b"),
        same_as("reaction", "reaction, rea, r"),
        same_as("intuition", "intuition, int, i"),
        same_as("willpower", "willpower, wil, will, w"),
        same_as("edge", "edge, edg, e"),
        same_as(dice, "passes, ip, initiative passes, init passes, dice, initiative dice, init dice"),
        _initiative(dice),
        Term(words("cm, condition monitor, condition monitors, condition monitor boxes"), value=PAIR, guesses=_tracks),
        same_as("physical_boxes", "physical boxes, physical cm, physical condition monitor"),
        same_as("stun_boxes", "stun boxes, stun cm, stun condition monitor"),
        unused("a, agi, agility, s, str, strength, c, cha, charisma, l, log, logic, ess, essence"),
        unused("m, mag, magic, res, resonance, m/res, dep, depth, force, professional rating, pr"),
        unused("move, movement, overflow, composure, judge intentions, memory, lift/carry, karma"),
        unused("physical limit, mental limit, social limit, astral ip, matrix ip"),
        unused("astral initiative, astral init, matrix initiative, matrix init", _INITIATIVE),
        unused("limits", rf"{_LIMIT}(?:,? {_LIMIT})*"),
        unused("dice pools", rf"{_POOL}(?:, {_POOL})*"),  # A Dodge among them is not the skill.
        prose("skills, active skills, knowledge skills, languages, qualities, metatype, gear, weapons, powers, spells"),
        prose("augmentations, cyberware, bioware, adept powers, complex forms, programs, weaknesses"),
    )
    return Wording((*shared, *own), augmented)


FOURTH_WORDING = wording(
    "passes",
    (
        Term(words("armor, armour, b/i"), lambda text: split(text, "armor", "impact"), PAIR),
        same_as("armor", "ballistic, ballistic armor"),
        gear(r"[(\[]([0-9]{1,2})/([0-9]{1,2})[)\]]", "armor", "impact"),
        skill("dodge", "dodge"),
        skill("melee", "melee"),
        same_as("impact", "impact, impact armor"),
    ),
)
