"""Checking a state from a file as strictly as if it had been typed."""

from typing import Any

import msgspec

from rules import limits
from rules.call import Call
from rules.commands import Skip
from rules.engine import play
from rules.moves.arrivals import complete_stats
from rules.moves.running import read_options
from rules.pace.clock import LONGEST, SHORTEST, read_zone
from rules.refusal import UNSOUND, Refusal, ensure
from rules.snapshot import restore, save
from rules.state import Combatant, Entry
from rules.system import AnySystem
from rules.text import SEAT_MARK, clean, clean_name
from rules.view.board import build_board
from rules.view.facts import board_facts

_LARGEST = 100 * limits.NUMBER * limits.NUMBER  # above any tally that play could reach
_LATEST = 2**33  # seconds since the epoch
_LONGEST_TEXT = 8000  # two hundred exploding dice, shown
_LONGEST_LIST = limits.COMBATANTS * 25
_TEXTS = dict.fromkeys(("name", "label", "group", "renamed_from"), limits.NAME) | {
    "title": limits.TITLE,
    "note": limits.NOTE,
    **dict.fromkeys(("words", "plan", "last_plan"), 2 * limits.WORDS),
}
_TIMES = ("since", "until", "waits")
_COUNTS = ("round", "step", "serial", "damage", "ticks", "last_round", "turns")


def audit(game: AnySystem) -> None:
    """Refuse a state that typed commands could not have made, or that can't be shown and played on."""
    try:
        _check_values(msgspec.to_builtins(game.fight))
        _check_cast(game)
        game.audit()
        _rehearse(game)
    except (LookupError, ValueError, TypeError, StopIteration, RuntimeError, ArithmeticError):
        raise Refusal(UNSOUND) from None


def audit_entry(entry: Entry) -> None:
    for line in entry.lines:
        for text in (line.public, line.private):
            bare = SEAT_MARK.sub("@", text)
            if len(bare) > _LONGEST_TEXT or (not bare.isprintable() and clean(bare, "A line", _LONGEST_TEXT) != bare):
                raise Refusal("A line of its log is too long, or has hidden characters.")


def _check_values(value: Any, key: str = "") -> None:
    if isinstance(value, str):
        ensure(clean(value, f"A {key or 'text'}", _TEXTS.get(key, _LONGEST_TEXT)) == value)
    elif isinstance(value, int | float):
        ensure(0 <= value <= _LATEST if key in _TIMES else (0 if key in _COUNTS else -_LARGEST) <= value <= _LARGEST)
    elif isinstance(value, dict):
        ensure(len(value) <= _LONGEST_LIST)
        for name, inner in value.items():
            _check_values(inner, key if key == "waits" else str(name))
    elif value is not None:
        ensure(len(value) <= _LONGEST_LIST)
        for inner in value:
            _check_values(inner, key if key == "waits" else "")


def _check_cast(game: AnySystem) -> None:
    fight, subjects = game.fight, game.subjects()
    if len(fight.combatants) > limits.COMBATANTS or len(fight.timers) > limits.TIMERS:
        raise Refusal(f"A fight can have at most {limits.COMBATANTS} combatants and {limits.TIMERS} timers.")
    if len({clean_name(subject.name).casefold() for subject in subjects}) < len(subjects):
        raise Refusal("Two of its combatants have the same name.")
    ensure(len({subject.id for subject in subjects if 0 < subject.id <= fight.serial}) == len(subjects))
    ensure(fight.system == game.id)
    ensure(fight.phase in ("setup", "ended", *game.phases))
    ensure(fight.options == read_options(type(game), ", ".join(fight.options)))
    ensure(all(timer.owner is None and 1 <= timer.ticks <= limits.NUMBER for timer in fight.timers))
    ensure(all(max(abs(timer.at), abs(timer.next_at - fight.round)) <= 20 * limits.NUMBER for timer in fight.timers))
    seats = [*(who.owner for who in fight.combatants), *fight.away, *(away.standin for away in fight.away.values())]
    ensure(all(seat is None or seat in game.call.seats.people for seat in seats))
    for who in fight.combatants:
        _check_combatant(game, who)
    pace = fight.pace
    ensure(all(span is None or SHORTEST <= span <= LONGEST for span in (pace.deadline, pace.remind, pace.window)))
    ensure(read_zone(pace.timezone) == pace.timezone)


def _check_combatant(game: AnySystem, who: Combatant) -> None:
    blank = game.combatant(0, "")
    stats = {}
    for field, stat in game.sheet().stats.items():
        value = getattr(who, field)
        if stat.required or value != getattr(blank, field):
            stats[field] = stat.read(str(value))
            ensure(stats[field] == value)
    complete_stats(type(game), stats)
    ensure(len(who.effects) <= 2 * limits.EFFECTS)
    ensure(abs(who.score or 0) <= 20 * limits.NUMBER)


def _rehearse(game: AnySystem) -> None:
    """Show it, and play a few moves on a copy."""
    board_facts(game)
    saved = save(game.fight)
    call = Call(game.call.person, game.call.seats, game.call.stamp, lambda sides: 1)
    for _ in range(3 if game.running else 0):
        copy = restore(saved, call)
        for page in range(build_board(copy).pages):
            build_board(copy, page)
        saved = play(saved, Skip(), call).saved
