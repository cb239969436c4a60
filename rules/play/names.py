"""Finding whom a typed name means: a combatant, a group, the stem of numbered copies, a side, or a list of those."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from rules.model import limits
from rules.model.offers import handle
from rules.model.refusal import Refusal
from rules.model.state import Combatant, Subject, Timer
from rules.model.text import clean, listed, quoted
from rules.play.game import Game
from rules.play.picks import is_pick, read_pick
from rules.reading.spelling import name_key, split_part

S = TypeVar("S", bound=Subject)

_LONGEST_LIST = 4 * limits.TEXT
_HANDLE = re.compile("#[0-9a-f]{8}")


def find(game: Game, text: str) -> list[Combatant]:
    return flattened(find_each(game, text, game.fight.combatants))


def find_subjects(game: Game, text: str) -> list[Combatant | Timer]:
    """The same, among timers too."""
    return flattened(find_each(game, text, game.subjects()))


def find_one(game: Game, text: str) -> Combatant:
    found = find(game, text)
    if len(found) > 1:
        raise Refusal(f"{quoted(text)} means {listed(who.name for who in found)}. Name just one of them.")
    return found[0]


def find_own(game: Game, text: str) -> list[Combatant]:
    return flattened(find_each_own(game, text, game.fight.combatants))


def find_each_own(game: Game, text: str, among: Sequence[S]) -> list[list[S]]:
    """For a move. Of a side or a group, a name means those whom the viewer may move, if there are any."""
    meanings = [list(filter(game.viewer.may_move, meaning)) or meaning for meaning in find_each(game, text, among)]
    require_own(game, flattened(meanings))
    return meanings


def require_own(game: Game, subjects: Sequence[Subject]) -> None:
    if others := [subject.name for subject in subjects if not game.viewer.may_move(subject)]:
        verb = "is" if len(others) == 1 else "are"
        raise Refusal(f"{listed(others)} {verb} not yours. Ask the player or the GM, or name only your own.")


def flattened(meanings: list[list[S]]) -> list[S]:
    return list(dict.fromkeys(subject for meaning in meanings for subject in meaning))


def find_each(game: Game, text: str, among: Sequence[S]) -> list[list[S]]:
    """What each name in the text means to the viewer. A name may itself hold a comma or an "and"."""
    text = clean(text, "A list of names", _LONGEST_LIST)
    visible = [subject for subject in among if not subject.hidden or game.viewer.sees(subject)]
    if is_pick(text):
        return [_picked(game, text, visible)]
    key = name_key(text)
    if named := [subject for subject in visible if name_key(subject.name) == key]:  # the usual case needs no index
        return [_spelled_like(named, text)]
    index = _index(game, visible)
    if whole := _look_up(index, text):
        return [whole]
    meanings: list[list[S]] = []
    previous = ""
    for part in _between_commas(index, text):
        for name in [part] if _look_up(index, part) else split_part(part, previous):
            meanings.append(_look_up(index, name) or [_starting_with(visible, name)])
            previous = meanings[-1][-1].name
            if len(meanings) > limits.COMBATANTS + limits.TIMERS:
                raise Refusal("That list has more names than a fight can hold. Name each just once.")
    if not meanings:
        raise Refusal("Give a name. It autocompletes as you type.")
    return meanings


def _between_commas(index: dict[str, list[S]], text: str) -> Iterator[str]:
    """The longest run of pieces that is someone's name stays together, as in "Werewolf, Wolf Form"."""
    pieces = [*filter(None, map(str.strip, text.split(",")))]
    most = 1 + max((key.count(",") for key in index), default=0)
    while pieces:
        size = next((size for size in range(most, 1, -1) if name_key(", ".join(pieces[:size])) in index), 1)
        yield ", ".join(pieces[:size])
        del pieces[:size]


def _picked(game: Game, pick: str, visible: Sequence[S]) -> list[S]:
    picked = set(read_pick(game, pick))
    if found := [subject for subject in visible if subject in picked]:
        return found
    raise Refusal("That is for combatants, and only timers are picked. Pick again.")


def _index(game: Game, visible: Sequence[S]) -> dict[str, list[S]]:
    """Everyone by the keys of their names. A name outranks a group, a group a stem, and a stem a side."""
    names: dict[str, list[S]] = {}
    groups: dict[str, list[S]] = {}
    stems: dict[str, list[S]] = {}
    sides: dict[str, list[S]] = {}
    for subject in visible:
        names.setdefault(name_key(subject.name), []).append(subject)
        stems.setdefault(name_key(stem(subject.name)), []).append(subject)
        if group := game.viewer.known_group(subject):
            groups.setdefault(name_key(group), []).append(subject)
        if isinstance(subject, Combatant):
            sides.setdefault("npcs" if subject.owner is None else "players", []).append(subject)
    return sides | stems | groups | names


def _look_up(index: dict[str, list[S]], name: str) -> list[S]:
    if found := index.get(name_key(name)):
        return _spelled_like(found, name)
    return _by_handle(index, name) if _HANDLE.fullmatch(name) else []


def _spelled_like(found: list[S], name: str) -> list[S]:
    """A fight from an earlier version may hold two names that differ only in an accent."""
    return [subject for subject in found if subject.name.casefold() == name.casefold()] or found


def _by_handle(index: dict[str, list[S]], wanted: str) -> list[S]:
    for key, found in index.items():
        if named := [subject for subject in found if handle(subject.name) == wanted]:
            return named
        if handle(key) == wanted:
            return found
    raise Refusal("That button is for someone who has since left or been renamed. Use the newest board.")


def crowd_handle(name: str) -> str:
    """The handle for a group or a stem."""
    return handle(name_key(name))


def _starting_with(visible: Sequence[S], name: str) -> S:
    start = re.compile(re.escape(name_key(name)) + "(?<![0-9])")  # Goon 1 is not short for Goon 10
    close = [subject for subject in visible if name_key(name) and start.match(name_key(subject.name))]
    if len(close) == 1:
        return close[0]
    if close:
        raise Refusal(f"{quoted(name)} could be {listed((subject.name for subject in close), 'or')}. Say which.")
    known = listed(subject.name for subject in visible)
    raise Refusal(f"Nobody here is called {quoted(name)}. " + (f"There's {known}." if known else "Use /init join."))


@lru_cache(maxsize=512)  # Numbering a new name looks at every name in the fight.
def stem(name: str) -> str:
    """`Goon`, for `Goon 3`."""
    start, _, end = name.rpartition(" ")
    return start if start and end.isascii() and end.isdigit() and len(end) <= 6 else name


def in_turn_order(game: Game, subjects: list[S]) -> list[S]:
    if len(subjects) < 2 or not game.running:
        return subjects
    places: dict[int, int] = {}
    for place, turn in enumerate(game.order.lineup(game)):
        places.setdefault(turn.who_id, place)
    return sorted(subjects, key=lambda subject: places.get(subject.id, float("inf")))
