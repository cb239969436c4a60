"""What the viewer may do. A move is offered only if the check that would refuse it lets it through."""

from collections.abc import Iterator
from typing import Any, Literal, cast

from rules.commands import Move
from rules.model.refusal import Refusal, objection
from rules.moves.turns import attempt
from rules.moves.whose import in_turn_order, own
from rules.pace.queue import attempt_queue
from rules.pace.reactions import PASSES
from rules.state import Combatant, Queued, Subject, Verb
from rules.system import AnySystem

_QUEUE = "queue "


def why_not(game: AnySystem, who: Subject, verb: str, words: str = "") -> Refusal | None:
    """`verb` is a move, or `queue` and a move."""
    if verb.startswith(_QUEUE):
        queued = Queued(cast(Literal["act", "hold"], verb.removeprefix(_QUEUE)), words)
        return objection(attempt_queue(game, who, queued))
    return objection(attempt(game, who, Move(cast(Verb, verb), words=words)))


def candidate_words(game: AnySystem, who: Subject, verb: str, typed: str = "") -> list[str]:
    move = cast(Verb, verb.removeprefix(_QUEUE))
    words = [*game.choices(move, who, typed)] if isinstance(who, Combatant) else [""]
    return [*words, *PASSES] if move == "interrupt" else words


def legal_words(game: AnySystem, who: Subject, verb: str, typed: str = "") -> Iterator[str]:
    return (words for words in candidate_words(game, who, verb, typed) if not why_not(game, who, verb, words))


def can(game: AnySystem, who: Subject, verb: str) -> bool:
    return next(legal_words(game, who, verb), None) is not None


def nearest(game: AnySystem) -> list[Any]:
    """The viewer's own, whoever is up first."""
    return list(dict.fromkeys([*filter(game.plays, game.up()), *in_turn_order(game, own(game))]))
