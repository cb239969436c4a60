"""What to suggest as someone types an option."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice

from rules.model import limits
from rules.model.offers import MOST_CHOICES, Offer
from rules.model.refusal import Refusal
from rules.model.state import Combatant, Subject
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.play.game import Game
from rules.play.names import in_turn_order, stem
from rules.play.system import System
from rules.reading.spelling import name_key
from rules.reading.stats import Flag

_LONGEST_BOX = 4000  # characters, in a form


def matching(candidates: Iterable[str], typed: str) -> list[str]:
    """Those that hold what was typed, with those that start with it first."""
    wanted = name_key(typed)
    found = [candidate for candidate in dict.fromkeys(candidates) if candidate and wanted in name_key(candidate)]
    return sorted(found, key=lambda candidate: not name_key(candidate).startswith(wanted))[:MOST_CHOICES]


def names_that_fit(game: Game, typed: str, fits: Callable[[Subject], bool], tried: int | None = None) -> list[str]:
    """Groups and stems, then names. A list completes name by name. Where `fits` is dear, only so many are `tried`."""
    before, comma, last = typed.rpartition(",")
    wanted, viewer = name_key(last), game.viewer
    close = [subject for subject in game.subjects() if viewer.sees(subject)]
    if wanted:
        close = [one for one in close if wanted in name_key(one.name) or wanted in name_key(viewer.known_group(one))]
    close = in_turn_order(game, close)
    if tried:
        close = sorted(filter(viewer.may_move, close), key=lambda one: not is_holding(one))[:tried]
    fitting = list(islice(filter(fits, close), MOST_CHOICES))
    stems = [name for name, count in Counter(stem(one.name) for one in fitting).items() if count > 1]
    found = matching([*map(viewer.known_group, fitting), *stems, *(one.name for one in fitting)], last)
    given = set(map(name_key, before.split(",")))
    return [f"{before}, {name}" if comma else name for name in found if name_key(name) not in given]


def is_holding(subject: Subject) -> bool:
    return isinstance(subject, Combatant) and subject.holding


def suggest_names(game: Game, command: Command, typed: str) -> list[str]:
    return names_that_fit(game, typed, lambda subject: command.may_name(game, subject))


def nameable(game: Game, command: Command) -> list[str]:
    """Everyone whom the command could name, for the list in its form."""
    seen = (subject for subject in game.subjects() if game.viewer.sees(subject))
    return [subject.name for subject in seen if command.may_name(game, subject)]


def names_option(meaning: str, box: str = "Who", required: bool = True, several: bool = True) -> Option:
    """The usual `name`: it suggests, and lists in a form, those whom the command's `may_name` allows."""
    example = "Goon 1, Goon 2" if several else "Goon 1"
    return Option(meaning, Shown.IF_KNOWN, suggest_names, box, example, required, limits.WORDS, nameable, several)


def _is_a_target(subject: Subject) -> bool:
    return isinstance(subject, Combatant) and not subject.out


def _suggest_targets(game: Game, command: Command, typed: str) -> list[str]:
    return names_that_fit(game, typed, _is_a_target)


def _targets(game: Game, command: Command) -> list[str]:
    return [who.name for who in game.fight.combatants if not who.out and game.viewer.sees(who)]


def targets_option(meaning: str, box: str, required: bool = False) -> Option:
    return Option(meaning, Shown.IF_KNOWN, _suggest_targets, box, "Goon 1", required, limits.WORDS, _targets, True)


def macros_option(shown: Shown) -> Option:
    meaning = "Attacks and rolls, such as: Ares 12 5P ap -1; Perception 9. Or: Longsword +5 1d8+3"
    return Option(meaning, shown, box="Attacks and rolls, with ; between", limit=_LONGEST_BOX)


def suggest_stats(system: System, typed: str) -> list[str]:
    """What is typed, if it reads as stats; and then that with each stat that is still to give."""
    unfinished = re.search(r"[^\W\d][^\d,;:=]*$", typed)  # the start of a name that has no value yet
    readings = [(typed, ""), (typed[: unfinished.start()], unfinished[0]) if unfinished else ("", "")]
    for done, started in readings:
        try:
            given = system.sheet.read(done)
        except Refusal:
            continue
        done, wanted = done.strip(" ,;"), started.strip().casefold()
        found = [] if started else [done if given else system.sheet.example]
        for stat in system.sheet.stats.values():
            if stat.field not in given and (stat.name.startswith(wanted) or stat.alias == wanted):
                found.append(f"{done} {stat.name if isinstance(stat, Flag) else stat.write(stat.example)}".strip())
        return matching(found, "")
    return []


def stats_option(meaning: str, shown: Shown, box: str = "Stats", required: bool = False) -> Option:
    def suggest(game: Game, command: Command, typed: str) -> list[str]:
        return suggest_stats(game.system, typed)

    return Option(meaning, shown, suggest, box, required=required, limit=limits.STATS - 1)


def form_if_of_use(game: Game, command: Command) -> list[Offer]:
    """An entry that opens its form, if the viewer has anyone to name in that."""
    return [command.offer(command.form_title, "form")] if nameable(game, command) else []
