"""What is deleted, and when."""

from collections.abc import Callable

from sqlalchemy import func, select

from bot.clock import DAY
from bot.store.database import Session
from bot.store.statements import given, insert_row, matching
from bot.store.tables import board, character, departure, fight, seat, step

GRACE = 30 * DAY
_f, _s = fight.c, step.c

_FORGET_SEATS = seat.update().where(seat.c.person == given("who")).values(person=None)
_FORGET_CHARACTERS = character.delete().where(matching(character.c.person))

_TO_PRUNE = select(_f.id, _f.head, _f.current_in).where(_f.ended_at < given("before"), ~_f.pruned).limit(1)
_MARK_PRUNED = fight.update().where(_f.id == given("fight"), _f.head == given("last")).values(pruned=True)
_with_state = select(_s.stamp).where(_s.fight == given("of"), _s.stamp < given("last"), _s.state.is_not(None))
_PRUNE = step.update().where(_s.fight == given("of"), _s.stamp.in_(_with_state.limit(2000))).values(state=None)
_size = select(func.sum(func.length(_s.entry) + func.coalesce(func.length(_s.state), 0))).where(_s.fight == given("of"))
_RESIZE = fight.update().where(_f.id == given("of")).values(size=_size.scalar_subquery())

_GUILDS = select(_f.guild).distinct()
_DEPARTED = select(departure.c.guild)
_DEPART = insert_row(departure)
_RETURN = departure.delete().where(matching(departure.c.guild))
# A server can keep the commands without the bot as a member, so a fight that still gets boards stays.
_ABANDONED = (
    select(_f.id, _f.channel, _f.guild)
    .join_from(fight, departure, departure.c.guild == _f.guild)
    .where(departure.c.at < given("before"), _f.told < given("before"))
)
_DELETE_FIGHT = fight.delete().where(matching(_f.id))
_DELETE_BOARDS = board.delete().where(matching(board.c.channel), board.c.stamp < given("before"))
_DELETE_DEPARTURES = departure.delete().where(departure.c.guild.not_in(_GUILDS))


def forget(session: Session, person: int) -> tuple[int, int]:
    """Returns how many characters and fights had the id."""
    return session.run(_FORGET_CHARACTERS, person=person), session.run(_FORGET_SEATS, who=person)


def note_departure(session: Session, guild: int, now: int) -> None:
    note_return(session, guild)
    session.run(_DEPART, guild=guild, at=now)


def note_return(session: Session, guild: int) -> None:
    session.run(_RETURN, guild=guild)


def reconcile(session: Session, present: set[int], serves: Callable[[int], bool], now: int) -> None:
    """Catch up with the servers that the bot left or rejoined while it was down."""
    departed = {guild for (guild,) in session.all(_DEPARTED)}
    for guild in departed & present:
        note_return(session, guild)
    for guild in {guild for (guild,) in session.all(_GUILDS)} - present - departed:
        if serves(guild):
            note_departure(session, guild, now)


def sweep(session: Session, serves: Callable[[int], bool], now: int) -> bool:
    """Delete a little of what has expired, so that moves get a turn in between. Returns whether there may be more."""
    # Only a server's own process knows whether the bot is back in it.
    if abandoned := next((row for row in session.all(_ABANDONED, before=now - GRACE) if serves(row[2])), None):
        session.run(_DELETE_FIGHT, id=abandoned[0])
        session.run(_DELETE_BOARDS, channel=abandoned[1], before=now - GRACE)
    elif old := session.first(_TO_PRUNE, before=now - GRACE):
        if not session.run(_PRUNE, of=old[0], last=old[1]):
            session.run(_MARK_PRUNED, fight=old[0], last=old[1])
            session.run(_RESIZE, of=old[0])
            session.run(_DELETE_BOARDS, channel=old[2], before=now - GRACE)
    else:
        session.run(_DELETE_DEPARTURES)
        return False
    return True
