"""What the board of an ended fight shows: everyone, and how the fight went."""

from collections.abc import Iterator

from rules.model.state import Combatant
from rules.model.text import counted
from rules.play.game import Game
from rules.play.page import Row
from rules.view.markdown import escape
from rules.view.rows import RowWriter

Sections = dict[str, list[Row]]

# In characters. An embed holds 6,000, and the rows' notes and the rest of the board need the other half.
_PAGE = 3000
_OWN_ROW = 100  # what a row with notes counts for, so that each on a page has room for some
_SHARED_ROW = 300
STANDING, _DOWN, _OUT = "Still standing", "Down", "Out"


def summary(seen: list[Combatant]) -> str:
    """How each side fared. The board's heading has the rounds."""
    party, npcs = [who for who in seen if who.owner is not None], [who for who in seen if who.owner is None]
    sides = ((party, f"{len(party)} in the party"), (npcs, counted(len(npcs), "NPC")))
    counts = [f"{sum(fate_of(who) == STANDING for who in side)} of {whole}" for side, whole in sides if side]
    return f"{STANDING}: {', and '.join(counts)}." if counts else ""


def final_pages(game: Game, seen: list[Combatant]) -> list[Sections]:
    """Nearly always one. Where a crowd wouldn't fit otherwise, NPCs share rows, and lose their notes."""
    is_crowded = len(seen) * _OWN_ROW > _PAGE
    pages: list[Sections] = [{}]
    room, writer = _PAGE, RowWriter(game)
    for fate in (STANDING, _DOWN, _OUT):
        those = sorted((who for who in seen if fate_of(who) == fate), key=lambda who: who.owner is None)
        sharing = [who for who in those if is_crowded and who.owner is None and not who.hidden]
        rows = [(writer.row(who, None), _OWN_ROW) for who in those if who not in sharing]
        for row, size in (*rows, *_shared_rows(sharing)):
            if size > room:
                pages.append({})
                room = _PAGE
            room -= size
            pages[-1].setdefault(fate, []).append(row)
    return pages


def fate_of(who: Combatant) -> str:
    if who.out:
        return _OUT
    return _DOWN if who.is_unconscious else STANDING


def _shared_rows(npcs: list[Combatant]) -> Iterator[tuple[Row, int]]:
    names: list[str] = []
    for who in npcs:
        names.append(who.name)
        size = len(escape(", ".join(names)))
        if size >= _SHARED_ROW or who is npcs[-1]:
            yield Row(", ".join(names), "", "out" if who.out else "", []), size
            names = []
