"""/queue: posting a move ahead. It is a standing instruction, which an undo passes over."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal, cast

from rules.model.offers import Form, Offer, handle
from rules.model.refusal import Apply, NotYet, Refusal, objection
from rules.model.state import Combatant, Queued, Subject
from rules.model.text import quoted
from rules.moves.common.command import Command
from rules.moves.common.options import NOTE
from rules.moves.common.suggestions import names_option
from rules.moves.common.turn_command import MOVER, TurnCommand
from rules.moves.common.whose import own
from rules.moves.turn import ACTION, UNTIL, read_note
from rules.play.game import Game, Weight
from rules.play.instructions import tell_of_loss
from rules.play.moving import Request, check_request, read_request
from rules.play.names import find_each, flattened, require_own
from rules.play.naming import roll_call
from rules.play.picture import Picture


def _queueable(game: Game, command: Command) -> list[str]:
    return [who.name for who in own(game) if not who.out]


_WHO = replace(MOVER, box="Who", example="Goon 1, Goon 2", required=True, choices=_queueable, several=True)


class Queue(TurnCommand):
    weight = Weight.LASTING

    name: Annotated[str, _WHO] = ""

    def check_for(self, game: Game, subject: Subject) -> Apply:
        if not isinstance(subject, Combatant):
            raise Refusal(f"{subject.name} is a timer, and waits for the GM's /act. Name a combatant.")
        request = self.request()
        if not read_request(game, subject, request).ends_turn:
            words = quoted(request.words)
            raise Refusal(f"Only an action that ends the turn can be queued, and {words} is none. Try it without.")
        refusal = objection(check_request, game, subject, request)
        if refusal and not isinstance(refusal, NotYet):
            raise refusal
        move = Queued(cast(Literal["act", "hold"], self.verb), request.words, request.note, game.viewer.seat)

        def queue() -> None:
            if subject.queued:
                _tell_her_player(game, subject, [subject.queued], "as someone else has queued another")
            subject.queued = move
            sentence = f"Queued for {subject.name}'s next turn: {describe_queued(move)}. /queue clear takes it back."
            game.story.confide(subject, sentence)

        return queue

    def outlasts(self, game: Game, then: Game) -> bool:
        return True

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        can_act_now = not objection(check_request, game, subject, Request("act"))
        if not can_act_now and not cls().why_not(game, subject):
            yield cls(handle(subject.name)).offer(f"Queue: {cls.verb} when the turn comes", "form")

    def form(self, game: Game) -> Form:
        title, (name, note) = super().form(game)
        return Form(title, [name, note] if len(own(game)) > 1 and not self.name else [note])


class QueueAct(Queue):
    """Privately set an act that plays when your turn comes"""

    key, verb = "queue act", "act"
    position = 33
    form_title = "Act when the turn comes"

    action: Annotated[str, ACTION] = ""
    note: Annotated[str, NOTE] = ""

    def request(self) -> Request:
        return Request(self.verb, self.words, read_note(self.note))

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        """Posting ahead is what speeds up a slow fight."""
        is_slow = picture.pace.deadline or picture.pace.remind
        return [cls().offer("Queue", "form")] if is_slow and picture.phase != "setup" else []


class QueueHold(Queue):
    """Privately set a hold that plays when your turn comes"""

    key, verb = "queue hold", "hold"
    position = 34
    form_title = "Hold when the turn comes"

    until: Annotated[int | None, UNTIL] = None
    note: Annotated[str, NOTE] = ""

    def request(self) -> Request:
        return Request(self.verb, self.words, read_note(self.note))


class ClearQueue(Command):
    """Take back a queued move"""

    key = "unqueue"
    position = 35
    weight = Weight.LASTING

    name: Annotated[str, names_option("Whose; all of yours unless given", box="")] = ""

    def check(self, game: Game) -> Apply:
        asked = self._named(game) if self.name.strip() else own(game)
        queued = [who for who in asked if who.queued_moves]
        if not queued:
            raise Refusal("No move is queued. /queue act or /queue hold sets one.")

        def clear() -> None:
            for who in queued:
                _tell_her_player(game, who, who.queued_moves, "as someone else has cleared it")
                who.clear_queue()
                game.story.confide(who, f"{who.name}'s queued move is cleared.")

        return clear

    def _named(self, game: Game) -> list[Combatant]:
        meanings = find_each(game, self.name, game.fight.combatants)
        require_own(game, flattened(meanings))
        for meaning in meanings:
            if not any(who.queued_moves for who in meaning):
                names = roll_call(who.name for who in meaning)
                raise Refusal(f"No move is queued for {names}. Name only those who have one; /queue act sets one.")
        return flattened(meanings)

    def may_name(self, game: Game, subject: Subject) -> bool:
        return isinstance(subject, Combatant) and game.viewer.may_move(subject) and bool(subject.queued_moves)

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        return [cls(handle(subject.name)).offer("Clear the queued move")] if cls().may_name(game, subject) else []


def _tell_her_player(game: Game, who: Combatant, lost: list[Queued], why: str) -> None:
    """Only where a GM or a stand-in takes away a move that somebody else queued."""
    seat = game.viewer.seat
    if who.owner not in (None, seat) and any(move.seat != seat for move in lost):
        tell_of_loss(game, who, "a queued move", why)


def describe_queued(move: Queued) -> str:
    text = f"{move.verb} {move.words}".strip() + (f" ({move.note})" if move.note else "")
    return f"will be dropped, after a hit or an effect: {text}" if move.spoiled else text
