"""Narration: a step's lines as the content of messages."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from cogs.render.prose import link_to_post, quotation
from cogs.render.text import CONTENT, bold, fit, mentions, sentence, when
from rules import Board, Line, Prompt, Seats, escape, listed

Told = tuple[str, str]
"""A line's kind, and its text for one reader."""

MARKDOWN = "markdown"  # the kind of a line that the bot has set already. No line of a log has it

# A paragraph of rolls, or of sentences, is cut after so many characters. The transcript has the rest.
_ROLLS = 350
_SENTENCES = 1500
_PARAGRAPH = 1700  # with what an undo strikes out
_MOST_MESSAGES = 4  # of narration
_MOST_WITH_PROSE = 80  # a step stops long before that, so this only bounds the telling of many missed steps
_END_OF_QUOTATION = ""  # a blank line, which sets the bot's next words clearly apart
_PINGS_IN_A_MESSAGE = 50
_CALL_OUTS = 750  # characters, which leave room in a message for all its pings
NOBODY_AWAITED = {
    "setup": "The fight has not begun. Players press **Join**, and the GM then presses **Begin**.",
    "ended": "The fight is over.",
}


class Message(NamedTuple):
    content: str
    pinged: list[int]  # seats
    narration: str | None = None  # all that is left of it once its board is old, if it also says who is up


def public(lines: Iterable[Line]) -> list[Told]:
    return [(line.kind, line.public) for line in lines if line.public]


def is_reminder(told: list[Told]) -> bool:
    return any(kind == "reminder" for kind, _ in told)


def paragraphs(told: Iterable[Told], seats: Seats) -> list[str]:
    found: list[str] = []
    for kind, lines in groupby(told, key=lambda line: line[0]):
        texts = [text for _, text in lines]
        if kind == "round":
            found += map(bold, texts)
        elif kind == "note":
            found += [part for text in texts for part in (*quotation(text), _END_OF_QUOTATION)]
        elif kind == "post":  # it is in the channel already
            continue
        elif kind == "link":
            found += [*(f"> {link_to_post(text)}" for text in texts), _END_OF_QUOTATION]
        elif kind == "undone":  # it goes on from the line that says so
            struck = f"~~{_joined(texts, seats, _SENTENCES)}~~"
            if found and len(found[-1]) + len(struck) < _PARAGRAPH:
                found[-1] += f" {struck}"
            else:
                found.append(struck)
        elif kind == MARKDOWN:
            found += texts
        elif kind == "dice":
            found += [f"🎲 {_shortened(sentence(text, seats), _SENTENCES)}" for text in texts]
        elif kind == "roll":
            found.append(f"-# {_joined(texts, seats, _ROLLS)}")
        else:
            found.append(_joined(texts, seats, _SENTENCES))
    return found


def _joined(texts: list[str], seats: Seats, limit: int) -> str:
    """As many lines as fit in one paragraph, and then a count of the rest."""
    run = _shortened(sentence(texts[0], seats), _SENTENCES)
    for shown, text in enumerate(texts[1:], 1):
        following = sentence(text, seats)
        if len(run) + len(following) > limit:
            return f"{run} … and {len(texts) - shown} more."
        run += f" {following}"
    return run


def _shortened(text: str, limit: int) -> str:
    """Cut in the middle: a long roll has its result at the end."""
    return text if len(text) <= limit else fit(text[:-60], limit - 60) + text[-60:].partition(" ")[2]


def call_out(prompt: Prompt) -> str:
    return f"{listed(map(bold, prompt.names), most=4)} {prompt.text}".strip()


def gm_away(board: Board) -> str:
    if board.gm_away is None:
        return ""
    who, until = board.gm_away
    return f"💤 {who} is away until {f'<t:{until:.0f}:f>' if until else 'further notice'}."


def board_messages(board: Board, told: list[Told], pinged: Iterable[int], seats: Seats) -> list[Message]:
    """The last of these carries the board, and its text says who is up, for people who see no embeds."""
    everyone = sorted(pinged)
    first, *others = [
        everyone[start : start + _PINGS_IN_A_MESSAGE] for start in range(0, len(everyone) or 1, _PINGS_IN_A_MESSAGE)
    ]
    *earlier, narration = messages(told, seats)
    closing = _closing(board.prompts, first, seats)
    if is_reminder(told):
        closing += _due([prompt for prompt in board.prompts if set(prompt.seats) & set(first)])
    if board.gm_away and any(prompt.is_news and not prompt.seats for prompt in board.prompts):  # nobody is pinged
        closing += f"\n-# {gm_away(board)}"
    if len(narration) + len(closing) >= CONTENT:
        earlier, narration = [*earlier, narration], ""
    last = f"{narration}\n{closing}".strip() or NOBODY_AWAITED[board.phase]
    return [
        *(Message(content, []) for content in earlier),
        Message(last, first, narration.rstrip() if closing else None),
        *(Message(_closing(board.prompts, batch, seats), batch) for batch in others),
    ]


def messages(told: Sequence[Told], seats: Seats) -> list[str]:
    """Nearly always, the story is one message."""
    contents = [""]
    for part in paragraphs(told, seats):
        if len(contents[-1]) + len(part) >= CONTENT:
            contents.append("")
        contents[-1] = f"{contents[-1]}\n{part}".lstrip("\n")
    most = _MOST_WITH_PROSE if any(kind in ("note", "dice") for kind, _ in told) else _MOST_MESSAGES
    if len(contents) > most:
        contents[most - 2 : -1] = ["… and more, which /init export has."]
    return contents


def _due(prompts: list[Prompt]) -> str:
    due = min((prompt.due for prompt in prompts if prompt.due), default=None)
    return f"\nDue <t:{due:.0f}:f>, {when(due)}." if due else ""


def _closing(prompts: list[Prompt], pinged: Iterable[int], seats: Seats) -> str:
    """Each ping follows what is wanted of that person. What was already wanted is only small print."""
    left, calls, still = sorted(pinged), [], []
    for prompt in prompts:
        if not prompt.is_news and not set(left) & set(prompt.seats):
            still += prompt.names or ["the GM" if prompt.addressee == "GM" else prompt.addressee.lower()]
            continue
        pings = mentions(seats, (seat for seat in left if seat in prompt.seats))
        calls.append(" ".join([fit(call_out(prompt), _CALL_OUTS // len(prompts)), *pings]))
        left = [seat for seat in left if seat not in prompt.seats]
    if others := mentions(seats, left):
        calls.append(" ".join(["Take note,", *others]))
    small_print = f"-# Still waiting for {listed(map(escape, dict.fromkeys(still)), most=4)}." if still else ""
    return "\n".join([*calls, small_print]).strip()
