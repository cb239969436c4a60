"""Checking a state from a file as strictly as if it had been typed. Decoding it has checked each field's bounds."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct, structs

from rules.model import limits
from rules.model.fight import LastStep
from rules.model.log import PROSE, Line
from rules.model.refusal import Refusal, ensure
from rules.model.state import Combatant, Note
from rules.model.text import SEAT_MARK, clean, clean_name, quoted
from rules.moves.start import read_options
from rules.play.announcing import announced_move
from rules.play.game import Game
from rules.reading.durations import LONGEST, SHORTEST
from rules.reading.prose import read_note
from rules.reading.zones import read_zone

_LONGEST_TEXT = 8000  # two hundred exploding dice, shown
_MOST_VALUES = limits.COMBATANTS * 1000
# Play adds to counters and to lists of ids. One that came in at its field's bound would then pass it, and the state
# could never be read again. So a file has to stay far below those bounds.
_LARGEST_NUMBER = 10**10
_MOST_NUMBERS_IN_A_LIST = 1000


class _Prose(NamedTuple):
    """A note, which is the only text that has line breaks."""

    text: str


def audit(game: Game) -> None:
    """Refuse a state that typed commands could not have made."""
    for count, value in enumerate(_values(game.fight)):
        ensure(count < _MOST_VALUES)
        if isinstance(value, _Prose):
            ensure(read_note(value.text) == value.text)
        elif isinstance(value, str):
            _check_text(value)
        elif isinstance(value, int):
            ensure(abs(value) <= _LARGEST_NUMBER)
        elif isinstance(value, list):
            ensure(sum(isinstance(item, int) for item in value) <= _MOST_NUMBERS_IN_A_LIST)
    _check_fight(game)
    _check_cast(game)
    for who in game.fight.combatants:
        _check_combatant(game, who)
    for part in game.system.parts:
        part.audit(game)


def audit_log(lines: Iterable[Line]) -> None:
    texts = {
        text.replace("\n", " ") if line.kind in PROSE else text
        for line in lines
        for text in (line.public, line.private)
    }
    characters = set(SEAT_MARK.sub("", " ".join(texts)))
    if max(map(len, texts), default=0) > _LONGEST_TEXT or any(map(_is_hidden, characters)):
        raise Refusal("A line of its log is too long, or has hidden characters.")


def _is_hidden(character: str) -> bool:
    return not character.isprintable() and not clean(character, "A character", limits.NAME)


def _values(value: Any) -> Iterator[Any]:
    """Everything in the state, however deep, except the step to undo, which a loaded fight doesn't keep."""
    if isinstance(value, LastStep):
        return
    yield value
    if isinstance(value, Struct):
        for field, is_a_note in _fields(type(value)):
            inner = getattr(value, field)
            yield from [_Prose(inner)] if is_a_note else _values(inner)
    elif isinstance(value, list | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _values(inner)


@cache
def _fields(record: type[Struct]) -> list[tuple[str, bool]]:
    """Each one's name, and whether it is a `Note`."""
    return [(field.name, field.type == Note) for field in structs.fields(record)]


def _check_text(text: str) -> None:
    # The length comes first, because a long run of accents is slow to clean.
    if len(text) > _LONGEST_TEXT or clean(text, "", 4 * _LONGEST_TEXT) != text:
        raise Refusal(f"{quoted(text)} is far too long, or has hidden characters or stray spaces.")


def _check_fight(game: Game) -> None:
    fight, system, pace = game.fight, game.system, game.fight.pace
    ensure(fight.system == system.id)
    ensure((fight.phase == "ended") == (fight.ended_in is not None))
    ensure((fight.ended_in or fight.phase) in ("setup", *system.order.phases))
    ensure(fight.options == read_options(system, ", ".join(fight.options)))
    ensure(Counter(map(type, fight.parts)) == Counter(system.records))
    ensure(all(span is None or SHORTEST <= span <= LONGEST for span in (pace.deadline, pace.remind, pace.window)))
    ensure(read_zone(pace.timezone) == pace.timezone)


def _check_cast(game: Game) -> None:
    fight, subjects = game.fight, game.subjects()
    if len(fight.combatants) > limits.COMBATANTS or len(fight.timers) > limits.TIMERS:
        raise Refusal(f"A fight can have at most {limits.COMBATANTS} combatants and {limits.TIMERS} timers.")
    if len({clean_name(subject.name).casefold() for subject in subjects}) < len(subjects):
        raise Refusal("Two of its combatants have the same name.")
    ensure(len({subject.id for subject in subjects if 0 < subject.id <= fight.serial}) == len(subjects))
    ensure(all(timer.owner is None for timer in fight.timers))
    seats = [*(who.owner for who in fight.combatants), *fight.away, *(away.standin for away in fight.away.values())]
    seats += [seat for who in fight.combatants for seat in who.instructed_by]
    seats += [timer.setter for timer in fight.timers]
    seats += [effect.seat for who in fight.combatants for effect in who.effects]
    ensure(all(seat is None or seat in game.call.seats.people for seat in seats))
    group_key = game.system.initiative.group_key
    groups = {who.group.casefold(): (who.group, group_key(who)) for who in fight.combatants}
    if any(who.group and groups[who.group.casefold()] != (who.group, group_key(who)) for who in fight.combatants):
        raise Refusal("The members of one of its groups differ in the stats for their roll.")


def _check_combatant(game: Game, who: Combatant) -> None:
    stats = game.system.stats_of(who)
    ensure(all(game.system.sheet.stats[field].read(str(value)) == value for field, value in stats.items()))
    game.system.new_combatant(stats, fixed_score=who.fixed_score)
    announced_move(game, who)  # It refuses words that /declare would have refused.
    labels = {(effect.hidden, effect.seat, clean_name(effect.label, "A label").casefold()) for effect in who.effects}
    ensure(len(labels) == len(who.effects) and all(hidden or seat is None for hidden, seat, _ in labels))
    ensure(max(Counter((hidden, seat) for hidden, seat, _ in labels).values(), default=0) <= limits.EFFECTS)
