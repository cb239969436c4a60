"""Where a GM's console stands: its page, and who is picked. `rules/view/console.py` draws it."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated

from rules.model.offers import Form, handle
from rules.model.refusal import Refusal
from rules.model.state import Subject
from rules.moves.common.command import Command
from rules.moves.common.options import Option
from rules.play.game import Game
from rules.play.names import in_turn_order
from rules.play.naming import roll_call
from rules.play.picks import is_pick, read_pick


class Screen(Command):
    """The GM's console"""

    key = "screen"

    name: Annotated[str, Option("Who is picked: a pick, or handles with spaces between")] = ""
    page: Annotated[int, Option("The page, from 0")] = 0

    def ticking(self, handles: Iterable[str]) -> "Screen":
        """After a change in its list."""
        return Screen(" ".join(handles), self.page)

    def picked(self, game: Game) -> list[Subject]:
        """It leaves out whoever can no longer be told for sure, as the console has to be drawn all the same."""
        with suppress(Refusal):
            return read_pick(game, self.name)
        handles = set(self.name.split())
        return [subject for subject in game.subjects() if handle(subject.name) in handles]


def form_after_a_pick(game: Game, command: Command) -> Form:
    """The command's own form. A box that a pick has answered is left out, and the title has the names instead."""
    title, boxes = command.form(game)
    for field in command.fields():
        if is_pick(pick := getattr(command, field.name)):
            names = roll_call(subject.name for subject in in_turn_order(game, read_pick(game, pick)))
            others = [box for box in boxes if box.key != field.name]
            is_named = others == boxes and names in title
            return Form(title if is_named else f"{title}: {names}", others)
    return Form(title, boxes)
