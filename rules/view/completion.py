"""What to suggest as someone types an option. `command` is the slash command, such as `init edit`."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import get_args

from rules.model.refusal import Refusal
from rules.moves.harm import known_effects
from rules.moves.whose import in_turn_order
from rules.names import find, find_owned, group_of, stem
from rules.reading.stats import Flag
from rules.rounds import owing
from rules.state import Combatant, Subject, Timer, Verb
from rules.system import AnySystem
from rules.view.legal import can, legal_words, nearest

MOST = 25
_MOVES = (*get_args(Verb), "queue act", "queue hold")
_MOVERS_TRIED = 4  # with no name given, a GM's nearest few NPCs show what there is


def matching(candidates: Iterable[str], typed: str) -> list[str]:
    wanted = typed.strip().casefold()
    found = [candidate for candidate in dict.fromkeys(candidates) if candidate and wanted in candidate.casefold()]
    return sorted(found, key=lambda candidate: not candidate.casefold().startswith(wanted))[:MOST]


def names(game: AnySystem, command: str, option: str, typed: str) -> list[str]:
    """Names, then groups and stems. A list completes name by name."""
    before, comma, last = typed.rpartition(",")
    wanted = last.strip().casefold()
    close = [
        one for one in game.subjects() if game.sees(one) and wanted in f"{one.name}\n{group_of(game, one)}".casefold()
    ]
    close = in_turn_order(game, close)
    if option == "name" and command in _MOVES:  # trying all 200 is dear, and typing a letter or two reaches the rest
        close = sorted(filter(game.owns, close), key=lambda one: not _holds(one))[:MOST]
    fitting = list(islice(_fitting(game, command, option, close), MOST))
    stems = [stem(one.name) for one in fitting]
    several = [*(group_of(game, one) for one in fitting), *(name for name in stems if stems.count(name) > 1)]
    found = matching([*several, *(one.name for one in fitting)], last)
    given = {name.strip().casefold() for name in before.split(",")}
    return [f"{before}, {name}" if comma else name for name in found if name.casefold() not in given]


def new_names(game: AnySystem, typed: str) -> list[str]:
    """For /init add: what is typed, or more of those who are already there."""
    stems = (stem(who.name) for who in game.fight.combatants if game.is_gm and stem(who.name) != who.name)
    return matching([typed.strip(), *stems], typed)


def _holds(subject: Subject) -> bool:
    return isinstance(subject, Combatant) and subject.holding


def _fitting(game: AnySystem, command: str, option: str, subjects: list[Subject]) -> Iterator[Subject]:
    due = set(owing(game)) if command == "init roll" else set()
    for subject in subjects:
        if isinstance(subject, Timer) and command == "init remove":
            fits = game.is_gm or subject.setter == game.seat
        elif option == "target":
            fits = isinstance(subject, Combatant) and not subject.out
        elif not game.owns(subject):
            fits = False
        elif option == "name" and command in _MOVES:
            fits = can(game, subject, command)
        elif isinstance(subject, Combatant):
            conditions = {
                "init roll": subject in due,
                "queue clear": subject.queued,
                "effect remove": known_effects(game, subject),
            }
            fits = bool(conditions.get(command, True))
        else:
            fits = command == "init edit"
        if fits:
            yield subject


def words(game: AnySystem, command: str, name: str, typed: str) -> list[str]:
    try:
        movers = find_owned(game, name) if name.strip() else nearest(game)
    except Refusal:
        return []
    if not name.strip() and command != "interrupt" and movers and movers[0] in game.up():
        movers = movers[:1]
    holders_first = sorted(movers, key=lambda who: not _holds(who))
    legal = [found for who in holders_first[:_MOVERS_TRIED] for found in legal_words(game, who, command, typed)]
    last = typed.rpartition(",")[2].strip().casefold()
    return matching((found for found in legal if last in found.rpartition(",")[2].casefold()), "")


def effects(game: AnySystem, name: str, typed: str) -> list[str]:
    try:
        bearers = find(game, name)
    except Refusal:
        bearers = [who for who in game.fight.combatants if game.owns(who)]
    return matching((effect.label for who in bearers for effect in known_effects(game, who)), typed)


def stats(system: type[AnySystem], typed: str) -> list[str]:
    """What is typed, if it reads as stats; then that with each stat still to give."""
    sheet = system.sheet()
    start = re.search(r"[^\W\d][^\d,;:=]*$", typed)  # of a name that has no value yet
    for done, partial in ((typed, ""), (typed[: start.start()], start[0]) if start else ("", "")):
        try:
            given = sheet.read(done)
        except Refusal:
            continue
        wanted = partial.strip().casefold()
        open_stats = [
            s for s in sheet.stats.values() if s.field not in given and (s.name.startswith(wanted) or s.alias == wanted)
        ]
        items = [stat.name if isinstance(stat, Flag) else stat.write(stat.example or "").strip() for stat in open_stats]
        whole = done.strip(" ,;") if given else sheet.example
        return matching([*([] if partial else [whole]), *(f"{done.strip(' ,;')} {item}".strip() for item in items)], "")
    return []


def options(system: type[AnySystem], typed: str) -> list[str]:
    return matching([*system.options, *system.option_examples], typed)
