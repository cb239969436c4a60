"""How monster sheets give immunities, resistances and weaknesses."""

from rules.parts.d20.qualifiers import plain_and_qualified
from rules.parts.d20.sheet_rules import columns_of_one_kind, explain_bare_kinds
from rules.reading.rosters.layout import Layout
from rules.reading.stats import NO, YES
from rules.reading.tables import as_typed
from rules.reading.terms import words
from rules.systems.pathfinder2.character import DAMAGE_GROUPS, DAMAGE_KINDS

_LISTS = {"immune": "immunities", "resist": "resistances", "weak": "weaknesses"}
_NOT_OF_DAMAGE = words(
    "blinded, clumsy, confused, controlled, dazzled, deafened, doomed, drained, enfeebled, fascinated, fatigued, "
    "flat footed, fleeing, frightened, grabbed, immobilized, off guard, paralysis, paralyzed, petrified, prone, "
    "restrained, sickened, slowed, stunned, stupefied, unconscious, auditory, curse, death, disease, emotion, fear, "
    "healing, misfortune, olfactory, polymorph, possession, scrying, sleep, swarm mind, visual"
)
"""Conditions and effects. Immunity to them is the GM's to run, so she isn't told that it was left out."""


def lists_of_kinds(layout: Layout) -> None:
    """Under a heading such as Weakness, a sheet has the books' list, and not only what the bot can judge."""
    for stat, label in _LISTS.items():
        if (field := layout.find(stat)) and field.heading != stat:
            layout.read_as(field, label)
    explain_bare_kinds(layout, DAMAGE_KINDS)
    for field, kind, listing in columns_of_one_kind(layout, DAMAGE_GROUPS):
        amounts = {line: as_typed(cell).casefold() for line, cell in field.cells.items()}
        if listing == "immunities":
            ticks = {line: kind if tick in YES else f"{kind} ({tick})" for line, tick in amounts.items()}
            layout.read_as(field, listing, {line: tick for line, tick in ticks.items() if amounts[line] not in NO})
        else:
            layout.read_as(field, listing, {line: f"{kind} {amount}" for line, amount in amounts.items()})
    for field in filter(None, map(layout.find, _LISTS.values())):
        parted = {cell: _certain_and_not(cell) for cell in {*field.cells.values()}}
        field.left_out |= {line: parted[cell][1] for line, cell in field.cells.items() if parted[cell][1]}
        field.cells = {line: parted[cell][0] for line, cell in field.cells.items()}


def _certain_and_not(cell: str) -> tuple[str, str]:
    """The entries that nothing qualifies, without conditions, and the first entry that is qualified."""
    plain, qualified = plain_and_qualified(cell.replace("all-damage", "all damage"))
    kept = (entry for entry in plain if entry.replace("-", " ").removesuffix(" effects") not in _NOT_OF_DAMAGE)
    return ", ".join(kept), qualified[0] if qualified else ""
