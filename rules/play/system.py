"""A rule system, which is assembled from parts. docs/adding-a-system.md shows how to write one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar, get_args

from rules.model.refusal import Refusal, objection
from rules.model.state import Combatant, Phase
from rules.model.text import listed, quoted
from rules.play.attack import Attack
from rules.play.game import Game
from rules.play.harm import Harm
from rules.play.initiative import Initiative
from rules.play.move import Move
from rules.play.order import Order
from rules.play.part import Part
from rules.play.passing import Pass, PassAll
from rules.reading.described import with_pasted_as_macros
from rules.reading.macros import REMOVAL, Changes, read_changes, with_changes
from rules.reading.rosters.layout import Layout
from rules.reading.sheets import sheet_of
from rules.reading.stats import Stats
from rules.reading.terms import Wording

P = TypeVar("P")

HEALTH = "health"
_COMMON_OPTIONS = {HEALTH: "Players see an NPC as hurt, or as bloodied once half its health is gone."}
_INSTEAD = {
    "hold": "has no holding. /act ends the turn.",
    "interrupt": "has no moves out of turn. Wait for your turn, then use /act.",
}


class Guide(NamedTuple):
    """What a system's page says besides its stats and its moves, in Markdown."""

    summary: str
    notes: Sequence[str] = ()
    rulings: Sequence[str] = ()
    plan: str = ""  # where rounds open with declarations, one that attacks. The practice table declares it


class Vocabulary(NamedTuple):
    """What a game calls things that every system has."""

    hold: str = "hold"
    holders: str = "Holding"  # their heading on the board
    sustained_by: str = "sustained by"
    jump_in: str = "Jump in"  # the board's button for a holder
    round_zero: str = "Surprise round"  # if it has one


