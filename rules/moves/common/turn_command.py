"""A command that has a combatant make one of her system's moves. Its second option holds the move's words."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import Annotated, Any, ClassVar, NamedTuple

from msgspec.structs import replace

from rules.model import limits
from rules.model.offers import MOST_CHOICES, Form, How, Menu, Offer, handle
from rules.model.refusal import Apply, NotYet, Refusal, objection
from rules.model.state import Combatant, Subject
from rules.model.text import clean
from rules.moves.common import freshness
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.moves.common.suggestions import is_holding, names_that_fit
from rules.moves.common.together import merged
from rules.moves.common.whose import NO_COMBATANT, Unnamed, check_each, implied_mover, nearest, own_targets
from rules.play.awaited import EMPTY_ROUND, NEXT_ROUND
from rules.play.game import Game
from rules.play.move import RESOLVE
from rules.play.moving import Request, check_request
from rules.play.names import find_each_own, flattened
from rules.play.naming import roll_call
from rules.play.notes import require_good_dice
from rules.play.picks import is_pick
from rules.play.picture import Picture
from rules.play.turns import is_up
from rules.reading.prose import read_note

_BETWEEN_ROUNDS = (EMPTY_ROUND, NEXT_ROUND)
_MOST_BUTTONS = 6
_MOVERS_TRIED = 4  # with no name given, a GM's nearest few NPCs show what there is to suggest


class Choice(NamedTuple):
    label: str
    words: str


def suggest_movers(game: Game, command: Command, typed: str) -> list[str]:
    """Trying all 200 would be dear, and typing a letter or two reaches the rest."""
    return names_that_fit(game, typed, partial(command.may_name, game), tried=MOST_CHOICES)


def suggest_words(game: Game, command: "TurnCommand", typed: str) -> list[str]:
    movers = command.candidates(game)
    if not command.name.strip() and command.verb != "interrupt" and movers and is_up(game, movers[0]):
        movers = movers[:1]
    holders_first = sorted(movers, key=lambda subject: not is_holding(subject))[:_MOVERS_TRIED]
    last_item = typed.rpartition(",")[2].strip().casefold()
    found: list[str] = []
    for subject in holders_first:
        for _, words in command.choices(game, subject, typed):
            is_wanted = bool(words) and words not in found and last_item in words.rpartition(",")[2].casefold()
            # The check comes last, and only while there is room, because it is by far the dearest part.
            if is_wanted and len(found) < MOST_CHOICES and not command.why_not(game, subject, words):
                found.append(words)
    return found


MOVER = Option("Who; your own combatant unless given", Shown.IF_KNOWN, suggest_movers)


class TurnCommand(Command):
    verb: ClassVar[str]
    is_out_of_turn: ClassVar[bool] = False  # its button then lasts until the turn that it was offered in is finished

    name: Annotated[str, MOVER] = ""

    @property
    def words(self) -> str:
        field = self.fields()[1]
        return clean(field.write(getattr(self, field.name)), "An action", limits.WORDS)

    def request(self) -> Request:
        return Request(self.verb, self.words)

    def check_for(self, game: Game, subject: Subject) -> Apply:
        return check_request(game, subject, self.request())

    def one_by_one(self, game: Game, movers: list[Subject]) -> Iterable[Subject]:
        """Several combatants, each when her move is to be made."""
        return movers

    def check(self, game: Game) -> Apply:
        return check_each(game, self.movers(game), partial(self.check_for, game), partial(self.one_by_one, game))

    def movers(self, game: Game) -> list[list[Any]]:
        """Whom each of its names means. Each of them has to be able to roll its note's dice."""
        meanings = self._meant(game)
        if self.prose:
            require_good_dice(game, flattened(meanings), read_note(self.prose))
        return meanings

    def _meant(self, game: Game) -> list[list[Any]]:
        if self.name.strip():
            return find_each_own(game, self.name, game.subjects())

        def is_for_holder(who: Combatant) -> bool:
            kinds = (kind for kind in game.system.moves_of(self.key) if kind.for_holders)
            return any(kind.read(game, who, self.words) for kind in kinds)

        def offer_for(subject: Subject) -> Offer:
            return replace(self, name=handle(subject.name)).offer(subject.name)

        return [[implied_mover(game, Unnamed(self.key, partial(self.check_for, game), is_for_holder, offer_for))]]

    def outlasts(self, game: Game, then: Game) -> bool:
        if game.fight.phase != "acting":
            return freshness.is_same_phase(game, then)
        if self.is_out_of_turn:
            is_an_answer = bool(self.words) and freshness.is_asked_the_same(game, then)
            return is_an_answer or freshness.turn_is_unfinished(game, then)
        return freshness.is_same_turn(game, then)

    # What is legal. A move is offered only if the check that would refuse it lets it through.

    def choices(self, game: Game, subject: Subject, typed: str = "") -> Iterable[Choice]:
        if not isinstance(subject, Combatant):
            return [Choice(RESOLVE, "")]  # a timer's only move
        return (Choice(move.label, move.words) for move in game.system.choices(game, subject, self.verb))

    def why_not(self, game: Game, subject: Subject, words: str = "") -> Refusal | None:
        return objection(self.from_values(("", words)).check_for, game, subject)

    def legal_choices(self, game: Game, subject: Subject, typed: str = "") -> Iterator[Choice]:
        return (
            choice for choice in self.choices(game, subject, typed) if not self.why_not(game, subject, choice.words)
        )

    def may_name(self, game: Game, subject: Subject) -> bool:
        if not game.viewer.may_move(subject):
            return False
        return any(not self.why_not(game, subject, words) for words in self.worth_trying(game, subject))

    def worth_trying(self, game: Game, subject: Subject) -> Iterator[str]:
        """Words among which some are legal, if she has any move. A whole check is dear, and many are asked this."""
        if not isinstance(subject, Combatant):
            yield ""
            return
        may_end_a_turn = self.verb != "act" or is_up(game, subject)  # a hold may come before the turn that it puts off
        for kind in game.system.moves_of(self.verb):
            for move in kind.choices(game, subject) if may_end_a_turn or not kind.ends_turn else ():
                refusal = objection(move.check, game, subject)
                if refusal is None:
                    yield move.words
                elif isinstance(refusal, NotYet):  # so would its other forms be
                    break

    def candidates(self, game: Game) -> list[Subject]:
        """Those whom it names, or else the viewer's own, the likeliest first."""
        if self.name.strip():
            return [*flattened(find_each_own(game, self.name, game.subjects()))]
        mine = nearest(game)
        if not self.is_out_of_turn:
            return mine
        holders = filter(is_holding, mine) if self.verb == "interrupt" else ()
        return list(dict.fromkeys([*own_targets(game), *holders, *mine]))

    # Where it is offered

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        if picture.phase != "acting" or not picture.awaited.isdisjoint(_BETWEEN_ROUNDS):
            return ()
        return [offer for kind in picture.system.moves_of(cls.key) for offer in kind.buttons(picture)]

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        for label, words in cls().legal_choices(game, subject):
            how: How = "form" if cls._note_label(game, words) else "play"
            yield Offer(cls._entry_label(game, subject, label, words), cls.key, (handle(subject.name), words), how)

    @classmethod
    def _entry_label(cls, game: Game, subject: Subject, label: str, words: str) -> str:
        """In a list, "2 actions" or "Attack" alone wouldn't say that picking it is the whole turn."""
        is_an_action = cls.verb == "act" and words and isinstance(subject, Combatant)
        move = game.system.find_move(game, game.by_id[subject.id], cls.verb, words) if is_an_action else None
        return f"{move.button_label}: {words}" if move and move.ends_turn and not move.note_label else label

    @classmethod
    def _note_label(cls, game: Game, words: str) -> str:
        return next((kind.note_label for kind in game.system.moves_of(cls.key) if kind.phrase == words), "")

    def form(self, game: Game) -> Form:
        if label := self._note_label(game, self.words):
            self.check(game)  # so that nobody types a note for a move that isn't hers to make
            box = next(field for field in self.fields() if field.name == "note").box(game, self)
            title = next(kind().label for kind in game.system.moves_of(self.key) if kind.phrase == self.words)
            return Form(title, [box._replace(label=label, example="when the door opens")])
        return super().form(game)

    def in_its_menu(self, game: Game) -> list[Subject]:
        """All of a pick who have such a move. Or else the combatant that it names, or the viewer's likeliest."""
        candidates = self.candidates(game)
        if not candidates:
            raise Refusal(NO_COMBATANT)
        able = (subject for subject in candidates if self.may_name(game, subject))
        movers = list(able if is_pick(self.name) else islice(able, 1))
        if not movers:
            raise self._why_no_move(game, candidates[0])
        return movers

    def menu(self, game: Game) -> Menu:
        movers = self.in_its_menu(game)
        others = [other for other in nearest(game)[:MOST_CHOICES] if other not in movers and self.may_name(game, other)]
        menu = self.menu_for(game, movers, others)
        if others:
            menu.lists["Someone else"] = [
                Offer(other.name, self.key, (handle(other.name),), "menu") for other in others
            ]
        return menu

    def menu_for(self, game: Game, movers: list[Subject], others: list[Subject]) -> Menu:
        return menu_of_moves(movers, merged(game, {mover: list(self.entries_for(game, mover)) for mover in movers}))

    def _why_no_move(self, game: Game, subject: Subject) -> Refusal:
        """The refusal of her system's first move of this kind, which says more than that she can't pass."""
        words = ""
        if isinstance(subject, Combatant):
            kinds = (kind for kind in game.system.moves if kind.verb == self.verb)
            words = next((move.words for kind in kinds for move in kind.choices(game, subject)), "")
        return self.why_not(game, subject, words) or Refusal("There is no such move for you now.")


def menu_of_moves(movers: list[Subject], offers: list[Offer]) -> Menu:
    names = roll_call(mover.name for mover in movers)
    if not offers:
        raise Refusal(f"{names} has no move to make now.")
    text = f"Choose a move for {names}."
    return Menu(text, offers, {}) if len(offers) <= _MOST_BUTTONS else Menu(text, [], {f"{names}'s moves": offers})
