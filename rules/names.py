"""Finding whom a name means, and keeping names unique without betraying a hidden one."""

import re
from collections.abc import Sequence
from itertools import count, groupby
from typing import TypeVar

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean, clean_name, listed, quoted
from rules.offer import handle
from rules.state import Combatant, Subject, Timer
from rules.system import AnySystem

S = TypeVar("S", bound=Subject)


def find(game: AnySystem, name: str) -> list[Combatant]:
    """What the caller means by a name, a group, the stem of numbered copies, or a list of those."""
    return _find(game, name, game.fight.combatants)


def find_subjects(game: AnySystem, name: str) -> list[Combatant | Timer]:
    """The same, among timers too."""
    return _find(game, name, game.subjects())


def find_one(game: AnySystem, name: str) -> Combatant:
    found = find(game, name)
    if len(found) > 1:
        raise Refusal(f"{quoted(name)} means {listed(who.name for who in found)}. Name just one of them.")
    return found[0]


def find_owned(game: AnySystem, name: str) -> list[Combatant]:
    return owned(game, find(game, name))


def owned(game: AnySystem, found: list[S]) -> list[S]:
    if mine := [subject for subject in found if game.owns(subject)]:
        return mine
    raise Refusal(f"{found[0].name} is not yours. Ask its player or the GM, or name one of your own.")


def _find(game: AnySystem, name: str, among: Sequence[S]) -> list[S]:
    name = clean(name, "A list of names", limits.NOTE * 4)
    visible = [subject for subject in among if game.sees(subject)]
    found = _matches(game, visible, name)
    if not found:
        for part in filter(None, map(str.strip, name.split(","))):
            found += _matches(game, visible, part) or [_starting_with(visible, part)]
    if not found:
        raise Refusal("Give a name. It autocompletes as you type.")
    game.discreet |= any(subject.hidden for subject in found)
    return list(dict.fromkeys(found))


def _matches(game: AnySystem, visible: Sequence[S], name: str) -> list[S]:
    key = name.casefold()
    if not key:
        return []
    if exact := [subject for subject in visible if subject.name.casefold() == key]:
        return exact
    if re.fullmatch("#[0-9a-f]{8}", key):
        if handled := [subject for subject in visible if handle(subject) == key]:
            return handled
        raise Refusal("That button is for someone who has since left or been renamed. Use the newest board.")
    group: list[S] = [who for who in visible if group_of(game, who).casefold() == key]
    return group or [subject for subject in visible if stem(subject.name).casefold() == key]


def _starting_with(visible: Sequence[S], name: str) -> S:
    start = re.compile(re.escape(name.casefold()) + "(?<![0-9])")  # Goon 1 is not short for Goon 10
    close = [subject for subject in visible if start.match(subject.name.casefold())]
    if len(close) == 1:
        return close[0]
    if close:
        raise Refusal(f"{quoted(name)} could be {listed((subject.name for subject in close), 'or')}. Say which.")
    known = listed(subject.name for subject in visible)
    raise Refusal(f"Nobody here is called {quoted(name)}. " + (f"There's {known}." if known else "Use /init join."))


def group_of(game: AnySystem, subject: Subject) -> str:
    """As far as the caller may know: an NPC's group is the GM's business."""
    return subject.group if isinstance(subject, Combatant) and game.sees_details(subject) else ""


def stem(name: str) -> str:
    """`Goon`, for `Goon 3`."""
    start, _, end = name.rpartition(" ")
    return start if start and re.fullmatch("[0-9]{1,6}", end) else name


def tell_of(game: AnySystem, subjects: Sequence[Subject], verb: str) -> None:
    """That they join or leave the fight. The hidden ones get a sentence of their own, for the GM."""
    for hidden in (False, True):
        if some := [subject for subject in subjects if subject.hidden == hidden]:
            game.tell(some[0], f"{_roll_call(some)} {verb}{'s' * (len(some) == 1)} the fight{', hidden' * hidden}.")


def _roll_call(subjects: Sequence[Subject]) -> str:
    """Their names in a sentence, with a run of numbered copies as "Goon 1 to Goon 6"."""
    names = []
    for start, alike in groupby((subject.name for subject in subjects), key=stem):
        run = list(alike)
        first = int(run[0].removeprefix(start) or 0)
        unbroken = len(run) > 2 and run == [f"{start} {first + place}" for place in range(len(run))]
        names += [f"{run[0]} to {run[-1]}"] if unbroken else run
    return listed(names)


def numbered(game: AnySystem, name: str, copies: int, hidden: bool) -> list[str]:
    """The names for some new copies, numbering on from those that are already there."""
    rivals = [subject.name for subject in game.subjects() if hidden or not subject.hidden]
    taken = [int(rival.rpartition(" ")[2]) for rival in rivals if stem(rival) != rival and _same(stem(rival), name)]
    if copies == 1 and (not taken or any(_same(rival, name) for rival in rivals)):
        return [name]
    first = max(taken, default=0) + 1
    return [clean_name(f"{name} {place}", "A name with its number") for place in range(first, first + copies)]


def claim(game: AnySystem, name: str, hidden: bool, for_: Subject | None = None) -> None:
    """Make sure that `name` is free. Refusing it would betray a hidden namesake, so that one is renamed."""
    key = name.casefold()
    rival = next((other for other in game.subjects() if other is not for_ and other.name.casefold() == key), None)
    if not game.is_gm and any(_same(who.group, name) for who in game.fight.combatants if not who.hidden):
        raise Refusal(f"The name {name} is already in this fight. Choose another.")  # or it would hide the group's
    if rival is None:
        return
    if not rival.hidden or (hidden and game.sees(rival)):
        raise Refusal(f"The name {rival.name} is already in this fight. Choose another, such as {name} 2.")
    taken = {other.name.casefold() for other in game.subjects()}
    spares = (f"{rival.name[: limits.NAME - 14].strip()} (hidden{f' {n}' if n > 1 else ''})" for n in count(1))
    rival.renamed_from, rival.name = rival.name, next(spare for spare in spares if spare.casefold() not in taken)
    game.confide(None, f"The hidden {rival.renamed_from} is renamed {rival.name}, as someone else took that name.")


def _same(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()
