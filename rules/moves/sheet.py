"""A private look at one combatant's stats and macros."""

from collections.abc import Iterable
from typing import Annotated

from rules.model.offers import Menu, Offer, handle
from rules.model.state import Combatant, Subject
from rules.moves.common.command import Command
from rules.moves.common.options import Option
from rules.moves.corrections import Edit
from rules.play.game import Game
from rules.play.names import find_own
from rules.reading.macros import write_macros


class ShowSheet(Command):
    """A combatant's stats and macros"""

    key = "sheet"
    position = 54

    name: Annotated[str, Option("Whose")] = ""

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        may_look = isinstance(subject, Combatant) and game.viewer.sees_details(subject)
        return [cls(handle(subject.name)).offer("Stats and macros", "menu")] if may_look else []

    def menu(self, game: Game) -> Menu:
        who, system = find_own(game, self.name)[0], game.system
        stats = system.sheet.write(system.stats_of(who))
        text = f"{who.name}: {stats or 'no stats'}\nMacros: {write_macros(who.macros) or 'none'}"
        return Menu(text, [Edit(handle(who.name)).offer("Change", "form")] if game.viewer.may_change(who) else [], {})
