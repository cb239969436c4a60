"""Telling the note that comes with a move, and rolling the dice in it.

The prose is told as it was typed, brackets and all. Each result is a line of the bot's own, outside the quotation, so
that no prose can pass for a roll.
"""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rules.model import limits
from rules.model.log import Line
from rules.model.refusal import Refusal
from rules.model.state import Combatant, Subject
from rules.model.text import quoted, seat_mark
from rules.play.attack import Thrown
from rules.play.game import Game
from rules.reading.prose import dice_in, only_dice_of, require_few_rolls

_ROLLS_IN_A_STEP = 5 * limits.ROLLS  # past these, the rest of a group that shares a note shares its rolls too


def require_good_dice(game: Game, subjects: Iterable[Subject | None], note: str) -> None:
    """Refuse a note unless each of these could roll all its dice. Ask this when the note is given."""
    if not (rolls := dice_in(note)):
        return
    require_few_rolls(len(rolls))
    unlike = {tuple(who.macros.items()) if isinstance(who, Combatant) else (): who for who in subjects}
    for subject in unlike.values():
        game.system.attack.check_rolls(game, subject, rolls)


@contextmanager
def noted(game: Game, subject: Subject | None, note: str, before: bool = False) -> Iterator[None]:
    """Put a note after the first line that is told in here. It is as secret as that line.

    One that is to come `before` opens the step. Where others' moves have come first, it would read as their words, so
    it follows all that is told in here.

    Its dice fall first, while the effects that end with her turn still count.
    """
    if not note:
        yield
        return
    story = game.story
    is_told = not story.is_first_telling(note, voice=subject and (subject.owner, subject.hidden))
    rolled = [] if is_told and story.rolls_in_notes >= _ROLLS_IN_A_STEP else _roll(game, subject, note)
    story.rolls_in_notes += len(rolled)
    start = len(story.told)
    yield
    is_only_dice = note == only_dice_of(note) and note not in story.links
    lines = [*([] if is_told or is_only_dice else _prose(game, note)), *rolled]
    first = story.told[start].line
    if subject and subject.hidden:  # her attack is told to its target, and her prose still isn't
        lines = [_only_for(story.confidant_of(subject), line) for line in lines]
    elif not first.public:
        lines = [_only_for(first.seat, line) for line in lines]
    if before:
        story.insert(len(story.told) if start else 0, lines)
    else:
        story.insert(start + 1, lines)


def _prose(game: Game, note: str) -> list[Line]:
    link = game.story.links.get(note)
    if not link:
        return [Line(note, "note")]
    game.fight.used_posts = [*game.fight.used_posts, _checksum(link)][-limits.USED_POSTS :]
    return [Line(note, "post"), Line(link, "link")]


def is_used(game: Game, link: str) -> bool:
    """Whether that post has been the note of a move already."""
    return _checksum(link) in game.fight.used_posts


def _checksum(link: str) -> int:
    return zlib.crc32(link.encode())


def _only_for(seat: int | None, line: Line) -> Line:
    return Line("", line.kind, line.private or line.public, seat)


def _roll(game: Game, subject: Subject | None, note: str) -> list[Line]:
    """A note that was given ahead may name a macro that is gone by now. That doesn't cost her the move."""
    if not (rolls := dice_in(note)[: limits.ROLLS]):
        return []
    roller = subject.name if subject else seat_mark(game.viewer.seat)
    try:
        roll_them = game.system.attack.check_rolls(game, subject, rolls)
    except Refusal:
        return [Line(f"{roller} can no longer roll {quoted('; '.join(rolls))}, so no dice fall for the note.", "dice")]
    is_npc = subject is not None and subject.owner is None
    return [_line(roller, thrown, is_npc) for thrown in roll_them()]


def _line(roller: str, thrown: Thrown, is_npc: bool) -> Line:
    sentence = f"{roller} rolls {thrown.whole}."
    return (
        Line(f"{roller} rolls {thrown.gist}.", "dice", sentence) if is_npc and thrown.gist else Line(sentence, "dice")
    )
