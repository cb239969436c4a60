"""An option of a command. Its help, its suggestions, its box in a form and its secrecy are all declared here."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple, get_args, get_type_hints

from rules.model import limits
from rules.model.offers import MOST_CHOICES, Box, handle
from rules.model.refusal import Refusal
from rules.model.seats import Person
from rules.model.text import quoted, whole_number
from rules.play.game import Game
from rules.reading.stats import yes_or_no

_WIDEST_NUMBER = 10**9 - 1  # each command checks its own, narrower range


class Shown(Enum):
    """When an option may be read by everyone. Discord shows the options of a command that it answers in public."""

    NEVER = auto()
    IF_TOLD = auto()  # if the story told everyone all that it told the caller
    IF_A_PLAYERS = auto()  # the same, but never a GM's, as hers may be an NPC's weapon or dice
    IF_KNOWN = auto()  # for names: if anyone could have typed them, to mean the same combatants


@dataclass(frozen=True)
class Option:
    """Annotate a command's field with one. The callables are given the game and the command so far."""

    help: str
    shown: Shown = Shown.NEVER
    suggest: Callable[[Game, Any, str], list[str]] | None = None  # is also given what has been typed
    box: str = ""  # its label in the command's form; with none, the form leaves it out
    example: str = ""
    required: bool = False
    limit: int = limits.WORDS
    choices: Callable[[Game, Any], Sequence[str]] | None = None  # makes its box a list
    several: bool = False  # of the choices can be picked
    person: bool = False  # it holds someone's id, and its box is a list of people


class Field(NamedTuple):
    """An option, with the name and the type that its command gives it."""

    name: str
    option: Option
    kind: type
    default: Any

    @property
    def typed_as(self) -> str:
        """Its name in Discord. A field can't be called `with`, so it is `with_`."""
        return self.name.removesuffix("_")

    def read(self, text: str) -> Any:
        """Its value, from a button or a form. A list gives each picked entry on a line of its own."""
        text = text.strip()
        if not text:
            return self.default
        label = self.name.capitalize()
        if self.kind is bool:
            return yes_or_no(text, label)
        if self.option.person:
            return read_person(text)
        if self.kind is int:
            try:
                return whole_number(text, label, -_WIDEST_NUMBER, _WIDEST_NUMBER)
            except Refusal:
                raise Refusal(f"{label} must be a whole number of at most nine digits, not {quoted(text)}.") from None
        if self.option.several and "\n" in text:
            return ", ".join(handle(name) if "," in name else name for name in text.split("\n"))
        return text

    def write(self, value: Any) -> str:
        if value == self.default:
            return ""
        if isinstance(value, bool):
            return "yes" if value else "no"
        return str(value)

    def box(self, game: Game, command: Any) -> Box:
        option, value = self.option, self.write(getattr(command, self.name))
        box = Box(self.name, option.box, "line", option.example, option.required, value, option.limit)
        if self.kind is bool:
            return box._replace(kind="checkbox")
        if option.person:
            return box._replace(kind="person")
        choices = option.choices(game, command) if option.choices else ()
        if 0 < len(choices) <= MOST_CHOICES:  # in a larger crowd, names are typed
            only = choices[0] if len(choices) == 1 else ""
            return box._replace(kind="pick several" if option.several else "pick one", choices=choices, value=only)
        return box._replace(kind="paragraph") if option.limit >= limits.TEXT else box


def read_person(text: str) -> Person:
    if not re.fullmatch("[0-9]{1,19}", text):
        raise Refusal("Pick one person from the list.")
    return int(text)


@cache
def fields_of(command: type) -> tuple[Field, ...]:
    """A command's options, in the order that it declares them."""
    blank, fields = command(), []
    for name, hint in get_type_hints(command, include_extras=True).items():
        if option := next((mark for mark in getattr(hint, "__metadata__", ()) if isinstance(mark, Option)), None):
            kind = get_args(hint)[0]
            first_of_a_union = get_args(kind)[0] if get_args(kind) else kind
            fields.append(Field(name, option, first_of_a_union, getattr(blank, name)))
    return tuple(fields)


NOTE = Option(
    "What happens, for the story. [[d20+5]] or [[a macro]] in it is rolled",
    Shown.IF_TOLD,
    box="What happens, for the story",
    example="She kicks the lantern over, and runs [[d20+2]]",
    limit=limits.NOTE,
)
