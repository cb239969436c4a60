"""What the board says of a GM who is away."""

from math import inf
from typing import NamedTuple

from rules.play.game import Game
from rules.play.people import is_away, no_gm_is_here


class GmAway(NamedTuple):
    who: str
    until: float | None  # of several, the first to return


def gm_away(game: Game) -> GmAway | None:
    fight = game.fight
    if not fight.away:
        return None
    away = [seat for seat in fight.gms if is_away(game, seat) and not game.call.seats.is_empty(seat)]
    if not away:
        return None
    until = min((fight.away[seat].until for seat in away), key=lambda moment: moment or inf)
    return GmAway("The GM" if no_gm_is_here(game) else "One of the GMs", until)
