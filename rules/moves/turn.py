"""/act, /hold and /interrupt. What their words mean is up to the system's moves."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Annotated

from rules.model.offers import Offer, handle
from rules.model.refusal import Apply
from rules.model.state import Combatant, Subject, Timer
from rules.moves.common.options import NOTE, Option, Shown
from rules.moves.common.turn_command import TurnCommand, suggest_words
from rules.play.awaited import GM, TURN
from rules.play.game import Game
from rules.play.move import RESOLVE
from rules.play.moving import Request
from rules.play.orders import check_as_a_member
from rules.play.picture import Picture
from rules.play.rounds import as_they_come_up
from rules.play.system import System
from rules.reading.prose import read_note

ACTION = Option("One of this system's actions", Shown.IF_TOLD, suggest_words)
UNTIL = Option("The number or quartile to wait for, in a system that has those", Shown.IF_TOLD)


def end_label(system: System, subject: Subject) -> str:
    return RESOLVE if isinstance(subject, Timer) else system.main_label


def usually_attacks(system: System, up: Iterable[Subject], party: Iterable[Combatant]) -> bool:
    """Whether this turn is usually an attack. An NPC's macros are secret, so its turn goes by the party's."""
    if not system.attack.is_a_whole_turn:
        return False
    players = [who for who in up if isinstance(who, Combatant) and who.owner is not None] or party
    return any(system.attack.is_armed(who) for who in players if who.owner is not None)


class InTurn(TurnCommand):
    """Several make this move one after another, each as she comes up."""

    def check_for(self, game: Game, subject: Subject) -> Apply:
        check = partial(super().check_for, game, subject)
        is_under_way = bool(game.story.told)
        return check_as_a_member(game, subject, check) if is_under_way else check()

    def one_by_one(self, game: Game, movers: list[Subject]) -> Iterable[Subject]:
        return as_they_come_up(game, movers)


class Act(InTurn):
    """Take your turn, which ends it, or take another action"""

    key = verb = "act"
    position = 20
    form_title = "Your turn"

    action: Annotated[str, ACTION] = ""
    note: Annotated[str, NOTE] = ""

    def request(self) -> Request:
        return Request(self.verb, self.words, read_note(self.note))

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        is_awaited = picture.phase == "acting" and (TURN in picture.awaited or GM in picture.awaited)
        is_a_timer = any(isinstance(ask.who, Timer) for ask in picture.asks)
        main = cls().offer(RESOLVE if is_a_timer else picture.system.main_label, main=True)
        return [*([main] if is_awaited else []), *super().buttons(picture)]

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        yield from super().entries_for(game, subject)
        if isinstance(subject, Combatant) and not cls().why_not(game, subject):
            yield cls(handle(subject.name)).offer(f"{game.system.main_label}, with a note", "form")


class Hold(InTurn):
    """Keep your turn for later"""

    key = verb = "hold"
    position = 21

    until: Annotated[int | None, UNTIL] = None
    note: Annotated[str, NOTE] = ""

    def request(self) -> Request:
        return Request(self.verb, self.words, read_note(self.note))


class Interrupt(TurnCommand):
    """Move out of turn: jump in with a held turn, defend, cancel or pass"""

    key = verb = "interrupt"
    position = 22
    is_out_of_turn = True

    action: Annotated[str, replace(ACTION, help="What to do; a holder jumps in unless given")] = ""
    note: Annotated[str, NOTE] = ""

    def request(self) -> Request:
        return Request(self.verb, self.words, read_note(self.note))
