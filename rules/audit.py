"""Checking a state from a file as strictly as if it had been typed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct

from rules.call import Call
from rules.commands import Begin, Skip
from rules.engine import play
from rules.model import limits
from rules.model.refusal import Refusal, ensure
from rules.model.text import SEAT_MARK, clean, clean_name, quoted
from rules.moves.arrivals import complete_stats
from rules.moves.running import read_options
from rules.reading.dice import roll_expression
from rules.reading.durations import LONGEST, SHORTEST
from rules.reading.zones import read_zone
from rules.snapshot import restore, save
from rules.state import Combatant, Line
from rules.system import AnySystem
from rules.view.board import build_board
from rules.view.facts import board_facts

_LARGEST = 100 * limits.NUMBER * limits.NUMBER  # above any tally that play could reach
_SCORE = 20 * limits.NUMBER  # where a score counts down, it sets the number of turns
_TALLY = 100 * limits.NUMBER  # of a system's own, such as wounds, which an edit can turn into score
_LATEST = 2**33  # seconds since the epoch
_LONGEST_TEXT = 8000  # two hundred exploding dice, shown
_LONGEST_LIST = limits.COMBATANTS * 25
_MOST_VALUES = limits.COMBATANTS * 1000
_TEXTS = dict.fromkeys(("name", "label", "group", "renamed_from"), limits.NAME) | {
    "title": limits.TITLE,
    "note": limits.NOTE,
    **dict.fromkeys(("words", "plan", "last_plan"), 2 * limits.WORDS),
}
_TIMES = ("since", "until")
_COUNTS = ("round", "step", "serial", "ticks", "last_round", "turns")


def audit(game: AnySystem) -> None:
    """Refuse a state that typed commands could not have made. One that can't be shown or played on raises anything."""
    for count, (key, value) in enumerate(_values(game.fight)):
        ensure(count < _MOST_VALUES)
        _check_value(key, value)
    _check_cast(game)
    game.audit()
    _rehearse(game)


def audit_log(lines: Iterable[Line]) -> None:
    texts = {text for line in lines for text in (line.public, line.private)}
    characters = set(SEAT_MARK.sub("", " ".join(texts)))
    if max(map(len, texts), default=0) > _LONGEST_TEXT or any(map(_is_hidden, characters)):
        raise Refusal("A line of its log is too long, or has hidden characters.")


def _is_hidden(character: str) -> bool:
    return not character.isprintable() and not clean(character, "A character", limits.NAME)


def _values(value: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Everything in the state, however deep, with the name of its field."""
    yield key, value
    if isinstance(value, Struct):
        for field in value.__struct_fields__:
            yield from _values(getattr(value, field), field)
    elif isinstance(value, list | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _values(inner)


def _check_value(key: str, value: Any) -> None:
    if isinstance(value, str):
        limit = _TEXTS.get(key, _LONGEST_TEXT if key == "shown" else 4 * limits.NOTE)
        # Cut first, because a long run of accents is slow to clean.
        if clean(value[: limit + 1], "", 4 * _LONGEST_TEXT) != value or len(value) > limit:
            raise Refusal(f"{quoted(value)} has over {limit} characters, or hidden ones, or stray spaces.")
    elif isinstance(value, int | float):
        ensure(0 <= value <= _LATEST if key in _TIMES else (0 if key in _COUNTS else -_LARGEST) <= value <= _LARGEST)
    elif isinstance(value, list | dict):
        ensure(len(value) <= _LONGEST_LIST)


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
    ensure(all(max(abs(timer.at), abs(timer.next_at - fight.round)) <= _SCORE for timer in fight.timers))
    seats = [*(who.owner for who in fight.combatants), *fight.away, *(away.standin for away in fight.away.values())]
    seats += [timer.setter for timer in fight.timers]
    seats += [effect.seat for who in fight.combatants for effect in who.effects]
    ensure(all(seat is None or seat in game.call.seats.people for seat in seats))
    for who in fight.combatants:
        _check_combatant(game, who)
    groups = {who.group.casefold(): (who.group, game.group_key(who)) for who in fight.combatants}
    if any(who.group and groups[who.group.casefold()] != (who.group, game.group_key(who)) for who in fight.combatants):
        raise Refusal("The members of one of its groups differ in the stats for their roll.")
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
    tallies = (field for field in who.__struct_fields__ if getattr(blank, field) == 0 and field not in stats)
    ensure(all(0 <= getattr(who, field) <= (_LARGEST if field == "damage" else _TALLY) for field in tallies))
    labels = {(effect.hidden, effect.seat, clean_name(effect.label, "A label").casefold()) for effect in who.effects}
    ensure(len(labels) == len(who.effects) and all(hidden or seat is None for hidden, seat, _ in labels))
    ensure(max(Counter(label[:2] for label in labels).values(), default=0) <= limits.EFFECTS)
    score = max(who.score or 0, who.roll.total if who.roll else 0)
    ensure(score <= _SCORE or score <= _SCORE + _best_roll(game, who))


def _best_roll(game: AnySystem, who: Combatant) -> int:
    with suppress(Refusal):  # a card is no dice expression
        return roll_expression(game.formula(who), lambda sides: sides).total
    return 0


def _rehearse(game: AnySystem) -> None:
    """Show it, and play a few moves on a copy."""
    board_facts(game)
    for page in range(build_board(game).pages):
        build_board(game, page)
    saved = save(game.fight)
    call = Call(game.call.person, game.call.seats, game.call.stamp, lambda sides: 1)
    if game.fight.phase == "setup" and game.fight.combatants:
        saved = play(saved, Begin(), call).saved
    for _ in range(3 if restore(saved, call).running else 0):
        saved = play(saved, Skip(), call).saved
