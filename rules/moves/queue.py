"""/queue: posting a move ahead. It is a standing instruction, which an undo passes over."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Annotated

from rules.model.offers import Form, Offer, handle
from rules.model.refusal import Apply, NotYet, Refusal, objection
from rules.model.state import Combatant, Queued, Subject
from rules.model.text import listed, quoted
from rules.moves.common.command import Command
from rules.moves.common.options import NOTE, Option
from rules.moves.common.suggestions import names_option
from rules.moves.common.turn_command import MOVER, TurnCommand
from rules.moves.common.whose import check_each, own
from rules.moves.turn import ACTION, UNTIL
from rules.play.game import Game, Weight
from rules.play.instructions import hand_back, tell_of_loss
from rules.play.moving import Request, check_request, read_request
from rules.play.names import find_each_own, flattened
from rules.play.naming import roll_call
from rules.play.turns import is_up
from rules.reading.modifiers import read_modifier
from rules.reading.prose import excerpt, read_note


def _queueable(game: Game, command: Command) -> list[str]:
    return [who.name for who in own(game) if not who.out]


WHO = replace(MOVER, box="Who", example="Goon 1, Goon 2", required=True, choices=_queueable, several=True)
REPEAT = Option("Keep it for every turn, and repeat your plan where there are plans", box="Repeat it every turn")
KEEP = Option("Keep it through a hit, or an effect from the other side", box="Keep it even if hurt")


class Queue(TurnCommand):
    weight = Weight.LASTING

    name: Annotated[str, WHO] = ""

    def order_reader(self, game: Game) -> Callable[[Combatant], Queued]:
        """What makes each one's order, or refuses it. Whatever a whole group's orders share is read just once."""
        raise NotImplementedError

    def check(self, game: Game) -> Apply:
        given: list[tuple[Combatant, Queued]] = []
        read_order, movers = self.order_reader(game), self.movers(game)
        give_all = check_each(game, movers, partial(_check_giving, game, read_order, given))
        replaced = {who.id for who in flattened(movers) if isinstance(who, Combatant) and who.queued}

        def give_and_confirm() -> None:
            give_all()
            _confirm(game, given, replaced)

        return give_and_confirm

    def worth_trying(self, game: Game, subject: Subject) -> Iterator[str]:
        """She needn't be up."""
        return (choice.words for choice in self.choices(game, subject))

    def check_for(self, game: Game, subject: Subject) -> Apply:
        return _check_giving(game, self.order_reader(game), [], subject)

    def outlasts(self, game: Game, then: Game) -> bool:
        return True

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        can_act_now = not objection(check_request, game, subject, Request("act"))
        if not can_act_now and not cls().why_not(game, subject):
            verb = game.system.vocabulary.hold if cls.verb == "hold" else cls.verb
            yield cls(handle(subject.name)).offer(f"Queue: {verb} when the turn comes", "form")

    def form(self, game: Game) -> Form:
        title, (name, *others) = super().form(game)
        return Form(title, [name, *others] if len(own(game)) > 1 and not self.name else others)


def _check_giving(
    game: Game, read_order: Callable[[Combatant], Queued], given: list[tuple[Combatant, Queued]], subject: Subject
) -> Apply:
    if not isinstance(subject, Combatant):
        raise Refusal(f"{subject.name} is a timer, and waits for the GM's /act. Name a combatant.")
    order = read_order(subject)

    def give() -> None:
        if old := subject.queued:
            _tell_her_player(game, subject, [old], "as someone else has queued another")
            if old.note != order.note:
                hand_back(game, subject, old)
        subject.queued, subject.dropped = order, None
        given.append((subject, order))

    return give


