"""Whom the fight is waiting for, and since when. Pings, reminders, deadlines and /turns all follow from this."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rules.model.fight import Wait
from rules.model.state import Combatant, Subject
from rules.play import answers
from rules.play.awaited import BOT, DECLARATION, DEFENSE, EMPTY_ROUND, GM, NEXT_ROUND, REACTION, ROLL, TURN, Awaited
from rules.play.game import Game
from rules.play.people import player_of, present, seats_of
from rules.play.rounds import owing
from rules.play.turns import who_is_up
from rules.reading.dates import after

_PLAYER_IN_A_KEY = re.compile(r"(\D+\d+ \d+) \d+(.*)")
_PAUSE_AFTER_UNDO = 120  # seconds


class Ask(NamedTuple):
    """One thing that is awaited, as players may know it: for anything hidden, that is just "the GM"."""

    what: Awaited
    who: Subject | None = None
    actor: Combatant | None = None  # whose declaration it answers
    about: int = 0  # the attack that it answers
    detail: str = ""  # of that attack, in words for everyone
    needs_dice: bool = False  # the bot lacks a stat to roll the answer with
    pointless: Sequence[str] = ()  # the words of answers that would add nothing to a plain one

    @property
    def is_discreet(self) -> bool:
        """Whether players are told only that the GM is awaited, as more would show them a stat of an NPC."""
        return bool(self.what.discreet_hint) and self.who is not None and self.who.owner is None

    @property
    def name_in_public(self) -> str:
        return "the GM" if self.who is None or self.is_discreet else self.who.name


def asks(game: Game) -> list[Ask]:
    if not game.running:
        return []
    backlog = game.fight.backlog
    if backlog and not (backlog.after_undo and who_is_up(game)):
        return [Ask(BOT)]
    found = game.system.attack.asks(game)
    found += [ask for subject in who_is_up(game) for ask in asks_of_turn(game, subject)]
    found += [Ask(ROLL, who) for who in owing(game) if not who.hidden]
    if game.fight.stalled:
        found.append(Ask(NEXT_ROUND if game.fight.round_begun else EMPTY_ROUND))
    return found or [Ask(GM)]


def asks_of_turn(game: Game, subject: Subject) -> list[Ask]:
    if subject.hidden:
        return [Ask(GM)]
    own = [Ask(DECLARATION if game.fight.phase == "declaring" else TURN, subject)]
    if game.system.attack.why_not_move(game, subject):
        own = []
    if not isinstance(subject, Combatant) or not subject.intent:
        return own
    found = [] if answers.blockers(game, subject) else own
    for who in answers.awaited_defenders(game, subject):
        # An attack that has been made comes first. A window waits for her anyway, so there she is asked for both.
        if game.fight.pace.window or not game.system.attack.is_under_attack(game, who):
            found.append(Ask(DEFENSE, who, subject, detail=f"{subject.name}'s move"))
    found += [Ask(REACTION, who, subject) for who in answers.awaited_holders(game, subject)]
    return found


def seats_for(game: Game, ask: Ask) -> list[int]:
    if ask.who:
        return seats_of(game, ask.who)
    return [] if ask.what is BOT else game.fight.gms


def awaited_seats(game: Game, awaited: list[Ask]) -> set[int]:
    """Everyone whom the fight waits for, the player of a hidden combatant too."""
    seats = {seat for ask in awaited for seat in seats_for(game, ask)}
    if [who for who in game.fight.combatants if who.hidden and who.owner]:
        unseen = (who for who in (*who_is_up(game), *owing(game)) if who.hidden)
        seats.update(seat for who in unseen if (seat := player_of(game, who)))
    return seats


def key_of(game: Game, ask: Ask) -> str:
    """The same for as long as the same person is awaited for the same thing."""
    if ask.who is None:
        return f"{ask.what.key} {game.fight.round}"
    if ask.about:
        return f"{ask.what.key} {ask.about} {ask.who.id} {player_of(game, ask.who) or 0}"
    turn = ask.actor or ask.who
    return f"{ask.what.key} {game.fight.round} {ask.who.id} {player_of(game, ask.who) or 0} {turn.id} {turn.moves}"


def _without_player(key: str) -> str:
    """What is awaited, whoever is awaited for it. The player's seat is a key's third number."""
    found = _PLAYER_IN_A_KEY.fullmatch(key)
    return found[1] + found[2] if found else key


def wait_for(game: Game, ask: Ask) -> Wait | None:
    return game.fight.waits.get(key_of(game, ask))


def set_wait(game: Game, ask: Ask, wait: Wait) -> None:
    game.fight.waits[key_of(game, ask)] = wait


def refresh(game: Game, awaited: list[Ask]) -> list[Ask]:
    """Start a wait for everything that is newly awaited, and return those asks."""
    old, game.fight.waits = game.fight.waits, {}
    old_keys = {_without_player(key): key for key in old}
    fresh = []
    for ask in awaited:
        key = key_of(game, ask)
        wait = old.get(key)
        declared_again = wait and ask.actor and ask.actor.intent and ask.actor.intent.since > wait.since
        if wait is None or declared_again:
            handed_from = old_keys.get(_without_player(key), key)
            wait = Wait(game.now) if handed_from == key else _take_over(game, key, handed_from, old[handed_from])
            fresh.append(ask)
        game.fight.waits[key] = wait
    return fresh


def _take_over(game: Game, key: str, old_key: str, old: Wait) -> Wait:
    """A wait passes to another player. If it has been hers before, she has only the time that she had left."""
    used = {**old.used, old_key: _time_used(game, old)}
    already_used = used.pop(key, 0)
    return Wait(game.now - already_used, used=used)


def _time_used(game: Game, wait: Wait) -> int:
    """The seconds for which its clock has run, which leaves out any weekend that doesn't count."""
    pace, spans = game.fight.pace, range(round(game.now - wait.since))
    return bisect_left(spans, game.now, key=lambda span: after(wait.since, span, pace.weekends, pace.timezone))


