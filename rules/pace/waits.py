"""Whom the fight is waiting for, and since when. Pings, reminders, deadlines and /turns all follow from this."""

from typing import Literal, NamedTuple

from rules.pace import reactions
from rules.reading.dates import after
from rules.rounds import owing
from rules.state import Combatant, Subject, Wait
from rules.system import AnySystem

Awaited = Literal["roll", "declaration", "turn", "reaction", "defense", "gm", "skip"]


class Ask(NamedTuple):
    """One thing that is awaited, as players may know it: for anything hidden, that is just "the GM"."""

    what: Awaited
    who: Subject | None = None
    actor: Combatant | None = None  # whose declaration it answers


def asks(game: AnySystem) -> list[Ask]:
    if not game.running:
        return []
    found: list[Ask] = []
    for subject in game.up():
        found += _asks_of_turn(game, subject)
    rolling = owing(game)
    found += [Ask("roll", who) for who in rolling if not who.hidden]
    if game.fight.stalled:
        found.append(Ask("skip"))
    return found or [Ask("gm")]


def _asks_of_turn(game: AnySystem, subject: Subject) -> list[Ask]:
    if subject.hidden:
        return [Ask("gm")]
    own = [Ask("declaration" if game.fight.phase == "declaring" else "turn", subject)]
    if not isinstance(subject, Combatant) or not subject.intent:
        return own
    return [
        *([] if reactions.blockers(game, subject) else own),
        *(Ask("defense", who, subject) for who in reactions.defenders(game, subject)),
        *(Ask("reaction", who, subject) for who in reactions.holders(game, subject)),
    ]


def seats_for(game: AnySystem, ask: Ask) -> list[int]:
    return game.players(ask.who) if ask.who else game.fight.gms


def awaited_seats(game: AnySystem, awaited: list[Ask]) -> set[int]:
    """Everyone whom the fight waits for, the player of a hidden combatant too."""
    seats = {seat for ask in awaited for seat in seats_for(game, ask)}
    if any(who.hidden and who.owner for who in game.fight.combatants):
        seats.update(who.owner for who in (*game.up(), *owing(game)) if who.hidden and who.owner)
    return seats


def _key(game: AnySystem, ask: Ask) -> str:
    if ask.who is None:
        return f"{ask.what} {game.fight.round}"
    player = 0 if ask.who.owner is None else game.players(ask.who)[0]
    turn = ask.actor or ask.who
    return f"{ask.what} {game.fight.round} {ask.who.id} {player} {turn.id} {turn.moves}"


def lost_an_answer(game: AnySystem, awaited: list[Ask]) -> bool:
    """Whether a reaction or a defense that was being waited for no longer is."""
    before = sum(key.startswith(("reaction", "defense")) for key in game.fight.waits)
    return before > sum(ask.actor is not None for ask in awaited)


def wait_for(game: AnySystem, ask: Ask) -> Wait | None:
    return game.fight.waits.get(_key(game, ask))


def refresh(game: AnySystem, awaited: list[Ask]) -> list[Ask]:
    """Start a wait for everything that is newly awaited, and return those."""
    old, keyed = game.fight.waits, {_key(game, ask): ask for ask in awaited}
    for key, ask in keyed.items():
        if key in old and ask.actor and ask.actor.intent and ask.actor.intent.since > old[key].since:
            del old[key]  # it was for an earlier declaration
    game.fight.waits = {key: old.get(key) or Wait(game.now) for key in keyed}
    return [ask for key, ask in keyed.items() if key not in old]


def restart(game: AnySystem) -> None:
    game.fight.paused, game.fight.timeouts = False, 0
    start_again(game)


def start_again(game: AnySystem, after: float = -1) -> None:
    """Start every wait and window afresh, or those that began after a moment."""
    fight = game.fight
    fight.waits = {key: Wait(game.now) if wait.since > after else wait for key, wait in fight.waits.items()}
    for who in fight.combatants:
        if who.intent and who.intent.since > after:
            who.intent.since = game.now


def deadline(game: AnySystem, ask: Ask) -> float | None:
    """When the bot stops waiting. It never moves for a GM."""
    fight = game.fight
    if ask.actor and ask.actor.intent:
        return reactions.closes_at(game, ask.actor.intent)
    if not fight.pace.deadline or fight.paused or not ask.who or ask.who.owner in (None, *fight.gms):
        return None
    wait = wait_for(game, ask)
    return after(wait.since, fight.pace.deadline, fight.pace.weekends, fight.pace.timezone) if wait else None


def reminder(game: AnySystem, ask: Ask) -> float | None:
    pace = game.fight.pace
    if not pace.remind or game.fight.paused:
        return None
    wait = wait_for(game, ask)
    return after(wait.since, pace.remind, pace.weekends, pace.timezone) if wait and not wait.reminded else None


def next_due(game: AnySystem, awaited: list[Ask]) -> float | None:
    """When the bot next has something to do in this fight."""
    times = [when(game, ask) for ask in awaited for when in (deadline, reminder)]
    times += [absence.until for absence in game.fight.away.values() if game.fight.phase != "ended"]
    return min(filter(None, times), default=None)
