"""A command. Slash commands, buttons, forms and the clock all send these."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import ClassVar, Self

from msgspec import Struct
from msgspec.structs import replace

from rules.model.offers import Form, How, Menu, Offer
from rules.model.refusal import BUTTON_IS_OVER, Apply, Refusal
from rules.model.state import Combatant, Subject
from rules.moves.common.options import Field, fields_of
from rules.play.game import Game, Weight
from rules.play.picture import Picture


class Command(Struct):
    """A subclass's docstring is its description in Discord. Its fields are its options, and each has a default.

    A button holds the key and then the options' values in order, and boards outlive an upgrade of the bot. So a key
    is never changed, and a new option goes last.
    """

    key: ClassVar[str]
    position: ClassVar[int] = 50  # among the buttons and in menus; the lowest comes first
    weight: ClassVar[Weight] = Weight.MOVE
    form_title: ClassVar[str] = ""
    works_after_the_end: ClassVar[bool] = False
    catches_up: ClassVar[bool] = True  # whoever sends it has seen the fight so far, and has missed nothing
    shows_what_was_missed: ClassVar[bool] = False
    tells_its_dice: ClassVar[bool] = False  # to the caller, even after a public answer, if they are secret

    def check(self, game: Game) -> Apply:
        """Refuse the command, or return what plays it. The check changes nothing, but playing may still refuse."""
        raise Refusal(BUTTON_IS_OVER)

    def outlasts(self, game: Game, then: Game) -> bool:
        """Whether a button for it that was offered in the state `then` still works."""
        return True

    def may_name(self, game: Game, subject: Subject) -> bool:
        """Whether its `name` option suggests this combatant or timer."""
        return isinstance(subject, Combatant) and game.viewer.may_move(subject)

    @property
    def prose(self) -> str:
        """Its note as it was typed, if it takes one."""
        return getattr(self, "note", "")

    # Where it is offered

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        """Under the public board."""
        return ()

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        """In the viewer's private list of what she can do at the table."""
        return ()

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        """In the private list of what one of her combatants can do."""
        return ()

    def menu(self, game: Game) -> Menu:
        raise Refusal(BUTTON_IS_OVER)

    def form(self, game: Game) -> Form:
        """A box for each option that has a label for one."""
        if not self.form_title:
            raise Refusal(BUTTON_IS_OVER)
        return Form(self.form_title, [field.box(game, self) for field in self.fields() if field.option.box])

    # To a button, and back

    @classmethod
    def fields(cls) -> Sequence[Field]:
        return fields_of(cls)

    def offer(self, label: str, how: How = "play", main: bool = False) -> Offer:
        if self == type(self)():  # as most of a board's buttons are
            return Offer(label, self.key, (), how, main)
        values = [field.write(getattr(self, field.name)) for field in self.fields()]
        while values and not values[-1]:
            values.pop()
        return Offer(label, self.key, tuple(values), how, main)

    @classmethod
    def from_values(cls, values: Sequence[str]) -> Self:
        options = {}
        for field, text in zip_longest(cls.fields(), values, fillvalue=None):
            if field and text:
                options[field.name] = field.read(text)
            elif text:
                raise Refusal(BUTTON_IS_OVER)
        return cls(**options)

    def check_form(self, boxes: Mapping[str, str]) -> None:
        """Refuse a form whose boxes would make a legal command that nobody can have meant."""

    def filled_with(self, boxes: Mapping[str, str]) -> Self:
        """With what its form's boxes hold. An empty box gives an option its default."""
        fields = {field.name: field for field in self.fields() if field.option.box}
        if not boxes.keys() <= fields.keys():
            raise Refusal(BUTTON_IS_OVER)
        return replace(self, **{name: fields[name].read(text) for name, text in boxes.items()})
