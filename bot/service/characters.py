"""Saved characters. Each belongs to one user, and nobody else can see or use it."""

from sqlalchemy import Connection

from bot.service import quotas
from bot.store import characters
from bot.store.characters import Character
from rules import (
    Join,
    Person,
    Refusal,
    System,
    all_systems,
    checked_profile,
    clean,
    limits,
    listed,
    name_key,
    quoted,
    system_named,
    write_macros,
)


def checked(name: str, system_id: str, stats: str, macros: str = "") -> Character:
    system = system_named(system_id)
    profile = checked_profile(system, name, system.sheet.read(stats), macros)
    return Character(profile.name, system.id, profile.stats, profile.macros)


def save(connection: Connection, person: Person, character: Character) -> bool:
    """Save a whole character. Returns whether that replaced one."""
    saved = characters.all_of(connection, person)
    old = _find(saved, character.name)
    if old:
        _require_same_game(old, system_named(character.system))
        characters.remove(connection, person, old)
    elif len(saved) >= quotas.CHARACTERS:
        raise Refusal(f"You have {quotas.CHARACTERS} saved characters, the limit. Use /character delete first.")
    characters.add(connection, person, character)
    return old is not None


def save_imported(connection: Connection, person: Person, character: Character) -> bool:
    """The same, but the macros that she has are kept, unless the file has one of that name."""
    if old := _find(characters.all_of(connection, person), character.name):
        system = system_named(character.system)
        _require_same_game(old, system)
        character = character._replace(macros=_with_changes(system, old.macros, character.macros))
    return save(connection, person, character)


def amend(
    connection: Connection, person: Person, name: str, system_id: str, stats: str, macros: str = ""
) -> tuple[Character, bool]:
    """Save a character, keeping whatever is saved and not given. Returns it, and whether it existed before."""
    old = _find(characters.all_of(connection, person), clean(name, "A name", limits.NAME))
    character = amended(old, name, system_id, stats, macros)
    return character, save(connection, person, character)


def amended(old: Character | None, name: str, system_id: str, stats: str, macros: str) -> Character:
    """She stays saved for her own edition, even if the changes are given in the words of another."""
    if old is None:
        return checked(name, system_id, stats, macros)
    given_for = system_named(system_id)
    _require_same_game(old, given_for)
    system, given = system_named(old.system), given_for.sheet.read(stats)
    changes = system.sheet.carry_over(given_for.sheet, given)
    if len(changes) < len(given):
        raise Refusal(f"Your {old.name} is saved for {old.system}, which lacks one of those stats. Choose that system.")
    stats = system.sheet.write(system.sheet.read(old.stats) | changes)
    return checked(name, system.id, stats, _with_changes(system, old.macros, macros))


def _with_changes(system: System, macros: str, changes: str) -> str:
    return write_macros(system.change_macros(system.change_macros({}, macros), changes))


def _require_same_game(old: Character, system: System) -> None:
    if not can_join(system, old):
        raise Refusal(
            f"Your {old.name} is saved for {old.system}. Choose another name, or use /character delete first."
        )


def delete(connection: Connection, person: Person, name: str, system_id: str = "") -> list[Character]:
    """Returns what was deleted, which is nothing if there is no character of that name."""
    saved = [one for one in characters.all_of(connection, person) if system_id in ("", one.system)]
    character = _find(saved, clean(name, "A name", limits.NAME))
    if character is None:
        return []
    characters.remove(connection, person, character)
    return [character]


def named(saved: list[Character], name: str) -> Character:
    if found := _find(saved, clean(name, "A name", limits.NAME)):
        return found
    raise not_among(saved, name)


def not_among(saved: list[Character], name: str) -> Refusal:
    others = listed(character.name for character in saved)
    hint = f"You have {others}." if others else "/character save or /character import makes one."
    return Refusal(f"You have no saved character called {quoted(name)}. {hint}")


def _find(saved: list[Character], name: str) -> Character | None:
    """Accents and styles of apostrophe don't matter, unless they are all that tells two saved characters apart."""
    alike = [character for character in saved if name_key(character.name) == name_key(name)]
    exact = [character for character in alike if character.key == name.casefold()]
    return next(iter(exact + alike), None)


def can_join(system: System, character: Character) -> bool:
    saved_for = all_systems().get(character.system)  # A newer version may have saved it for a system of its own.
    return saved_for is not None and system.takes_characters_of(saved_for)


def joining(system: System, character: Character, asked: Join) -> Join:
    """Join as a saved character. A name, stats or macros that are asked for with it count for this fight only."""
    if not can_join(system, character):
        raise Refusal(
            f"{character.name} is saved for {character.system}, and this fight is {system.id}. Give stats instead."
        )
    own_sheet = system_named(character.system).sheet
    stats = system.sheet.carry_over(own_sheet, own_sheet.read(character.stats)) | system.sheet.read(asked.stats)
    macros = _with_changes(system, character.macros, asked.macros)
    return Join(asked.name or character.name, system.sheet.write(stats), asked.master, macros)
