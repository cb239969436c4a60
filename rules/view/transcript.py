"""The log as a Markdown document, to post as the record of a fight."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from rules.model.text import SEAT_MARK, listed
from rules.state import Entry, Line
from rules.system import AnySystem

_MARKUP = re.compile(r"[\\`*_~|<>#&$]|\](?=[(\[:])|^[-+=\[]")
_NUMBERED = re.compile(r"^([0-9]+)([.)])")
# A backslash stops no mention and no bare address, but a zero-width space does.
_BREAKS = re.compile(r"@|:(?=//)|(?:www|discord(?:app)?)(?=\.\w)", re.IGNORECASE)
_OPENER = 1  # the seat of whoever started the fight


class Step(NamedTuple):
    stamp: int
    entry: Entry


class _Told(NamedTuple):
    kind: str
    paragraph: object  # neighbours that share one are set together
    markdown: str
    private: bool


def transcript(game: AnySystem, steps: list[Step]) -> str:
    fight = game.fight
    told = list(_told(game, steps))
    parts = [f"# {_plain(fight.title or 'A fight')}", f"Played by the rules of {game.title}, with Splitsecond."]
    if game.is_gm or any(line.private for line in told):
        whose = "a GM's copy, with the secrets" if game.is_gm else "a player's copy, with their own secrets in italics"
        parts.append(f"This is {whose}. `/init export public:True` gives one to post.")
    for (kind, _), lines in groupby(told, key=lambda line: (line.kind, line.paragraph)):
        texts = [line.markdown for line in lines]
        start, between = {"roll": ("- ", "\n- "), "round": ("## ", ""), "note": ("> ", "")}.get(kind, ("", " "))
        parts.append(start + between.join(texts))
    standing = [_plain(who.name) for who in fight.combatants if game.sees(who) and not who.out]
    if fight.phase == "ended" and standing:
        parts.append(f"Still standing: {listed(standing, most=len(standing))}.")
    return "\n\n".join(parts) + "\n"


def _told(game: AnySystem, steps: list[Step]) -> Iterator[_Told]:
    undone = {step.entry.undoes for step in steps}
    for stamp, entry in steps:
        for place, line in enumerate(entry.lines):
            if text := _markdown(game, line):
                kind = "" if stamp in undone and line.kind == "round" else line.kind
                paragraph = {"roll": None, "": stamp}.get(kind, (stamp, place))
                yield _Told(kind, paragraph, f"~~{text}~~" if stamp in undone else text, not line.public)


def _markdown(game: AnySystem, line: Line) -> str:
    text = line.told_to(game.seat, game.is_gm)
    if not text or line.kind == "reminder":  # no part of the story
        return ""
    text = _plain(SEAT_MARK.sub(partial(_person, game), text))
    return text if line.public else f"*({text})*"


def _person(game: AnySystem, mark: re.Match[str]) -> str:
    """The log names nobody, so each person goes by their part."""
    seat, gms = int(mark[1]), game.fight.gms
    played = (who.name for who in game.fight.combatants if who.owner == seat and game.sees(who))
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


def _plain(text: str) -> str:
    escaped = _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
    return _BREAKS.sub("\\g<0>\u200b", escaped)
