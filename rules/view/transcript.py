"""The log as a Markdown document, to post as the record of a fight."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.state import Entry, Line
from rules.system import AnySystem
from rules.text import SEAT_MARK, listed

_MARKUP = re.compile(r"[\\`*_~|<>#@&]|\](?=[(\[:])|(?<=:)/(?=/)|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


class Step(NamedTuple):
    stamp: int
    entry: Entry


def transcript(game: AnySystem, steps: list[Step]) -> str:
    fight = game.fight
    undone = {step.entry.undoes for step in steps}
    people = _people(game)
    parts = [f"# {_plain(fight.title or 'A fight')}", f"A {game.title} fight, recorded by Splitsecond."]
    if game.is_gm:
        parts.append("This is a GM's copy: it shows secrets. A player's /init export leaves them out.")
    for stamp, entry in steps:
        told = [(line, text) for line in entry.lines if (text := line.told_to(game.seat, game.is_gm))]
        named = [
            (line, _plain(SEAT_MARK.sub(lambda mark: people.get(int(mark[1]), "A guest"), text))) for line, text in told
        ]
        parts += _paragraphs(named, struck=stamp in undone)
    standing = [_plain(who.name) for who in fight.combatants if game.sees(who) and not who.out]
    if fight.phase == "ended" and standing:
        parts.append(f"Still standing: {listed(standing, most=len(standing))}.")
    return "\n\n".join(parts) + "\n"


def _people(game: AnySystem) -> dict[int, str]:
    """The log names nobody, so each person goes by their part."""
    people = {
        who.owner: f"{who.name}'s player" for who in reversed(game.fight.combatants) if who.owner and game.sees(who)
    }
    return people | dict.fromkeys(game.fight.gms, "The GM")


def _paragraphs(lines: Iterable[tuple[Line, str]], struck: bool) -> Iterator[str]:
    paragraphs: list[tuple[str, list[str]]] = []
    for line, text in lines:
        text = text if line.public else f"*({text})*"
        text = f"~~{text}~~" if struck else text
        if paragraphs and paragraphs[-1][0] == line.kind and line.kind in ("", "roll"):
            paragraphs[-1][1].append(text)
        else:
            paragraphs.append((line.kind, [text]))
    for kind, texts in paragraphs:
        if kind == "roll":
            yield "\n".join(f"- {text}" for text in texts)
        else:
            yield {"round": "" if struck else "## ", "note": "> "}.get(kind, "") + " ".join(texts)


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
