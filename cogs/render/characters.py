"""Saved characters and NPCs, as their owner is shown them."""

import io
from collections import Counter
from collections.abc import Sequence

import discord

from bot.store.characters import Character
from cogs.render.text import CONTENT, bold
from rules import clipped, counted, escape, listed


def confirmation(deed: str, saved: Character, is_npc: bool = False) -> str:
    use = "`/init add` now needs only its name." if is_npc else "Press **Join** in a fight to use it."
    return f"{deed} {described(saved, is_npc)}\n{use}"


def import_report(imported: Sequence[Character], replaced: int, is_npc: bool, notes: Sequence[str]) -> str:
    """Of many, the first is shown in full, so that its owner can see whether the file was read as it was meant."""
    first = imported[0]
    if len(imported) == 1:
        saved = confirmation("Replaced" if replaced else "Saved", _abridged(first), is_npc)
        lines = [f"{saved} If a number is off, `/character save` corrects it."]
    else:
        of_which = f", of which {replaced:,} replaced one of the same name" if replaced else ""
        lines = [
            f"Saved {tally([], imported)}{of_which}. `/init add` now needs only a name. The first is:",
            described(_abridged(first), is_npc),
        ]
    return clipped("\n".join([*lines, *map(escape, notes)]), CONTENT)


def _abridged(saved: Character) -> Character:
    """With room left in the message for the notes."""
    return saved._replace(macros=clipped(saved.macros, CONTENT // 3))


def described(saved: Character, is_npc: bool = False) -> str:
    return f"{bold(saved.name)} ({_kind(saved, is_npc)}): {escape(_stats_and_macros(saved))}"


def listing(characters: Sequence[Character], npcs: Sequence[Character]) -> str | None:
    """None if it is too long for a message."""
    text = ""
    for saved, is_npc in _in_order(characters, npcs):
        text += f"- {described(saved, is_npc)}\n"
        if len(text) > CONTENT:
            return None
    return text.rstrip()


def listing_file(characters: Sequence[Character], npcs: Sequence[Character]) -> discord.File:
    lines = (
        f"{one.name} ({_kind(one, is_npc)}): {_stats_and_macros(one)}\n" for one, is_npc in _in_order(characters, npcs)
    )
    return discord.File(io.BytesIO("".join(lines).encode()), "characters.txt")


def tally(characters: Sequence[Character], npcs: Sequence[Character]) -> str:
    """Such as "2 characters and 334 NPCs for dnd5e"."""
    by_system = Counter(npc.system for npc in npcs)
    counts = [f"{counted(count, 'NPC')} for {system}" for system, count in by_system.most_common()]
    return listed([counted(len(characters), "character"), *counts] if characters else counts, most=len(counts) + 1)


def _in_order(characters: Sequence[Character], npcs: Sequence[Character]) -> list[tuple[Character, bool]]:
    return [(one, False) for one in characters] + [(one, True) for one in npcs]


def _kind(saved: Character, is_npc: bool) -> str:
    return f"{saved.system} NPC" if is_npc else saved.system


def _stats_and_macros(saved: Character) -> str:
    stats = saved.stats or "no stats"
    return f"{stats}. Macros: {saved.macros}" if saved.macros else stats