class System:
    id: ClassVar[str]
    title: ClassVar[str]
    variant: ClassVar[str] = ""  # tells it from others of its game, in the list of systems
    by_the_book: ClassVar[bool] = False  # such systems are listed after the house systems
    family: ClassVar[str] = ""  # the systems of one family take each other's saved characters
    guide: ClassVar[Guide]
    vocabulary: ClassVar[Vocabulary] = Vocabulary()
    combatant: ClassVar[type[Combatant]]
    wording: ClassVar[Wording] = Wording()  # what its stat blocks say besides the names of its stats
    sheet_rules: ClassVar[Sequence[Callable[[Layout], None]]] = ()  # these rewrite a roster's columns for its wording
    initiative: ClassVar[Initiative[Any]]
    order: ClassVar[Order[Any]]
    harm: ClassVar[Harm[Any]]
    attack: ClassVar[Attack]
    moves: ClassVar[Sequence[type[Move]]]
    extras: ClassVar[Sequence[Part[Any]]] = ()
    options: ClassVar[dict[str, str]] = {}  # what each means
    instead: ClassVar[dict[str, str]] = {}  # by verb: the refusal for a command, or words, that it has no use for

    def __init__(self) -> None:
        self.sheet = sheet_of(self.combatant, self.wording)
        # The initiative comes last, so that the other parts still see this round's scores as the round ends.
        self.parts = [*self.order.parts(), *self.extras, self.attack, self.harm, self.initiative]
        self.orders = {phase: self.order.during(phase) for phase in get_args(Phase)}
        self.all_options = self.options | _COMMON_OPTIONS
        self.records = [part.record for part in self.parts if part.record]
        self._parts_by_kind: dict[object, Any] = {}
        self._parts_with: dict[object, list[Part[Any]]] = {}
        self._moves: dict[str, list[type[Move]]] = {}
        moves: list[type[Move]] = [*self.moves, Pass, PassAll]
        for move in moves:
            self._moves.setdefault(move.verb, []).append(move)

    def part(self, kind: Callable[..., P]) -> P | None:
        """Its part of this kind, if it has one."""
        if kind not in self._parts_by_kind:
            assert isinstance(kind, type)  # it is annotated as a callable, so that mypy takes an abstract class too
            self._parts_by_kind[kind] = next((part for part in self.parts if isinstance(part, kind)), None)
        found: P | None = self._parts_by_kind[kind]
        return found

    def parts_with(self, method: Callable[..., Any]) -> list[Part[Any]]:
        """The parts that override a method of `Part`'s. Where it is asked of every row, it pays to skip the rest."""
        if method not in self._parts_with:
            overriding = [part for part in self.parts if getattr(type(part), method.__name__, method) is not method]
            self._parts_with[method] = overriding
        return self._parts_with[method]

    def new_combatant(self, stats: Stats, **fields: Any) -> Combatant:
        """Refuse stats that are too few for a combatant, or don't go together. One who never rolls needs none."""
        if fields.get("fixed_score") is None and (missing := self.sheet.missing(stats)):
            raise Refusal(f"The stats lack {listed(missing)}. For example: {self.sheet.example}")
        values: dict[str, Any] = {"id": 0, "name": "", **stats, **fields}
        who = self.combatant(**values)
        who.check_stats()
        return who

    def stats_of(self, who: Combatant) -> Stats:
        """Those that someone would have to give, to make another like her."""
        blank, values = self.combatant(0, ""), ((stat, getattr(who, stat.field)) for stat in self.sheet.stats.values())
        return {
            stat.field: value
            for stat, value in values
            if value != getattr(blank, stat.field) or (stat.required and value is not None)
        }

    def takes_characters_of(self, other: "System") -> bool:
        return other is self or (bool(self.family) and other.family == self.family)

    def change_macros(self, macros: Mapping[str, str], text: str) -> dict[str, str]:
        """Macros by name, after a typed list has replaced some and removed others."""
        return with_changes(macros, self.read_changes(text))

    def read_changes(self, text: str) -> Changes:
        """A list of macros, each of which this system can roll. Attacks may be pasted as its books print them."""
        return self.read_typed_changes(
            with_pasted_as_macros(text, self._is_typed, self.wording.attacks, self.attack.example)
        )

    def _is_typed(self, text: str) -> bool:
        return not objection(self.read_typed_changes, text)

    def read_typed_changes(self, text: str) -> Changes:
        changes = read_changes(text)
        for _, name, body in changes:
            if body != REMOVAL and (refusal := objection(self.attack.check_macro, body)):
                raise Refusal(f"In the macro {name}: {refusal}")
        return changes

    # Moves

    def moves_of(self, verb: str) -> Sequence[type[Move]]:
        return self._moves.get(verb, ())

    @property
    def main_label(self) -> str:
        """What the board's main button says, which is a plain /act."""
        return next((move.button_label for move in self.moves_of("act") if move.ends_turn), Move.button_label)

    def choices(self, game: Game, who: Combatant, verb: str) -> Iterator[Move]:
        for kind in self.moves_of(verb):
            yield from kind.choices(game, who)

    def find_move(self, game: Game, who: Combatant, verb: str, words: str) -> Move | None:
        for kind in self.moves_of(verb):
            if move := kind.read(game, who, words):
                return move
        return None

    def read_move(self, game: Game, who: Combatant, verb: str, words: str) -> Move:
        if move := self.find_move(game, who, verb, words):
            return move
        if verb in self.instead:
            raise Refusal(self.instead[verb])
        kinds = [kind for kind in self.moves if kind.verb == verb]
        if not kinds:
            lack = _INSTEAD.get(verb, f"has no {verb.capitalize()}. Use /act, or see /help for this system's moves.")
            raise Refusal(f"{self.title} {lack}")
        phrases = [kind.phrase or f"a plain /{verb}" for kind in kinds]
        raise Refusal(f"{quoted(words)} is not a choice for /{verb} here. Use {listed(phrases, 'or', len(phrases))}.")
