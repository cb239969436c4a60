"""Saved NPCs. Like a character, each belongs to one user. Unlike one, its name can be used once in each system."""

import re
from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.clock import now
from bot.service import characters, quotas
from bot.service.views import read_view
from bot.store import npcs
from bot.store.characters import Character
from bot.store.fights import Place
from rules import (
    Add,
    Join,
    LoadRoster,
    NotSaved,
    Person,
    Refusal,
    SavedNpc,
    System,
    Template,
    all_systems,
    clean,
    limits,
    listed,
    matching,
    name_key,
    quoted,
)

_ALIKE = 0.85  # Ghol and Ghouls are that like Ghoul, but Ghast is not
_SHORTLIST = 50  # names. Comparing thousands closely would take the interpreter from every other channel.
_OFFERED = 3  # names that the GM may have meant
EVERY = "*"  # in place of a name, to delete all of one system's


def save_all(connection: Connection, person: Person, imported: Sequence[Character]) -> int:
    """Save all of these or none, and return how many replaced one. One with no macros keeps those that are saved.

    Every move waits while this runs, so they have been checked beforehand, and their names told apart.
    """
    _require_within_quota(len(imported), sum(len(one.name) + len(one.stats) + len(one.macros) for one in imported))
    before = npcs.count(connection, person)
    npcs.save(connection, person, imported)
    total, length = npcs.usage(connection, person)
    _require_within_quota(total, length)  # A refusal rolls the transaction back.
    return before + len(imported) - total


def _require_within_quota(total: int, length: int) -> None:
    if total > quotas.NPCS:
        excess = f"{total:,} saved NPCs, and the limit is {quotas.NPCS:,}"
    elif length > quotas.NPC_TEXT:
        excess = f"{length:,} characters of NPCs' names, stats and macros, and the limit is {quotas.NPC_TEXT:,}"
    else:
        return
    raise Refusal(
        f"That would make {excess}. Nothing was saved. "
        f"/character delete makes room, and with the name {EVERY} it deletes all of one system's."
    )


def amend(
    connection: Connection, person: Person, name: str, system_id: str, stats: str, macros: str = ""
) -> tuple[Character, bool]:
    """Save an NPC, keeping whatever is saved and not given. Returns it, and whether it existed before."""
    old = _named(connection, person, name, system_id)
    npc = characters.amended(old[0] if old else None, name, system_id, stats, macros)
    if old:
        npcs.remove(connection, person, old[0])
    save_all(connection, person, [npc])
    return npc, bool(old)


def delete(connection: Connection, person: Person, name: str, system_id: str = "") -> list[Character]:
    """Returns what was deleted, which is nothing if there is no NPC of that name."""
    found = _named(connection, person, name, system_id)
    if len(found) > 1:
        raise Refusal(f"You have {quoted(name)} for {listed(one.system for one in found)}. Give the system too.")
    if not found and name.strip() == EVERY:
        if not system_id:
            raise Refusal(f"The name {EVERY} deletes all your NPCs of one system. Give the system too.")
        if not (found := npcs.remove_all(connection, person, system_id)):
            raise Refusal(f"You have no NPCs for {system_id}. /character list shows what you have.")
    elif found:
        npcs.remove(connection, person, found[0])
    return found


def called(connection: Connection, person: Person, names: Sequence[str]) -> list[Character]:
    return [npc for name in names for npc in npcs.named(connection, person, name)]


def for_roster(connection: Connection, person: Person, roster: LoadRoster) -> list[Character]:
    """Those that its rows may mean."""
    return npcs.named_any(connection, person, (key for name in roster.names for key in Add(name).saved_names))


def templates(system_id: str, names: Sequence[str], saved: Sequence[Character]) -> dict[str, Template]:
    """What /init add would find among these under each name. Reading many is slow, so it is a job for the worker."""
    system, by_key = all_systems()[system_id], defaultdict(list)
    for npc in saved:
        by_key[name_key(npc.name)].append(npc)
    meant = {name: [npc for key in Add(name).saved_names for npc in by_key[name_key(key)]] for name in names}
    return {name: best.read(system) for name, some in meant.items() if (best := best_for(system, some))}


def looked_up(connection: Connection, place: Place, person: Person, asked: Add) -> Add:
    """The command, with what the caller has saved under its name, or under one like it."""
    keeps_npcs = npcs.has_any(connection, person)
    if not keeps_npcs and asked.stats.strip():
        return asked
    system = read_view(connection, place, person, now()).view.system
    if not keeps_npcs:  # a bare name is ordinary in a house system, but by the book every attack needs stats
        return replace(asked, not_saved=NotSaved([], [])) if system.by_the_book else asked
    saved = called(connection, person, asked.saved_names)
    if (fitting := best_for(system, saved)) or asked.stats.strip():
        return replace(asked, saved=fitting)
    systems, typed = _systems_for(system), asked.saved_names[-1]
    usable = npcs.names_like(connection, person, systems, typed, _SHORTLIST)
    if not usable and not saved:
        return asked
    reworded = _with_its_words(typed, npcs.names_containing(connection, person, systems, typed, _SHORTLIST))
    alike = list(dict.fromkeys([*reworded, *_spelt_like(typed, usable)]))[:_OFFERED]
    return replace(asked, not_saved=NotSaved(alike, [npc.system for npc in saved]))


def _with_its_words(typed: str, names: Sequence[str]) -> list[str]:
    """Sheets file an Adult Red Dragon as "Dragon, Red, Adult". The shortest names come first."""
    words = _words(typed)
    return sorted((name for name in names if words <= _words(name)), key=len)


def _words(name: str) -> set[str]:
    return set(re.findall("[^ ,()_]+", name_key(name)))


def _spelt_like(typed: str, names: Sequence[str]) -> list[str]:
    by_key = {name_key(name): name for name in names}
    return [by_key[key] for key in get_close_matches(name_key(typed), by_key, _OFFERED, _ALIKE)]


def _systems_for(system: System) -> list[str]:
    """Those whose NPCs can be added to a fight in this one."""
    return [other.id for other in all_systems().values() if system.takes_characters_of(other)]


def names_to_add(connection: Connection, place: Place, person: Person, typed: str, most: int) -> list[str]:
    """Those in the fight, the GM's saved NPCs, and last what is typed, so that a new name can still be picked."""
    view = read_view(connection, place, person, now()).view
    if not view.is_gm:
        return []
    saved = npcs.names_containing(connection, person, _systems_for(view.system), typed, most)
    spellings: dict[str, str] = {}
    for name in (*view.suggest(Add(), "name", typed), *saved, typed.strip()):
        spellings.setdefault(name_key(name), name)
    in_any_order = (spellings[name_key(name)] for name in saved)
    return list(dict.fromkeys([*matching(spellings.values(), typed), *in_any_order]))[:most]


def best_for(system: System, saved: Sequence[Character]) -> SavedNpc | None:
    """One that is saved for this very system comes before one for another edition."""
    fitting = [npc for npc in saved if characters.can_join(system, npc)]
    if not fitting:
        return None
    if own := next((npc for npc in fitting if npc.system == system.id), None):
        return SavedNpc(own.name, own.stats, own.macros)
    adapted = characters.joining(system, fitting[0], Join())
    return SavedNpc(adapted.name, adapted.stats, adapted.macros)


def _named(connection: Connection, person: Person, name: str, system_id: str) -> list[Character]:
    found = npcs.named(connection, person, clean(name, "A name", limits.NAME))
    return [one for one in found if system_id in ("", one.system)]
