"""Giving names: keeping them unique without betraying a hidden one, and numbering copies."""

from collections.abc import Iterable, Sequence
from itertools import count, groupby

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.state import Subject, Timer
from rules.model.text import listed
from rules.play.game import Game
from rules.play.names import stem
from rules.reading.spelling import name_key, read_name

_BEFORE_A_NUMBER = limits.NAME - 4  # characters to which a long name is cut, to make room for one


def numbered(game: Game, name: str, copies: int, hidden: bool) -> list[str]:
    """The names for some new copies, numbering on from those that are already there."""
    rivals = _rivals(game, name, hidden)
    if copies == 1 and (not rivals or 0 in rivals):
        return [name]
    return _from(game, name, hidden, max(rivals, default=0) + 1, copies)


def free_name(game: Game, name: str, hidden: bool) -> str:
    """A timer's name, with the next number if another timer has it: a second Grenade is Grenade 2."""
    is_a_timers = any(name_key(timer.name) == name_key(name) for timer in game.fight.timers)
    return next_copy(game, name, hidden) if is_a_timers else name


def next_copy(game: Game, name: str, hidden: bool) -> str:
    """With the next number, if the name is taken as it stands."""
    if 0 not in _rivals(game, name, hidden):
        return name
    return _from(game, stem(name), hidden, max([1, *_rivals(game, stem(name), hidden)]) + 1, 1)[0]


def _rivals(game: Game, name: str, hidden: bool) -> list[int]:
    """The numbers of those who have this name, with 0 for the bare name. A gap must not betray a hidden one."""
    key, numbers = name_key(name), []
    for subject in game.subjects():
        if subject.hidden and not (hidden and game.viewer.sees(subject)):
            continue
        if name_key(subject.name) == key:
            numbers.append(0)
        elif name_key(stem(subject.name)) == key:
            numbers.append(int(subject.name.rpartition(" ")[2]))
    return numbers


def _from(game: Game, name: str, hidden: bool, first: int, copies: int) -> list[str]:
    if len(f"{name} {first + copies - 1}") > limits.NAME and (short := name[:_BEFORE_A_NUMBER].rstrip()) != name:
        return _from(game, short, hidden, max(_rivals(game, short, hidden), default=0) + 1, copies)
    return [read_name(f"{name} {place}", "A name with its number") for place in range(first, first + copies)]


def claim(game: Game, name: str, hidden: bool, renaming: Subject | None = None) -> None:
    """Make sure that a name is free. Refusing it would betray a secret namesake, so that one is renamed."""
    key = name_key(name)
    if not game.viewer.is_gm:
        _claim_from_groups(game, name)
    rival = next((other for other in game.subjects() if other is not renaming and name_key(other.name) == key), None)
    if rival is None:
        return
    if not rival.hidden or (hidden and game.viewer.sees(rival)):
        raise Refusal(f"The name {rival.name} is already in this fight. Choose another, such as {name} 2.")
    rival.renamed_from, rival.name = rival.name, _spare(game, rival.name, "hidden")
    game.story.whisper(None, f"The hidden {rival.renamed_from} is renamed {rival.name}, as someone else took the name.")


def claim_all(game: Game, names: Sequence[str], hidden: bool) -> None:
    """The same for a GM's new copies, with one look through the fight for all that are free."""
    taken = {name_key(subject.name) for subject in game.subjects()}
    for name in names:
        if name_key(name) in taken:
            claim(game, name, hidden)


def _claim_from_groups(game: Game, name: str) -> None:
    """A combatant's name outranks a group's, which would leave the GM no way to name the group."""
    members = [who for who in game.fight.combatants if who.group and name_key(who.group) == name_key(name)]
    if not members:
        return
    if any(game.viewer.sees(who) and game.viewer.known_group(who) for who in members):
        raise Refusal(f"The name {name} is already in this fight. Choose another.")
    old, new = members[0].group, _spare(game, members[0].group, "group")
    for who in members:
        who.group = new
    game.story.whisper(None, f"The group {old} is renamed {new}, as someone else took the name.")


def _spare(game: Game, name: str, mark: str) -> str:
    taken = {name_key(subject.name) for subject in game.subjects()}
    taken |= {name_key(who.group) for who in game.fight.combatants}
    start = name[: limits.NAME - len(f" ({mark} 9999)")].strip()
    spares = (f"{start} ({mark})" if number == 1 else f"{start} ({mark} {number})" for number in count(1))
    return next(spare for spare in spares if name_key(spare) not in taken)


def tell_of_crowd(game: Game, subjects: Sequence[Subject], verb: str) -> None:
    """That they join or leave the fight. The hidden ones get a sentence of their own, for the GM."""
    combatants = [subject for subject in subjects if not isinstance(subject, Timer)]
    for timer in subjects:
        if isinstance(timer, Timer):  # a timer is set, and never joins, so this one is leaving
            game.story.remark(timer, f"The timer {timer.name} is removed.")
    for hidden in (False, True):
        if some := [subject for subject in combatants if subject.hidden == hidden]:
            deed = f"{verb}s the fight" if len(some) == 1 else f"{verb} the fight"
            names = roll_call(subject.name for subject in some)
            game.story.remark(some[0], f"{names} {deed}, hidden." if hidden else f"{names} {deed}.")


def roll_call(names: Iterable[str]) -> str:
    """Names in a sentence, with a run of numbered copies as "Goon 1 to Goon 6"."""
    items = []
    for start, alike in groupby(names, key=stem):
        run = list(alike)
        first = int(run[0].removeprefix(start) or 0)
        is_unbroken = len(run) > 2 and run == [f"{start} {first + place}" for place in range(len(run))]
        items += [f"{run[0]} to {run[-1]}"] if is_unbroken else run
    return listed(items)