def _confirm(game: Game, given: list[tuple[Combatant, Queued]], replaced: set[int]) -> None:
    """One sentence for all those of one owner who have the same order."""
    alike: dict[tuple[int | None, str], list[Combatant]] = {}
    for who, order in given:
        # Her player hears it too, and may see less than a GM who gave it.
        hearer = game if game.viewer.plays(who) else game.in_public()
        alike.setdefault((who.owner, describe_queued(hearer, order)), []).append(who)
    for (_, described), crowd in alike.items():
        names = roll_call(who.name for who in crowd)
        instead = ", in place of the last" if any(who.id in replaced for who in crowd) else ""
        game.story.confide(crowd[0], f"Queued for {names}{instead}: {described}.")
    if any(not is_up(game, who) for crowd in alike.values() for who in crowd):  # or else it plays at once
        game.story.advise("More… or /queue clear takes it back.")


def _plain_order(game: Game, order: Queued, who: Combatant) -> Queued:
    request = Request(order.verb, order.words, order.note)
    if not read_request(game, who, request).ends_turn:
        words = quoted(request.words)
        raise Refusal(f"Only an action that ends the turn can be queued, and {words} is none. Try it without.")
    refusal = objection(check_request, game, who, request)
    if refusal and not isinstance(refusal, NotYet):
        raise refusal
    return copy(order)


class QueueAct(Queue):
    """Privately set an act that plays when your turn comes"""

    key, verb = "queue act", "act"
    position = 33
    form_title = "Act when the turn comes"

    action: Annotated[str, ACTION] = ""
    note: Annotated[str, NOTE] = ""
    repeat: Annotated[bool, REPEAT] = False
    keep: Annotated[bool, KEEP] = False

    def order_reader(self, game: Game) -> Callable[[Combatant], Queued]:
        order = Queued("act", self.words, read_note(self.note), game.viewer.seat, repeats=self.repeat, keeps=self.keep)
        return partial(_plain_order, game, order)


class QueueHold(Queue):
    """Privately set a hold that plays when your turn comes"""

    key, verb = "queue hold", "hold"
    position = 34
    form_title = "Hold when the turn comes"

    until: Annotated[int | None, UNTIL] = None
    note: Annotated[str, NOTE] = ""
    repeat: Annotated[bool, REPEAT] = False
    keep: Annotated[bool, KEEP] = False

    def order_reader(self, game: Game) -> Callable[[Combatant], Queued]:
        order = Queued("hold", self.words, read_note(self.note), game.viewer.seat, repeats=self.repeat, keeps=self.keep)
        return partial(_plain_order, game, order)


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
            raise Refusal("No move is queued. /queue attack, act or hold sets one.")

        def clear() -> None:
            for who in queued:
                _tell_her_player(game, who, who.queued_moves, "as someone else has cleared it")
                hand_back(game, who, who.queued_moves[0])
                who.clear_queue()
                game.story.confide(who, f"{who.name}'s queued move is cleared.")

        return clear

    def _named(self, game: Game) -> list[Combatant]:
        meanings = find_each_own(game, self.name, game.fight.combatants)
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
        tell_of_loss(game, who, who.words_for(lost[0]), why)


def describe_queued(game: Game, move: Queued) -> str:
    """It names only the targets that the viewer sees."""
    text = f"{move.verb} {move.words}".strip()
    if aim := move.attack:
        targets = (
            who.name for who in map(game.by_id.get, aim.targets) if who and not who.out and game.viewer.sees(who)
        )
        roll = " ".join(filter(None, [aim.macro, aim.dice, aim.modifier]))
        words = [listed(targets, "or else", most=4), roll and f"with {roll}", aim.damage and f"for {aim.damage}"]
        text = " ".join(["attack", *filter(None, words)])
        if move.repeats and aim.modifier and (cost := read_modifier(aim.modifier).spends):
            text += f" (it spends {cost} each time)"
    if move.note:
        text += f" ({excerpt(move.note)})"
    if move.spoiled:
        return f"spoiled by {'an effect' if move.by_effect else 'a hit'}, and will be dropped: {text}"
    if move.keeps:
        return f"{text}, {'every' if move.repeats else 'next'} turn, even if hurt"
    return f"{text}, every turn until hurt" if move.repeats else text
