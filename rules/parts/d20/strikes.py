"""Making macros of attacks that are given briefly, as in `Bite +4 (1d6+2 piercing)`.

The text is cut into stretches. One makes a macro only if the whole of it is one attack or one save, so that each
of its numbers has a known place. Any other that has a roll in it is reported as a doubt. So is an attack that
goes on to a save or to other damage for another case, though its plain hit makes a macro.
"""

import re
from collections.abc import Collection, Iterator

from rules.model import limits
from rules.reading.described import Described
from rules.reading.rosters.cells import average
from rules.reading.terms import words

_KINDS_IN_ANY_GAME = words(
    "bludgeoning, piercing, slashing, physical, phy, magic, mag, acid, cold, electricity, fire, force, lightning, "
    "necrotic, poison, psychic, radiant, sonic, thunder"
)
"""After any other word, as in `1d4 Wisdom`, the dice may not be taken from hit points."""

_MARKUP = re.compile(r"</?[a-z]{1,10} ?/?>|[*_◆]|\[[a-z-]{1,20}\]")
_DICE = r"[0-9]{0,3}d[0-9]{1,3}"
_SUM = rf"{_DICE}(?: ?\+ ?{_DICE}){{0,3}}(?: ?[+-] ?[0-9]{{1,3}}(?![0-9]*d[0-9]| \([0-9]+d))?"
_ABILITY = r"\b(?:str|dex|con|int|wis|cha)\b"
A_ROLL = re.compile(rf"\b{_DICE}|\bdc ?[0-9]|[+-] ?[0-9]+ to hit|\bhit:", re.IGNORECASE)
_A_BONUS = re.compile(r"(?<![0-9])[+-][0-9]")

_GOES_ON = (
    rf'[(\[]|{_DICE}|[0-9]+ ?(?:[(/"]|ft|feet|piercing|slashing|bludgeoning)|[+-] ?[0-9]+(?![0-9]| (?!to hit)[a-z])|'
    rf"{_ABILITY}|(?:plus|damage|range|reach|hit|half|dc|one (?:target|creature))\b"
)
_BRACKET_OR_BREAK = re.compile(
    rf"[()]|\n|(?P<joint>(?:[,;|]|\.(?![0-9])| and\b| or\b)(?:[ ,;|]|and\b|or\b)*+)(?!{_GOES_ON})", re.IGNORECASE
)

_HOW_OFTEN = r"recharge [0-9](?:-[0-9])?|[0-9]/day"
_DISTANCE = r'[0-9]{1,3}(?:/[0-9]{1,4})?[ -]?(?:ft\b\.?|feet|foot|")|(?<![/+-])[0-9]{1,3}/[0-9]{1,4}'
_ONLY_TWO_RANGES = re.compile(r"[^0-9(]*[0-9]+/[0-9]+[^0-9]*")  # such as 80/320, with no reach beside them
_NAME = (
    r"(?P<name>attack[a-z0-9 ]{1,12}(?=:)|(?!(?:and|or|plus|with)\b)[^\W\d](?:[^\W\d]|['’ /-]){0,38}?)"
    rf"(?: ?\((?:[^()0-9]{{1,40}}|{_HOW_OFTEN}|[x×][0-9]|\+[0-9]+ str(?: bonus)?)\))?"
)
_CRITICAL = r"[/,] ?(?:1[0-9]-20|[x×][2-6])"
_AMOUNT = re.compile(
    rf"(?:(?P<mean>[0-9]{{1,3}}) ?\((?P<averaged>{_SUM})\)|"
    rf"(?P<dice>{_SUM})(?: \([0-9]{{1,3}}\))?|(?P<flat>[0-9]{{1,2}})\b)"
    rf"(?:{_CRITICAL}){{0,2}}"
    r"(?: (?!(?:plus|and|melee|ranged|damage)\b)(?P<kind>[a-z]+))?(?: damage)?",
    re.IGNORECASE,
)
_PLUS = re.compile(r",? ?(?:plus|and|\+) ?(?=[0-9]|d[0-9])", re.IGNORECASE)
_RIDER = re.compile(
    rf"(?:{_CRITICAL}|dc ?[0-9]{{1,2}}\b|[^0-9])*+", re.IGNORECASE
)  # such as "plus grab", which the GM runs
_AFTER_THE_HIT = re.compile(
    rf"(?<=[a-z]) (?:(?:\+|plus|and) (?:{_ABILITY}(?: save)? dc ?[0-9]|dc ?[0-9]{{1,2}} {_ABILITY})|"
    rf"\((?:or [0-9]|{_SUM} two.hand))(?!.*\b(?:range|melee))",
    re.IGNORECASE,
)
_BEFORE_A_STRIKES_DAMAGE = re.compile(
    r"(?:(?P<reach>melee|ranged):? )?(?:[0-9]{1,3} ?[x×]? )?"  # how many
    r"(?:(?:(?:tiny|small|medium|large|huge|gargantuan|colossal) )?\+[0-9]{1,2} )?"  # how big and how magical
    rf"{_NAME}[.:,]? ?\(?(?P<bonus>[+-][0-9]{{1,3}})(?![0-9d])(?:/[+-][0-9]{{1,3}}){{0,5}}(?: \[[0-9/+-]+\])?"
    rf"(?P<between>(?:{_DISTANCE}|\([a-z][^()]{{0,80}}\)(?=,? damage)|[ ,.:;/(]|"
    r"(?:to hit|hit|melee|ranged?|or|reach|touch|attack|damage|one target|one creature)\b)++)",
    re.IGNORECASE,
)
_BEFORE_A_SAVES_DAMAGE = re.compile(
    rf"{_NAME}(?::| \()(?:{_HOW_OFTEN}|{_DISTANCE}|[a-z ,×-]){{0,60}}?"
    rf"(?P<save>{_ABILITY}(?: save)? dc ?[0-9]{{1,2}}|dc ?[0-9]{{1,2}} {_ABILITY})(?:[ ,:]|save|half|or|takes?)++",
    re.IGNORECASE,
)


