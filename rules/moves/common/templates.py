"""Where a new NPC's stats and macros come from when they aren't typed: a namesake in the fight, or a saved NPC."""

from typing import NamedTuple

from rules.model.refusal import Refusal
from rules.model.state import Combatant
from rules.model.text import listed, quoted
from rules.play.game import Game
from rules.play.names import stem
from rules.play.system import System
from rules.reading.spelling import name_key
from rules.reading.stats import Stats


class SavedNpc(NamedTuple):
    """One of the caller's, as she would type it in this fight's system."""

    name: str
    stats: str
    macros: str

    def read(self, system: System) -> "Template":
        return Template(self.name, system.sheet.read(self.stats), system.change_macros({}, self.macros), is_saved=True)


class NotSaved(NamedTuple):
    """The caller keeps NPCs, but none that this fight can use has the name that she gave."""

    alike: list[str]  # names that she may have meant
    systems: list[str]  # those for which she does have that name

    def require_no_slip(self, name: str) -> None:
        if self.alike:
            meant = listed((quoted(one) if "," in one else one for one in self.alike), "or")
            raise Refusal(f"You have no NPC called {quoted(name)}. Did you mean {meant}? If not, give it some stats.")

    def explanation(self, name: str) -> str:
        if self.systems:
            return f"Your saved {name} is for {listed(self.systems)}, so this one has no stats."
        return f"You have no saved NPC called {name}, so this one has no stats. /init edit gives it some."


class Template(NamedTuple):
    name: str
    stats: Stats
    macros: dict[str, str]
    fixed_score: int | None = None
    is_saved: bool = False

    def spelling_of(self, name: str) -> str:
        """Its own, where `ogre` was typed for an Ogre."""
        return next((own for own in (self.name, stem(self.name)) if name_key(own) == name_key(name)), name)


def find_template(game: Game, name: str, saved: Template | None, has_stats: bool) -> Template | None:
    """A player's combatant comes last, and lends nothing to an NPC with stats, as its name may be a coincidence."""
    namesakes = _namesakes(game, name)
    npc = next((who for who in namesakes if who.owner is None), None)
    if npc and (game.system.stats_of(npc) or npc.macros or not saved):
        return _like(game, npc)
    if saved:
        return saved
    return _like(game, namesakes[0]) if namesakes and not has_stats else None


def _namesakes(game: Game, name: str) -> list[Combatant]:
    """The newest first. Goon, Goon 1 and Goon 2 are all namesakes."""
    key = name_key(stem(name))
    return [who for who in reversed(game.fight.combatants) if name_key(stem(who.name)) == key]


def _like(game: Game, who: Combatant) -> Template:
    """As she was when she came: with nothing spent. A reinforcement has no share in how the fight began."""
    parts = game.system.parts
    left_out = {field for part in parts for field in part.until_rest}
    if game.running:
        left_out.update(field for part in parts for field in part.for_one_fight)
    stats = {field: value for field, value in game.system.stats_of(who).items() if field not in left_out}
    return Template(who.name, stats, who.macros, who.fixed_score)