def restart_clock(game: Game) -> None:
    game.fight.paused, game.fight.timeouts = False, 0
    restart_waits(game)


def restart_waits(game: Game, begun_after: float = -1) -> None:
    """Start every wait and window afresh, or those that began after a moment."""
    fight = game.fight
    fight.waits = {key: Wait(game.now) if wait.since > begun_after else wait for key, wait in fight.waits.items()}
    for who in fight.combatants:
        if who.intent and who.intent.since > begun_after:
            who.intent.since = game.now


def deadline(game: Game, ask: Ask) -> float | None:
    """When the bot stops waiting. It never moves for a GM, even one who plays a combatant or stands in."""
    fight = game.fight
    if ask.actor and ask.actor.intent:
        return answers.closes_at(game, ask.actor.intent)
    if ask.what is NEXT_ROUND and fight.pace.deadline:
        return _time_after(game, wait_for(game, ask), fight.pace.deadline)
    if ask.what.may_pass and fight.pace.window:
        return _time_after(game, wait_for(game, ask), min(fight.pace.window, fight.pace.deadline or fight.pace.window))
    if not fight.pace.deadline or ask.who is None or player_of(game, ask.who) in (None, *fight.gms):
        return None
    return _time_after(game, wait_for(game, ask), fight.pace.deadline + _more_time(game, ask))


def on_the_clock(game: Game, awaited: list[Ask]) -> dict[int, list[Ask]]:
    """By player, what she has a deadline of her own for. A window is the whole table's."""
    fight, found = game.fight, defaultdict(list)
    for ask in awaited if fight.pace.deadline and not fight.paused else ():
        seat = player_of(game, ask.who) if ask.who else None
        is_a_window = ask.actor or (ask.what.may_pass and fight.pace.window)
        if seat is not None and seat not in fight.gms and not is_a_window:
            found[seat].append(ask)
    return found


def extend(game: Game, seat: int, awaited: list[Ask]) -> None:
    """It is kept apart from the waits, so that no undo, stand-in or restarted clock takes it away."""
    game.fight.more_time[seat] = [key_of(game, ask) for ask in awaited]
    for ask in awaited:
        if wait := wait_for(game, ask):
            wait.reminded = False


def _more_time(game: Game, ask: Ask) -> int:
    """The seconds by which its deadline, and its reminder, are put off."""
    fight = game.fight
    if not fight.more_time or not fight.pace.deadline or ask.who is None:
        return 0
    extended = fight.more_time.get(player_of(game, ask.who) or 0, ())
    return fight.pace.deadline if key_of(game, ask) in extended else 0


def reminder(game: Game, ask: Ask) -> float | None:
    remind = game.fight.pace.remind
    starts_by_itself = ask.what is NEXT_ROUND and game.fight.pace.deadline
    if not remind or starts_by_itself or (game.fight.away and not present(game, seats_for(game, ask))):
        return None
    wait = wait_for(game, ask)
    return None if wait and wait.reminded else _time_after(game, wait, remind + _more_time(game, ask))


def _time_after(game: Game, wait: Wait | None, seconds: int) -> float | None:
    pace = game.fight.pace
    if wait is None or game.fight.paused:
        return None
    return after(wait.since, seconds, pace.weekends, pace.timezone)


def next_due(game: Game, awaited: list[Ask]) -> float | None:
    """When the bot next has something to do in this fight."""
    if game.fight.phase == "ended":
        return None
    if backlog := game.fight.backlog:
        return backlog.since + _PAUSE_AFTER_UNDO if backlog.after_undo else game.now
    times = [when(game, ask) for ask in awaited for when in (deadline, reminder)]
    times += [absence.until for absence in game.fight.away.values()]
    return min(filter(None, times), default=None)
