"""What the readers of Shadowrun characters share: writing one out as someone would type her."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rules import WOUND_STEP, Cast, Profile, clean, limits, listed, name_key, quoted, track_size, write_macros

_MOST_NOTES = 6


class Weapon(NamedTuple):
    name: str
    pool: int
    damage: str  # with its words, such as "8P ap -1 acc 5"; empty for one that fills no boxes, such as smoke


class Runner(NamedTuple):
    name: str
    stats: Mapping[str, int]  # by the names that are typed
    weapons: Sequence[Weapon]
    defense_bonus: int = 0  # dice on every defense, for which no edition has a stat


def cast_of(system: str, runners: Iterable[Runner]) -> Cast:
    profiles: list[Profile] = []
    notes: list[str] = []
    for runner in runners:
        stats = ", ".join(f"{stat} {value}" for stat, value in _worth_saving(runner.stats))
        macros = list(_macros(one for one in runner.weapons if one.damage and one.pool > 0).items())
        profiles.append(Profile(runner.name, stats, write_macros(dict(macros[: limits.MACROS]))))
        notes += _notes(runner, [name for name, _ in macros[limits.MACROS :]])
    return Cast(system, profiles, list(dict.fromkeys(notes))[:_MOST_NOTES])


def _worth_saving(stats: Mapping[str, int]) -> Iterator[tuple[str, int]]:
    """A stat is left out if the bot would work out the same, so that a later edit of Reaction or Body counts."""
    implied = {
        "initiative": stats["reaction"] + stats["intuition"],
        "physical boxes": track_size(stats["body"]),
        "stun boxes": track_size(stats["willpower"]),
        "wound step": WOUND_STEP,
        "edge left": stats["edge"],
        "impact": stats.get("armor"),
        "melee": stats.get("dodge"),
        # With no armor given, the bot would point that out at each soak.
        **dict.fromkeys(("reaction", "intuition", "body", "willpower", "armor")),
    }
    return ((stat, value) for stat, value in stats.items() if value != implied.get(stat, 0))


def _macros(weapons: Iterable[Weapon]) -> dict[str, str]:
    """Identical weapons give one macro, and namesakes that differ are numbered."""
    macros: dict[str, tuple[str, str]] = {}
    for name, body in dict.fromkeys((_name(one), f"{one.pool} {one.damage}") for one in weapons):
        numbered, copy = name, 1
        while name_key(numbered) in macros:
            copy += 1
            numbered = f"{name[: limits.NAME - len(str(copy)) - 1].strip()} {copy}"
        macros[name_key(numbered)] = numbered, body
    return dict(macros.values())


def _name(weapon: Weapon) -> str:
    name = clean(weapon.name[: limits.TITLE].replace(";", " "), "A name", limits.NOTE)[: limits.NAME].strip()
    return name if any(map(str.isalnum, name)) else "Weapon"


def _notes(runner: Runner, surplus: Sequence[str]) -> Iterator[str]:
    if harmless := dict.fromkeys(_name(weapon) for weapon in runner.weapons if not weapon.damage):
        yield f"No macro was made for {listed(map(quoted, harmless))}: the file gives no damage in boxes."
    if unskilled := dict.fromkeys(_name(weapon) for weapon in runner.weapons if weapon.damage and weapon.pool <= 0):
        yield f"No macro was made for {listed(map(quoted, unskilled))}: the character's pool has no dice."
    if surplus:
        yield f"A combatant can have {limits.MACROS} macros, so there was no room for {listed(map(quoted, surplus))}."
    if runner.defense_bonus > 0:
        whose = quoted(runner.name) if runner.name else "The character"
        yield f"{whose} has +{runner.defense_bonus} on defense, which no stat holds. Give it to /defend as a modifier."
