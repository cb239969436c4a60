"""Making macros of a monster's actions, as the books of 2014 and 2024 word them.

A paragraph whose attack or save is not worded just so makes no macro. It is reported as a doubt, and so is one that
has dice which its macros lack.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from rules.model import limits
from rules.parts.d20.strikes import A_ROLL, read_strikes
from rules.reading.described import Described
from rules.reading.rosters.cells import records
from rules.reading.terms import plain
from rules.systems.dnd5e.adventurer import DAMAGE_KINDS

_TAG = re.compile(r"</?[a-z]{1,10}/?>|[*_]")  # of HTML or Markdown, in a sheet that was taken from a web page
_BREAK = re.compile(r"</p>|<br ?/?>(?! ?(?:<[a-z]+>)*Hit)|\|+(?:[A-Z]+\|+)?|\\n")
_END_OF_A_TITLE = re.compile(r"(?<=[\w)]) ?(?:</(?:b|strong)?>|;;)(?= ?(?:<[a-z]+>)?[A-Z])")  # that has no full stop
_SMALL_WORD = "of|the|or|and|in|from"
_WORD = r"[A-Z][\w'’/-]{0,20}"
_AN_ATTACK = r"(?:Melee|Ranged)[\w ]{1,30}Attack"
# The few words that start a sentence, or the capitalized ones that end a sentence which has lost its full stop.
_AN_ATTACKS_TITLE = re.compile(
    rf"(?P<title>(?:(?:^|(?<=[.\n/;])) ?[^\W\d_][\w'’-]{{0,20}}(?: [\w'’+-]{{1,20}}){{0,4}}|"
    rf"(?<=[a-z])(?P<tail>(?: {_WORD}){{1,3}}))(?: \([^()]{{1,60}}\))?) ?[.:]+(?P<gap>[\s;]*)(?={_AN_ATTACK})"
)
_A_SENTENCE = re.compile(r"^ ?(?:The|It|He|She|They) [a-z]| (?:is|are|has|have|can|makes|uses)\b")
_UNFINISHED = re.compile(rf"\b(?:{_SMALL_WORD}|with|its|his|her|their|uses?|casts?)$")
_BEFORE_AN_UNTITLED_ATTACK = re.compile(rf"\n(?= ?{_AN_ATTACK}(?: Roll)?:)")
_TITLE = re.compile(
    rf"(?:^|(?<=[.,\n])) ?({_WORD}(?: (?:{_WORD}|{_SMALL_WORD}|\+[0-9])){{0,5}}(?: \([^()]{{1,60}}\))?)\.+"
    r"(?: |(?=[A-Z][a-z]))"  # A sheet that was taken from a web page may have lost the space.
)
_AS_IN_THE_BOOKS = re.compile(r"(?:weapon|spell|melee|ranged)(?: \w{1,9})? attack|saving throw", re.IGNORECASE)
_ATTACK = re.compile(
    r"(?P<reach>melee or ranged|melee|ranged)(?: weapon| spell)? attack(?: roll)?(?: \([^()0-9]{1,40}\))?[:.]? ?"
    r"(?P<bonus>[+-] ?[0-9]{1,2})(?= ?(?:to ?hit|[,.(]|reach|range|hit))"
)
_END_OF_A_LINE = re.compile(r"(?<=\.)(?<!ft\.) ?\n(?!\s*(?:Hit|Fail|Succ|On a))")
_HIT = re.compile(r"\bhit ?: ?|(?<=ft\.) (?=[0-9]+ \()")
_ABILITY = "(str|dex|con|int|wis|cha)[a-z]* saving throw"
_A_CHOICE = "(?:[a-z]+ or )?"  # A macro has one ability, so of two that the target may choose from, it gets the second.
_SAVE = re.compile(rf"dc ([0-9]{{1,2}}) {_A_CHOICE}{_ABILITY}|{_ABILITY}: dc ([0-9]{{1,2}})")
_KIND = "|".join(DAMAGE_KINDS)
_DICE = r"[0-9]{1,2}d[0-9]{1,3}(?: ?[+-] ?[0-9]{1,3})?"
_DAMAGE = re.compile(
    rf"\b(?:[0-9]{{1,3}} ?\( ?(?P<dice>{_DICE}) ?\) ?|(?P<bare>{_DICE}|(?<![+-])(?<![+-] )[0-9]{{1,3}}) )"
    rf"(?P<kind>{_KIND})(?: or (?:{_KIND}))? damage"
)
_TO_HIT = re.compile(r"Attack(?: Roll)?:", re.IGNORECASE)
_ANY_DICE = re.compile(r"[0-9]d[0-9]")
_AN_AMOUNT_LEFT = re.compile(r"[0-9]d[0-9]|[0-9] [a-z ]{0,20}damage")
_DAMAGE_EVEN_MISPRINTED = re.compile(rf"{_AN_AMOUNT_LEFT.pattern}|[0-9]\) [a-z ]{{0,20}}damage")  # 22 (Sd8) acid damage
_FAILING = re.compile(r"\bor (?:[^.]* )?takes?\b|fail|taking")
_HALF = re.compile(r"half (?:as much|damage|on a succe|(?:of )?(?:the|that) (?:[a-z]+ )?damage)")
_LATER = re.compile(r" (?:at the (?:start|end)|every|each|for (?:every|each)|per)\b")
_VARIANTS = {
    "two hands": "two handed",
    "while enlarged": "enlarged",
    "at range": "ranged",
    "half of its hit points": "bloodied",
    "is bloodied": "bloodied",
}
"""By the words that follow the "or 7 (1d10 + 2) slashing damage" of an attack."""


class _Made(NamedTuple):
    ending: str  # what follows the action's title in the macro's name
    body: str


def read_actions(text: str) -> Described:
    """For paragraphs such as "Bite. Melee Weapon Attack: +4 to hit, ... Hit: 5 (1d6 + 2) ...", or for brief attacks."""
    text = _as_paragraphs(text)
    if not _AS_IN_THE_BOOKS.search(text):
        return read_strikes(text, DAMAGE_KINDS)
    found = Described()
    for section in _BEFORE_AN_UNTITLED_ATTACK.split(text):
        _read_section(section, found)
    return found


def _read_section(text: str, found: Described) -> None:
    untitled, *pieces = _TITLE.split(text)
    found.doubts += filter(A_ROLL.search, _END_OF_A_LINE.split(untitled))
    for title, paragraph in zip(pieces[::2], pieces[1::2], strict=True):
        # What Multiattack seems to do belongs to a paragraph whose title was lost.
        is_read = len(paragraph) <= limits.NOTE and title != "Multiattack"
        made = _macros(paragraph) if is_read else []
        for ending, body in made:
            found.add(_name(title, ending), body)
        rolled = _dice_in(" ".join(one.body for one in made))
        has_more = len(_TO_HIT.findall(paragraph)) > 1 or _dice_in(paragraph) - rolled
        if has_more or (not made and A_ROLL.search(paragraph)):
            found.doubts.append(f"{title}. {paragraph}")


def _dice_in(text: str) -> set[str]:
    return set(re.findall("[0-9]+d[0-9]+", text))


def _as_paragraphs(text: str) -> str:
    """Without the markup of the page or the program that a sheet was taken from, and with titles as in the books."""
    listed = [(one.get("name", ""), one.get("desc") or one.get("description", "")) for one in records(text)]
    text = "\n".join(f"{_capitalized(name.replace(':', ''))}. {description}" for name, description in listed) or text
    text = _END_OF_A_TITLE.sub(". ", text)
    text = _TAG.sub("", _BREAK.sub("\n", text)).replace("−", "-").replace("–", "-").replace(";;", "")
    return _AN_ATTACKS_TITLE.sub(_starting_a_line, re.sub(r"[^\S\n]+", " ", text))


def _starting_a_line(match: re.Match[str]) -> str:
    """The attack starts one with its title, or alone if what comes before it is all or part of a sentence."""
    if match["tail"]:
        before = match.string[: match.start()][-limits.NAME :]
        is_a_title = "\n" not in match["gap"] and not _UNFINISHED.search(before)
    else:
        is_a_title = not _A_SENTENCE.search(match["title"].partition("(")[0])
    return f"\n{_capitalized(match['title'])}. " if is_a_title else f"{match[0].rstrip()}\n"


def _capitalized(title: str) -> str:
    name, bracket, remark = title.strip().partition(" (")
    capitalized = re.sub(rf"(?:^|(?<= ))(?!(?:{_SMALL_WORD}) )[a-z]", lambda first: first[0].upper(), name)
    return capitalized + bracket + remark


def _name(title: str, ending: str) -> str:
    """What is in brackets stays, as it tells a GM when the action can be used, unless there is no room for it."""
    is_whole = not ending and len(title) <= limits.NAME and not re.search("[;:]", title)
    return title if is_whole else f"{title.partition(' (')[0][: limits.NAME - len(ending) - 1]} {ending}".strip()


def _macros(paragraph: str) -> list[_Made]:
    text = plain(paragraph)
    if _ATTACK.search(text):  # A further line may be another action, whose title is too odd to be known as one.
        return _attack_and_its_save(plain(_END_OF_A_LINE.split(paragraph, maxsplit=1)[0]))
    save = _SAVE.search(text)
    body = _save(save) if save and not A_ROLL.search(text, 0, save.start()) else None
    return [_Made("", body)] if body else []


def _attack_and_its_save(text: str) -> list[_Made]:
    attack, save = _ATTACK.search(text), _SAVE.search(text)
    if not attack or A_ROLL.search(text, 0, attack.start()) or _ATTACK.search(text, attack.end()):
        return []
    made = list(_attacks(attack, text[attack.end() : save.start() if save else None]))
    if made and save and (damage := _DAMAGE.search(text, save.end())) and (body := _save(save)) and _has_damage(body):
        made.append(_Made(damage["kind"], body))
    return made


def _has_damage(body: str) -> bool:
    return body.endswith(tuple(DAMAGE_KINDS))


def _save(save: re.Match[str]) -> str | None:
    """With the damage of failing it, or alone if it does none at once."""
    text, roll = save.string, f"dc {save[1] or save[4]} {save[2] or save[3]}"
    damage = _DAMAGE.search(text, save.end())
    if _DAMAGE_EVEN_MISPRINTED.search(text, save.end(), damage.start() if damage else len(text)):
        return None
    if not damage or _LATER.match(text, damage.end()):
        return roll
    amounts, end = _with_extras(damage)
    rest = text[end:].partition(". ")[0]
    is_of_this_save = not _SAVE.search(text, save.end(), damage.start())
    if not is_of_this_save or not _FAILING.search(text, save.end(), end + len(rest)) or _ANY_DICE.search(rest):
        return None
    if _HALF.search(text, save.end()):
        return f"{roll} half {amounts}"
    return None if re.search(r"\bhal[fv]", rest) else f"{roll} {amounts}"


def _attacks(attack: re.Match[str], text: str) -> Iterator[_Made]:
    """Nothing, unless each amount in the sentence of the hit is added to the first, or is said to be another case."""
    bonus, reach = attack["bonus"].replace(" ", ""), " ranged" * (attack["reach"] == "ranged")
    opening = _HIT.search(text)
    if not opening or _ANY_DICE.search(text, 0, opening.start()):
        return
    hit = text[opening.end() :].partition(". ")[0]
    first = _DAMAGE.search(hit)
    if not first:
        if not re.search("^[0-9]|[0-9]d[0-9]|damage", hit):  # it only grapples, or the like
            yield _Made("", f"{bonus} 0{reach}")
        return
    if re.search("[0-9]", hit[: first.start()]) or _AN_AMOUNT_LEFT.search(_DAMAGE.sub("", hit)):
        return
    made = [_Made("", f"{bonus} {_with_extras(first)[0]}{reach}")]
    for other in _DAMAGE.finditer(hit, first.end()):
        when = hit[other.end() :].partition(",")[0]
        ending = next((ending for words, ending in _VARIANTS.items() if words in when), "")
        if ending and hit.endswith("or ", 0, other.start()):
            made.append(_Made(ending, f"{bonus} {_with_extras(other)[0]}{' ranged' if ending == 'ranged' else reach}"))
    yield from made


def _with_extras(damage: re.Match[str]) -> tuple[str, int]:
    """With all that its sentence adds by a "plus", unless that has an "if". Also where the last of those ends.

    In "A plus B, or C plus D if used with two hands", D belongs to C alone, and the "if" to both.
    """
    text = damage.string
    sentence = text[: damage.end()] + text[damage.end() :].partition(". ")[0]
    extras = []
    case = damage if text.endswith(" or ", 0, damage.start()) else None  # the last "or", while each plus follows on
    for before, extra in pairwise([damage, *_DAMAGE.finditer(sentence, damage.end())]):
        if (link := sentence[before.end() : extra.start()]) != " plus ":
            case = extra if link.endswith(" or ") else None
        is_added = link.endswith("plus ") or sentence.endswith("damage and ", 0, extra.start())
        if is_added and (case is damage or not (case or sentence.startswith(" if", extra.end()))):
            extras.append(extra)
    amounts = (f"{(one['dice'] or one['bare']).replace(' ', '')} {one['kind']}" for one in (damage, *extras))
    return " + ".join(amounts), (damage, *extras)[-1].end()
