"""The log as a Markdown document, to post as the record of a fight."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from rules.model.log import PROSE, Line, Step
from rules.model.text import SEAT_MARK, listed
from rules.play.game import Game
from rules.view.final_board import STANDING, fate_of
from rules.view.markdown import escape, escape_prose

_OPENER = 1  # the seat of whoever started the fight
_LAYOUTS = {
    "roll": ("- ", "\n- "),
    "round": ("## ", ""),
    "dice": ("- ", "\n- "),
}  # what starts a paragraph, and joins it


class _Passage(NamedTuple):
    kind: str
    paragraph: object  # neighbours that share one are set together
    markdown: str
    is_private: bool


def transcript(game: Game, steps: list[Step]) -> str:
    fight, viewer = game.fight, game.viewer
    passages = list(_passages(game, steps))
    parts = [f"# {escape(fight.title or 'A fight')}", f"Played by the rules of {game.system.title}, with Splitsecond."]
    if viewer.is_gm or any(passage.is_private for passage in passages):
        whose = (
            "a GM's copy, with the secrets" if viewer.is_gm else "a player's copy, with their own secrets in italics"
        )
        parts.append(f"This is {whose}. `/init export public:True` gives one to post.")
    for (kind, _), together in groupby(passages, key=lambda passage: (passage.kind, passage.paragraph)):
        start, between = _LAYOUTS.get(kind, ("", " "))
        parts.append(start + between.join(passage.markdown for passage in together))
    standing = [escape(who.name) for who in fight.combatants if viewer.sees(who) and fate_of(who) == STANDING]
    if fight.phase == "ended" and standing:
        parts.append(f"Still standing: {listed(standing, most=len(standing))}.")
    return "\n\n".join(parts) + "\n"


def _passages(game: Game, steps: list[Step]) -> Iterator[_Passage]:
    undone = {step.entry.undoes for step in steps}
    for stamp, entry in steps:
        for place, line in enumerate(entry.lines):
            if text := _markdown(game, line, stamp in undone or line.kind == "undone"):
                is_plain = line.kind == "undone" or (stamp in undone and line.kind == "round")
                kind = "" if is_plain else line.kind
                paragraph = {"roll": None, "": stamp, "dice": stamp}.get(kind, (stamp, place))
                yield _Passage(kind, paragraph, text, not line.public)


def _markdown(game: Game, line: Line, is_undone: bool) -> str:
    text = line.told_to(game.viewer.seat, game.viewer.is_gm)
    if not text or line.kind in ("reminder", "link"):  # those are no part of the story
        return ""

    def marked(part: str) -> str:
        part = part if line.public else f"*({part})*"
        return f"~~{part}~~" if is_undone else part

    if line.kind not in PROSE:
        return marked(escape(SEAT_MARK.sub(partial(_person, game), text)))
    # Two spaces at the end of a line are Markdown's line break.
    paragraphs = (map(marked, paragraph.split("\n")) for paragraph in escape_prose(text).split("\n\n"))
    return "> " + "\n>\n> ".join("  \n> ".join(lines) for lines in paragraphs)


def _person(game: Game, mark: re.Match[str]) -> str:
    """The log names nobody, so each person goes by their part."""
    seat, gms = int(mark[1]), game.fight.gms
    played = (who.name for who in game.fight.combatants if who.owner == seat and game.viewer.sees(who))
    if seat in gms:
        part = "the GM" if seat == gms[0] else "a co-GM"
    elif seat == _OPENER:
        part = "the first GM"
    elif name := next((name for name in played if not mark.string.startswith(f"{name} ")), None):
        return f"{name}'s player"
    else:
        part = "a player"
    starts_sentence = mark.string[: mark.start()][-2:] in ("", ". ", ": ")
    return part[0].upper() + part[1:] if starts_sentence else part
