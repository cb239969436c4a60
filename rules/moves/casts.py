"""/init load with characters that another program saved."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant
from rules.model.text import quoted
from rules.moves.arrivals import Add
from rules.moves.common.command import Command
from rules.moves.common.options import Option
from rules.play.game import Game
from rules.play.naming import tell_of_crowd
from rules.reading.tables import blaming
from rules.systems import system_named


class Profile(NamedTuple):
    """A character from a file, with her stats and macros as someone would type them."""

    name: str
    stats: str
    macros: str = ""


class Cast(NamedTuple):
    """What every reader of characters gives."""

    system: str
    profiles: Sequence[Profile]
    notes: Sequence[str] = ()  # whole sentences for whoever gave the file, such as what was left out


class LoadCast(Command):
    cast: Annotated[Cast, Option("Those who join as NPCs")] = Cast("", ())

    def check(self, game: Game) -> Apply:
        game.viewer.require_gm("load a file")
        saved_for = system_named(self.cast.system)
        if not game.system.takes_characters_of(saved_for):
            raise Refusal(f"That file is for {saved_for.title}, and this fight is {game.system.title}. Load a roster.")

        def add(profile: Profile) -> list[Combatant]:
            with blaming(quoted(profile.name)):
                stats = game.system.sheet.carry_over(saved_for.sheet, saved_for.sheet.read(profile.stats))
                return Add(profile.name, macros=profile.macros).create(game, stats)

        def load() -> None:
            tell_of_crowd(game, [who for profile in self.cast.profiles for who in add(profile)], "join")
            for note in self.cast.notes:
                game.story.tell_caller(note)

        return load
