"""/init load with a spreadsheet: a roster, or a table of the system's own, such as a deck.

Reading cells is slow, so `read_for` does it without the fight, and may be called in another process.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated, NamedTuple

from msgspec.structs import replace

from rules.model import limits
from rules.model.refusal import Apply, Refusal
from rules.model.text import listed, whole_number
from rules.moves.arrivals import Add
from rules.moves.common.command import Command
from rules.moves.common.options import Option
from rules.moves.common.roster import Listing, read_roster
from rules.moves.common.templates import Template, find_template
from rules.parts.optional import TableReader
from rules.play.game import Game
from rules.play.names import stem
from rules.play.naming import next_copy, numbered, tell_of_crowd
from rules.play.system import System
from rules.reading.macros import Changes, with_changes
from rules.reading.rosters.headings import COUNT, GROUP, HIDDEN, NAME, key_of
from rules.reading.spelling import name_key, read_name
from rules.reading.stats import Stats, yes_or_no
from rules.reading.tables import TITLE_ROWS, Table, as_typed, blaming, find_header
from rules.systems import all_systems

_ROLLED = (
    "The Initiative column seems to hold what was rolled, so those are the scores. "
    "If it holds bonuses, /init undo, and head it Initiative Bonus."
)
TOO_MANY = (
    f"A fight can have at most {limits.COMBATANTS} combatants, and that file has more. /character import with "
    "npc:True saves them all, and /init add then takes any of them by name."
)


class Arrival(NamedTuple):
    place: str  # where in a file she is listed
    add: Add  # without her stats and macros
    stats: Stats
    macros: Changes
    wounds: int = 0  # the hit points that she has lost already
    is_down: bool = False  # she has lost them all
    inherited: Mapping[str, str] = {}  # the macros that her own are changes to


class LoadForSystem(Command):
    """A file that has been read for one system."""

    system: str = ""

    def require_its_fight(self, game: Game) -> None:
        game.viewer.require_gm("load a file")
        if game.system.id != self.system:
            raise Refusal("Another fight was started while I read that file. Load it again.")


class LoadOwnTable(LoadForSystem):
    entries: list[str] = []

    def check(self, game: Game) -> Apply:
        self.require_its_fight(game)
        reader = game.system.part(TableReader)
        assert reader is not None
        return reader.check_table(game, self.entries)


class LoadArrivals(LoadForSystem):
    arrivals: Sequence[Arrival] = ()
    notes: Sequence[str] = ()


class LoadRoster(LoadArrivals):
    saved: dict[str, Template] = {}  # the caller's NPCs by its `names`, which only the outside can look up

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(one.add.name for one in self.arrivals))

    def check(self, game: Game) -> Apply:
        self.require_its_fight(game)
        arrivals, notes = [self._filled_in(game, one) for one in self.arrivals], [*self.notes]
        if down := [one.add.name for one in arrivals if one.is_down]:
            notes.append(f"The roster leaves no hit points to {listed(down)}. I took that as not filled in.")
        if blank := dict.fromkeys(one.add.name for one in arrivals if not one.stats):
            notes.append(f"Neither the roster nor your saved NPCs have stats for {listed(blank)}.")
        if in_part := dict.fromkeys(one.add.name for one in self.arrivals if one.stats and one.add.name in self.saved):
            notes.append(f"Whatever the roster doesn't give for {listed(in_part)} is from your saved NPCs.")
        return partial(add_all, game, arrivals, notes)

    def _filled_in(self, game: Game, arrival: Arrival) -> Arrival:
        """A row gets what it lacks from a saved NPC, as in /init add. With no stats at all, a namesake comes first."""
        add, saved = arrival.add, self.saved.get(arrival.add.name)
        template = saved if arrival.stats else find_template(game, add.name, saved, has_stats=False)
        if template is None:
            return arrival
        score = template.fixed_score if add.score is None else add.score
        add = replace(add, name=template.spelling_of(add.name), score=score)
        inherited = {} if arrival.stats and arrival.macros else template.macros
        return arrival._replace(add=add, stats=template.stats | arrival.stats, inherited=inherited)


class LoadTable(Command):
    rows: Annotated[Table, Option("The cells of a spreadsheet")] = {}
    notes: Annotated[Sequence[str], Option("What the caller should know of how the file was read")] = ()

    def check(self, game: Game) -> Apply:
        game.viewer.require_gm("load a file")
        return self.read_for(game.system).check(game)

    def read_for(self, system: System) -> LoadForSystem:
        reader = self._own_reader(system)
        return LoadOwnTable(system.id, reader.read_table(self.rows)) if reader else self._as_roster(system)

    def _own_reader(self, system: System) -> TableReader | None:
        """The part that reads it, if it is no roster."""
        roster_headings, _ = find_header(self.rows, partial(key_of, system.sheet))
        for other in all_systems().values():
            reader = other.part(TableReader)
            if reader and find_header(self.rows, dict.fromkeys(reader.columns, other.id).get)[0] > roster_headings:
                if other.id != system.id:
                    raise Refusal(f"That file is for {other.title}, and this fight is {system.title}. Load a roster.")
                return reader
        return None

    def _as_roster(self, system: System) -> LoadRoster:
        if len(self.rows) > limits.COMBATANTS + TITLE_ROWS:
            raise Refusal(TOO_MANY)
        listings, notes = read_roster(system, self.rows)
        if len(listings) > limits.COMBATANTS:
            raise Refusal(TOO_MANY)
        rolled = [_ROLLED] if any(listing.score is not None for listing in listings) else []
        arrivals = [_arrival(system, listing) for listing in listings]
        return LoadRoster(system.id, arrivals, [*self.notes, *notes, *rolled])


def _arrival(system: System, listing: Listing) -> Arrival:
    cells = listing.cells
    with blaming(listing.place):
        count = re.sub(r"^[x×] ?| ?[x×]$", "", cells.get(COUNT, "1"), flags=re.IGNORECASE)
        add = Add(
            read_name(cells.get(NAME, "")),
            count=whole_number(as_typed(count), "Count", 1, limits.COMBATANTS),
            group=cells.get(GROUP, ""),
            hidden=yes_or_no(as_typed(cells.get(HIDDEN, "no")), "Hidden"),
            score=None if listing.score is None else whole_number(listing.score, "Initiative", 0),
        )
        macros = system.read_changes(listing.macros)
    is_down = listing.wounds > 0 and system.harm.would_fell(listing.stats, listing.wounds)
    return Arrival(listing.place, add, listing.stats, macros, listing.wounds, is_down)


def add_all(game: Game, arrivals: Sequence[Arrival], notes: Sequence[str]) -> None:
    """Those who share a name are numbered. The hidden ones among them come last, so that no number betrays them."""
    everyone = Counter(name_key(one.add.name) for one in arrivals)
    visible = Counter(name_key(one.add.name) for one in arrivals if not one.add.hidden)
    added = []
    in_order = sorted(arrivals, key=lambda one: one.add.hidden and name_key(one.add.name) in visible)
    for place, add, stats, macros, wounds, is_down, inherited in in_order:
        with blaming(place):
            name = add.name
            if add.count == 1 and (everyone if add.hidden else visible)[name_key(name)] > 1:
                name = numbered(game, name, 2, add.hidden)[0]
            elif add.count == 1 and name == stem(name):  # one more, beside one who is in the fight already
                name = next_copy(game, name, add.hidden)
            copies = replace(add, name=name).create(game, stats, with_changes(inherited, macros))
        for who in copies if wounds and not is_down else ():
            game.system.harm.start_hurt(who, wounds)
        added += copies
    tell_of_crowd(game, added, "join")
    for note in notes:
        game.story.tell_caller(note)