def read_strikes(text: str, kinds: Collection[str] = _KINDS_IN_ANY_GAME, traits: str = "") -> Described:
    """Each attack has a name, then a signed bonus or a save such as DC 13 Dex, and then its damage.

    `traits` is a pattern for the words that change an attack in this game, which its macro keeps.
    """
    text = re.sub(r"[^\S\n]+", " ", _MARKUP.sub("", text.replace("<br>", "\n"))).replace("−", "-").replace("–", "-")
    found = Described()
    for stretch in _stretches(text):
        if not (A_ROLL.search(stretch) or _A_BONUS.search(stretch)):
            continue
        macro = len(stretch) <= limits.STATS and (_strike(stretch, kinds, traits) or _save(stretch, kinds))
        if macro:
            found.add(*macro)
        else:
            found.doubts.append(stretch)
            if len(stretch) <= limits.STATS and (hit := _plain_hit(stretch, kinds, traits)):
                found.add(*hit)
    return found


def _stretches(text: str) -> Iterator[str]:
    """Nothing ends inside brackets, and an "and" that comes before any number is part of a name."""
    start = depth = 0
    for mark in _BRACKET_OR_BREAK.finditer(text):
        if mark[0] in "()":
            depth = max(0, depth + (1 if mark[0] == "(" else -1))
            continue
        stretch = text[start : mark.start()]
        if mark[0] == "\n" or not (depth or (mark[0].startswith(" ") and not re.search("[0-9]", stretch))):
            yield stretch.strip()
            start, depth = mark.end(), 0
    yield text[start:].strip()


def _strike(stretch: str, kinds: Collection[str], traits: str) -> tuple[str, str] | None:
    head = _BEFORE_A_STRIKES_DAMAGE.match(stretch)
    if not head or not (damage := _damage(stretch, head.end(), kinds)):
        return None
    said = stretch.casefold()
    has_a_range = re.search(r"\branged?\b", said) or _ONLY_TWO_RANGES.fullmatch(head["between"])
    is_ranged = has_a_range and not re.search(r"\b(?:melee|reach)\b", said)
    marks = [*(re.findall(traits, said) if traits else ()), *(["ranged"] if is_ranged else ())]
    return _title(head), " ".join([head["bonus"], damage, *marks])


def _plain_hit(stretch: str, kinds: Collection[str], traits: str) -> tuple[str, str] | None:
    """Of `Bite +5, 1d8 piercing + Con save DC 11 or 2d8 poison`, or of `1d8 slashing (or 1d10 in two hands)`."""
    rest = _AFTER_THE_HIT.search(stretch)
    hit = stretch[: rest.start()] if rest else ""
    return _strike(hit, kinds, traits) if hit.casefold().endswith((*kinds, "damage")) else None


def _save(stretch: str, kinds: Collection[str]) -> tuple[str, str] | None:
    head = _BEFORE_A_SAVES_DAMAGE.match(stretch)
    if not head or not (damage := _damage(stretch, head.end(), kinds)):
        return None
    roll = head["save"].casefold()
    half = " half" if re.search(r"\bhalf\b", stretch.casefold()) else ""
    return _title(head), f"dc {re.sub('[^0-9]', '', roll)} {re.findall(_ABILITY, roll)[0]}{half} {damage}"


def _title(head: re.Match[str]) -> str:
    name = head["name"].strip(" -/")
    return name[:1].upper() + name[1:]


def _damage(stretch: str, start: int, kinds: Collection[str]) -> str | None:
    """All the amounts from there on, if they leave no number over."""
    amounts = []
    while amount := _AMOUNT.match(stretch, start):
        kind = (amount["kind"] or "").casefold()
        is_a_bare_number = amount["flat"] and not kind and not stretch.startswith("(", start - 1)
        is_not_the_mean = amount["mean"] and int(amount["mean"]) != average(amount["averaged"].casefold())
        if is_a_bare_number or is_not_the_mean or (kind and kind not in kinds):
            return None
        figure = amount["averaged"] or amount["dice"] or amount["flat"]
        amounts.append(f"{figure.replace(' ', '').casefold()} {kind}".strip())
        if not (plus := _PLUS.match(stretch, amount.end())):
            return " + ".join(amounts) if _RIDER.fullmatch(stretch, amount.end()) else None
        start = plus.end()
    return None
