"""Saved characters. Each belongs to one user, and nobody else can see or use it."""

from sqlalchemy import Connection

from bot.service import quotas
from bot.store import characters
from bot.store.characters import Character
from rules.commands import Join, Person
from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean, clean_name, listed, quoted
from rules.moves.arrivals import complete_stats
from rules.reading.name_keys import name_key
from rules.registry import system_named
from rules.system import AnySystem


def checked(name: str, system_id: str, stats: str) -> Character:
    system = system_named(system_id)
    given = complete_stats(system, system.sheet().read(stats))
    return Character(clean_name(name), system.id, system.sheet().write(given))


def shortened(name: str) -> str:
    """A name from a file, which its owner could not simply type again if it were refused."""
    return clean(name[: limits.TITLE], "A name", limits.NOTE)[: limits.NAME].strip()


def save(connection: Connection, person: Person, character: Character) -> bool:
    """Save a whole character. Returns whether that replaced one."""
    saved = characters.all_of(connection, person)
    old = _find(saved, character.name)
    if old:
        _require_same_system(old, character.system)
        characters.remove(connection, person, old)
    elif len(saved) >= quotas.CHARACTERS:
        raise Refusal(f"You have {quotas.CHARACTERS} saved characters, the limit. Use /character delete first.")
    characters.add(connection, person, character)
    return old is not None


def amend(connection: Connection, person: Person, name: str, system_id: str, stats: str) -> tuple[Character, bool]:
    """Save a character, keeping the saved stats that are not given. Returns it, and whether it existed before."""
    system = system_named(system_id)
    sheet = system.sheet()
    if old := _find(characters.all_of(connection, person), clean_name(name)):
        _require_same_system(old, system.id)
        stats = sheet.write(sheet.read(old.stats) | sheet.read(stats))
    character = checked(name, system_id, stats)
    return character, save(connection, person, character)


def _require_same_system(old: Character, system_id: str) -> None:
    if old.system != system_id:
        raise Refusal(
            f"Your {old.name} is saved for {old.system}. Choose another name, or use /character delete first."
        )


def delete(connection: Connection, person: Person, name: str) -> Character:
    character = named(characters.all_of(connection, person), name)
    characters.remove(connection, person, character)
    return character


def named(saved: list[Character], name: str) -> Character:
    if found := _find(saved, clean_name(name)):
        return found
    others = listed(character.name for character in saved)
    hint = f"You have {others}." if others else "/character save or /character import makes one."
    raise Refusal(f"You have no saved character called {quoted(name)}. {hint}")


def _find(saved: list[Character], name: str) -> Character | None:
    """Accents and styles of apostrophe don't matter, unless they are all that tells two saved characters apart."""
    alike = [character for character in saved if name_key(character.name) == name_key(name)]
    exact = [character for character in alike if character.key == name.casefold()]
    return next(iter(exact + alike), None)


def joining(game: AnySystem, character: Character, name: str, stats: str, master: str) -> Join:
    """Join as a saved character. A name or stats given with it count for this fight only."""
    if character.system != game.id:
        raise Refusal(
            f"{character.name} is saved for {character.system}, and this fight is {game.id}. Give stats instead."
        )
    sheet = game.sheet()
    return Join(name or character.name, sheet.write(sheet.read(character.stats) | sheet.read(stats)), master)
