"""A part of a rule system. The core tells every part what happens, and asks each what it adds to the board."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from rules.model.refusal import Apply
from rules.model.state import C, Effect, Record, Subject, Turn
from rules.play.game import Game
from rules.play.page import Page

Facts = dict[str, Any]


class Part(Generic[C]):
    """One object serves every fight, so a part keeps its state in the fight: in `record`, or in the combatants."""

    record: ClassVar[type[Record] | None] = None  # a tagged record, which `game.stored` then finds
    open_facts: ClassVar[tuple[str, ...]] = ()  # those of its facts that players see of an NPC
    restores: ClassVar[tuple[str, ...]] = ()  # kinds for /heal that are not kinds of damage
    labels: ClassVar[tuple[str, ...]] = ()  # of effects, to suggest

    # A combatant takes her stats to the next fight. These name the fields of hers that a part makes exceptions of.
    until_rest: tuple[
        str, ...
    ] = ()  # they are not stats, but come along unless a rest puts them back to their defaults
    for_one_fight: tuple[str, ...] = ()  # stats that stay behind, such as being surprised

    def parts(self) -> Sequence["Part[Any]"]:
        """Itself, and any part that it is made of."""
        return [self]

    # What happens

    def phase_opens(self, game: Game[C]) -> None:
        pass

    def before_settling(self, game: Game[C]) -> None:
        """Something has changed, and the order is about to work out who is up."""

    def after_settling(self, game: Game[C]) -> None:
        """It is settled who is up."""

    def changed(self, game: Game[C], who: C, before: C) -> None:
        """Her stats, wounds or score have changed. `before` is a copy of her as she was."""

    def effect_given(self, game: Game[C], who: C, effect: Effect) -> None:
        pass

    def turn_finished(self, game: Game[C], who: C) -> None:
        pass

    def withdraw(self, game: Game[C], subject: Subject, for_good: bool) -> None:
        """She is going out, or is about to be removed."""

    def round_ends(self, game: Game[C]) -> None:
        pass

    def fight_ends(self, game: Game[C]) -> None:
        pass

    def carry_over(self, game: Game[C], ended: Game[C]) -> None:
        """The party has come to the next fight, with the ids that it had. Its `record` there is a blank one."""

    def audit(self, game: Game[C]) -> None:
        """Refuse a state from a file that play could never have reached."""

    # What the core asks

    def check_effect(self, game: Game[C], effect: Effect) -> None:
        """Refuse an effect that is about to be given."""

    def check_restoring(self, game: Game[C], who: C, amount: int, kind: str) -> Apply:
        """For /heal with one of the kinds that this part `restores`."""
        raise NotImplementedError

    def can_jump_in(self, game: Game[C], who: C) -> bool:
        """Whether this part would let a holder jump in."""
        return False

    def facts(self, game: Game[C], who: C) -> Facts:
        """For the JSON export. Players see none of an NPC's, except the `open_facts`."""
        return {}

    def notes(self, game: Game[C], who: C, turn: Turn | None) -> list[str]:
        """What everyone sees beside her name, in the row for this turn. It must not depend on a secret."""
        return []

    def details(self, game: Game[C], who: C) -> list[str]:
        """What players see beside each other's names, but not beside an NPC's."""
        return []

    def secrets(self, game: Game[C], who: C) -> list[str]:
        """What only her player and the GMs see beside her name."""
        return []

    def add_to_page(self, game: Game[C], page: Page) -> None:
        """Its rows are written. The page may be the public one, so what is added must not depend on a secret."""
