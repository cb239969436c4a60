"""The two ways to open a fight: /init start, and /init load with an export."""

import re

from msgspec import Struct

from rules.model import limits
from rules.model.fight import Fight
from rules.model.text import clean, one_of, seat_mark
from rules.moves.common.suggestions import matching
from rules.parts.optional import OptionReader
from rules.play.call import Call
from rules.play.game import Game, Weight
from rules.play.system import System
from rules.systems import system_named


class LoadExport(Struct):
    text: str


class Start(Struct):
    system: str
    title: str = ""
    manual: bool = False
    options: str = ""

    def open_fight(self, call: Call) -> Game:
        system = system_named(self.system)
        title = clean(self.title, "A title", limits.TITLE)
        records = [record() for record in system.records]
        game = Game(
            system, Fight(system.id, title, self.manual, read_options(system, self.options), parts=records), call
        )
        assert game.viewer.seat is not None
        game.fight.gms, game.step.weight = [game.viewer.seat], Weight.LASTING
        named = f"{system.title}: {title}" if title else system.title
        game.story.announce(f"{seat_mark(game.viewer.seat)} opens a fight in {named}.")
        return game


def read_options(system: System, text: str) -> list[str]:
    text = clean(text, "The options", limits.WORDS).casefold()
    named = [option for option in system.all_options if re.search(rf"\b{option}\b", text)]
    for option in named:
        text = re.sub(rf"\b{option}\b", "", text)
    rest = text.strip(" ,;")
    if not rest:
        return named
    reader = system.part(OptionReader)
    return [*named, reader.read_option(rest) if reader else one_of(rest, list(system.all_options), "an option")]


def suggest_options(system: System, typed: str) -> list[str]:
    reader = system.part(OptionReader)
    return matching([*system.all_options, *(reader.option_examples if reader else ())], typed)
