"""The GM's commands for beginning, moving on, sharing and ending a fight."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from rules.model.offers import Menu, Offer
from rules.model.refusal import Apply, Refusal
from rules.model.seats import Person
from rules.model.state import Timer
from rules.model.text import counted, seat_mark
from rules.moves.common import freshness
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.moves.common.whose import own
from rules.parts.optional import SurpriseRound
from rules.play import waits
from rules.play.answers import close_windows
from rules.play.awaited import EMPTY_ROUND, NEXT_ROUND
from rules.play.game import Game, Weight
from rules.play.instructions import drop_lapsed_instructions
from rules.play.naming import roll_call
from rules.play.people import no_gm_is_here
from rules.play.picture import Picture
from rules.play.rounds import next_round, owing, roll_what_is_owed, start_round
from rules.play.turns import current_turn, require_round, set_off


class Begin(Command):
    """GM: start the first round"""

    key = "begin"
    position = 62

    surprise: Annotated[bool, Option("Play a surprise round first, in a system that has one", Shown.IF_TOLD)] = False

    def check(self, game: Game) -> Apply:
        game.viewer.require_gm("begin the fight")
        if game.fight.phase != "setup":
            raise Refusal("The fight has already begun. /init skip moves it on.")
        if not game.fight.combatants:
            raise Refusal(
                "Nobody is in the fight yet. Players press Join (/init join), and you press Add NPCs (/init add)."
            )
        if self.surprise and not game.system.part(SurpriseRound):
            title = game.system.title
            raise Refusal(f"{title} has no surprise round. Begin without it; /help stats shows what it has instead.")
        return partial(start_round, game, 0 if self.surprise else 1)

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        return [cls().offer("Begin", main=True)] if picture.phase == "setup" else []

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        is_ready = game.viewer.is_gm and game.fight.phase == "setup" and game.fight.combatants
        if is_ready and game.system.part(SurpriseRound) is not None:
            yield cls(surprise=True).offer(f"Begin with a {game.system.vocabulary.round_zero.lower()}")


class Skip(Command):
    """GM: move on. Rolls or defends for whoever is awaited, closes a window, or passes the turn"""

    key = "skip"
    position = 64

    def check(self, game: Game) -> Apply:
        if not _may_start_the_round(game):
            game.viewer.require_gm("start the next round" if game.fight.stalled else "skip")
        require_round(game)
        return partial(_skip, game)

    def outlasts(self, game: Game, then: Game) -> bool:
        return freshness.is_same_turn(game, then)

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        if NEXT_ROUND in picture.awaited:
            return [cls().offer("Next round", main=True)]
        return [cls().offer("Skip", main=True)] if EMPTY_ROUND in picture.awaited else []

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return [cls().offer("Skip: move on without them")] if game.viewer.is_gm and game.running else []


def _may_start_the_round(game: Game) -> bool:
    """After a round of orders, a player may go on if the GM is away, or if she has her own move to make."""
    if not game.fight.stalled or waits.asks(game) != [waits.Ask(NEXT_ROUND)]:
        return False
    return any(no_gm_is_here(game) or not (who.out or who.queued) for who in own(game))


def _skip(game: Game) -> None:
    if game.system.attack.stop_waiting(game):
        return
    turn = current_turn(game)
    subject = game.subject(turn.who_id) if turn else None
    if isinstance(subject, Timer):
        set_off(game, subject)
    elif subject:
        if not close_windows(game):
            game.order.pass_turn(game, subject)
    elif debtors := owing(game):
        roll_what_is_owed(game, debtors, by_bot=True)
    elif not game.fight.backlog:  # with a backlog, the round has turns left that the bot has yet to reach
        next_round(game)


class ManagersCommand(Command, kw_only=True):
    """One that a member with Manage Server may also send, so that a fight whose GM has gone isn't stuck."""

    manager: bool = False

    def require_authority(self, game: Game, to: str) -> None:
        if not (self.manager or game.viewer.is_gm):
            raise Refusal(f"Only a GM, or a member with Manage Server, can {to}. Ask one of them.")


class SetGm(ManagersCommand):
    """GM, or Manage Server: add or remove a GM"""

    key = "gm"
    weight = Weight.LASTING

    user: Annotated[Person, Option("Who", Shown.IF_TOLD)] = 0
    remove: Annotated[bool, Option("Remove them instead", Shown.IF_TOLD)] = False

    def check(self, game: Game) -> Apply:
        self.require_authority(game, "change the GMs")
        gms, seated = game.fight.gms, game.call.seats.find(self.user)
        if (seated in gms) != self.remove:
            raise Refusal("They are not a GM of this fight." if self.remove else "They are already a GM of this fight.")
        if gms == [seated]:
            raise Refusal("A fight needs a GM. Add another first, or use /init end.")

        def change_gms() -> None:
            seat = game.call.seats.take(self.user)
            game.fight.gms = [gm for gm in gms if gm != seat] if self.remove else [*gms, seat]
            game.story.announce(f"{seat_mark(seat)} is {'no longer' if self.remove else 'now'} a GM.")
            for who in game.fight.combatants:
                drop_lapsed_instructions(game, who, kept_in=who)

        return change_gms


class End(ManagersCommand):
    """GM, or Manage Server: end the fight. It can still be exported"""

    key = "end"
    position = 65

    def check(self, game: Game) -> Apply:
        self.require_authority(game, "end the fight")

        def end() -> None:
            fight = game.fight
            for part in game.system.parts:
                part.fight_ends(game)
            fight.ended_in, fight.phase, fight.backlog = fight.phase, "ended", None
            rounds = rounds_played(game)
            after = f" after {counted(rounds, 'round')}" if rounds else ""
            next_round = f", at the start of round {fight.round}" if rounds < fight.round else ""
            game.story.announce(f"The fight ends{after}{next_round}.")
            # The final board is shrunk when another fight opens, and these lines are all that stays of it.
            game.story.announce_of([who for who in fight.combatants if who.out], "Out at the end: {}.", roll_call)

        return end

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return [cls().offer("End the fight…", "menu")] if game.viewer.is_gm else []

    def menu(self, game: Game) -> Menu:
        question = f"End this fight for everyone? {game.system.attack.warning_at_the_end(game)}".strip()
        return Menu(question, [End().offer("End the fight", main=True)], {})


def rounds_played(game: Game) -> int:
    """A round starts by itself when the one before ends, so the latest counts only once someone has moved in it."""
    fight = game.fight
    return fight.round if fight.round_begun or fight.round <= 1 else fight.round - 1
