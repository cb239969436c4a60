"""The commands that the bot sends itself: when a due time comes, and when it can't post in the channel."""

from functools import partial

from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant
from rules.model.text import listed
from rules.moves.away import end_absence
from rules.moves.common.command import Command
from rules.moves.undo import take_back
from rules.play import answers, waits
from rules.play.awaited import NEXT_ROUND
from rules.play.game import Game, Weight
from rules.play.people import is_away, player_of
from rules.play.rounds import next_round
from rules.play.timeouts import count_timeout
from rules.play.turns import is_up
from rules.play.waits import Ask


class Tick(Command):
    """A due time has come. The bot then plays on, which makes the moves of whoever this finds late."""

    weight = Weight.ASIDE
    works_after_the_end = True

    def check(self, game: Game) -> Apply:
        return partial(_tick, game)


def _tick(game: Game) -> None:
    for seat in [seat for seat in game.fight.away if not is_away(game, seat)]:
        end_absence(game, seat)
    _close_expired_windows(game)
    for ask in waits.asks(game):
        is_a_window = ask.about and ask.what.may_pass and game.fight.pace.window
        if is_a_window and _has_come(game, waits.deadline(game, ask)):
            _let_damage_land(game, ask)
    awaited = waits.asks(game)
    if overdue := [ask for ask in awaited if not ask.actor and _has_come(game, waits.deadline(game, ask))]:
        _time_out(game, overdue)
    elif slow := [ask for ask in awaited if _has_come(game, waits.reminder(game, ask))]:
        _remind(game, slow)


def _has_come(game: Game, moment: float | None) -> bool:
    return moment is not None and moment <= game.now


def _close_expired_windows(game: Game) -> None:
    """They are closed for good, or restarting or pausing the clock would open them again."""
    pace = game.fight.pace
    silent: list[Combatant] = []
    for actor, intent in answers.intents_of([*game.fight.combatants]):
        if not intent.closed and not answers.is_open(game, intent):
            intent.closed = True
            if is_up(game, actor):
                silent += answers.holders_to_ask(game, actor) + answers.defenders_to_ask(game, actor)
    if silent:
        game.story.announce("The time for answers is up.")
    if pace.deadline and (pace.window or pace.deadline) >= pace.deadline:  # they had a whole deadline
        for who in silent:
            _mark_late(game, who)


def _let_damage_land(game: Game, ask: Ask) -> None:
    """A holder who lets a window go by has passed, and isn't late."""
    if isinstance(ask.who, Combatant) and (let_it_land := game.system.attack.check_pass(game, ask.who)):
        let_it_land()


def _mark_late(game: Game, who: Combatant) -> None:
    """So that she costs the table one deadline a round, and not one for everything that is asked of her."""
    seat = player_of(game, who)
    if seat is not None and seat not in (*game.fight.gms, *game.fight.late):
        game.fight.late.append(seat)


def _time_out(game: Game, overdue: list[Ask]) -> None:
    if any(ask.what is NEXT_ROUND for ask in overdue):
        game.step.weight = Weight.MOVE
        count_timeout(game)
        next_round(game)
        return
    late = [ask.who for ask in overdue if isinstance(ask.who, Combatant)]
    game.story.announce_of(late, "Time is up for {}.")
    for who in late:
        _mark_late(game, who)
    count_timeout(game)


def _remind(game: Game, slow: list[Ask]) -> None:
    names = dict.fromkeys(ask.name_in_public for ask in slow)
    game.story.announce(f"A reminder for {listed(names)}.", "reminder")
    for ask in slow:
        game.step.called.update(waits.seats_for(game, ask))
        if wait := waits.wait_for(game, ask):
            wait.reminded = True


class Pause(Command):
    """The bot can't post in the channel. `retract` is the stamp of a timeout that nobody was told of."""

    weight = Weight.SILENT

    retract: int | None = None

    def check(self, game: Game) -> Apply:
        pace, last = game.fight.pace, game.fight.last
        if not (pace.deadline or pace.remind or pace.window) or not game.running:
            raise Refusal("No clock is running.")

        def pause() -> None:
            if last and last.stamp == self.retract and last.seat is None:
                take_back(game, last)
            game.fight.paused = True
            game.story.announce("The bot could not post here, so the clock pauses until someone moves.")

        return pause


class Resume(Command):
    """A board was posted late, so the waits that began after this stamp start now."""

    weight = Weight.SILENT
    works_after_the_end = True

    unseen_after: int = 0

    def check(self, game: Game) -> Apply:
        return partial(waits.restart_waits, game, begun_after=self.unseen_after / 1e6)
