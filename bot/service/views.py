"""Reading a fight without changing it."""

from dataclasses import dataclass

from sqlalchemy import Connection

from bot.store import fights
from bot.store.fights import Place, StoredFight
from rules import Call, Person, Refusal, Seats, View


class NoFight(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no fight in this channel. /init start opens one.")


@dataclass
class FightView:
    """A fight as one person may see it."""

    place: Place
    stored: StoredFight
    view: View
    as_of: int  # The stamp for buttons. The head's own stamp would give away when a secret move was made.

    @property
    def gms(self) -> list[Person]:
        return self._people_in(self.view.gms)

    @property
    def gms_to_alert(self) -> list[Person]:
        return self._people_in(self.view.gms_to_alert)

    def _people_in(self, seats: list[int]) -> list[Person]:
        return [person for seat in seats if (person := self.stored.seats.get(seat))]


def current_fight(connection: Connection, place: Place) -> StoredFight:
    stored = fights.current(connection, place)
    if stored is None:
        raise NoFight
    return stored


def read_view(connection: Connection, place: Place, person: Person | None, moment: int, earlier: int = 0) -> FightView:
    stored = fights.earlier(connection, place, earlier) if earlier else current_fight(connection, place)
    if stored is None:
        raise Refusal("This channel has not had that many fights. Leave earlier out.")
    as_of = max(moment - 1, stored.head)
    return FightView(place, stored, View(stored.state, Call(person, Seats(dict(stored.seats)), as_of)), as_of)


def read_awaiting(
    connection: Connection, guild: int, person: Person, most: int, moment: int
) -> tuple[int, list[FightView]]:
    places = fights.awaiting(connection, guild, person)
    return len(places), [read_view(connection, place, person, moment) for place in places[:most]]
