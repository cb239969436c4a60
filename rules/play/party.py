"""Bringing the party from one fight to the next. Each part says what of its own comes along, and what a rest clears."""

from functools import partial

from msgspec.structs import replace

from rules.model.seats import Seats
from rules.model.state import Combatant, Effect
from rules.play.effects import end_effects
from rules.play.game import Game
from rules.play.viewer import absence_of

_LASTING = ("id", "name", "hidden", "group", "out", "fixed_score", "macros", "always_defends")


class _Reseating:
    """Only those who still matter get a seat, so that a long campaign never runs out of them."""

    def __init__(self, old: Seats, new: Seats) -> None:
        self._old, self._new = old, new
        self._empty: dict[int, int] = {}

    def __call__(self, seat: int) -> int:
        if (person := self._old.people.get(seat)) is not None:
            return self._new.take(person)
        if seat not in self._empty:
            self._empty[seat] = self._new.add(None)
        return self._empty[seat]


def bring_party(game: Game, ended: Game, party: list[Combatant], rests: bool) -> None:
    """`game` is a fight that has just been opened in the same system, and has nobody in it yet."""
    reseated, parts = _Reseating(ended.call.seats, game.call.seats), game.system.parts
    game.fight.gms = [reseated(gm) for gm in ended.fight.gms if not ended.call.seats.is_empty(gm)]
    roll_offs: dict[str | int, int] = {}  # a group shares one
    for old in party:
        who = _as_she_comes(game, old, rests)
        who.owner = None if old.owner is None else reseated(old.owner)
        who.effects = [] if rests else [replace(one, seat=one.seat and reseated(one.seat)) for one in old.effects]
        who.roll_off = roll_offs.setdefault(who.group or who.id, game.dice.roll_off())
        game.fight.combatants.append(who)
        game.by_id[who.id] = who
    game.fight.serial = max(game.by_id, default=0)
    for seat in dict.fromkeys([*ended.fight.gms, *(who.owner for who in party)]):
        if seat and not ended.call.seats.is_empty(seat) and (absence := absence_of(ended.fight, seat, game.now)):
            game.fight.away[reseated(seat)] = replace(absence, standin=absence.standin and reseated(absence.standin))
    for part in parts:
        part.carry_over(game, ended)


def _as_she_comes(game: Game, old: Combatant, rests: bool) -> Combatant:
    """She is made anew from what is known to last, so that nothing of the old fight's order can cling to her."""
    system = game.system
    is_healed = rests and not system.harm.is_beyond_healing(old)
    fields = {*_LASTING, *system.sheet.stats}
    for part in system.parts:
        fields = fields.union(part.until_rest).difference(part.for_one_fight)
        if is_healed:
            fields = fields.difference(part.until_rest)
    who = system.combatant(**{field: getattr(old, field) for field in fields})
    if is_healed:
        who.out = system.harm.is_down(who)
    return who


def end_passing_effects(game: Game) -> None:
    """Those that came with the party, but were only for a time."""
    end_effects(game, partial(_has_an_end, game))


def _has_an_end(game: Game, effect: Effect) -> bool:
    if effect.last_round is not None or effect.turns is not None or effect.anchor or effect.until_save:
        return True
    return effect.by is not None and effect.by not in game.by_id
