"""Where turns go in a list that is being played, so that the hidden ones among them don't show."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence

from rules.model.state import Combatant, Turn
from rules.play.game import Game
from rules.play.order import Rank
from rules.play.shortlists import Shortlist
from rules.play.turns import JUMP_IN


def place_turns(
    game: Game, turns: list[Turn], new: Iterable[Turn], rank: Callable[[Turn], Rank], may_lead: bool
) -> None:
    count = next((place for place, other in enumerate(turns) if other.kind != JUMP_IN), len(turns))
    start = min(count if may_lead else count + 1, len(turns))
    # A hidden turn may have been put off until after a block, so it is in order only with those beside it.
    seen: Sequence[int] = range(start, len(turns))
    if hidden := hidden_ids(game):
        seen = [place for place in seen if turns[place].who_id not in hidden]

    def place_for(turn: Turn) -> int:
        own = rank(turn)

        def is_lower(place: int) -> bool:
            return rank(turns[place]) <= own

        after = bisect_left(seen, True, key=is_lower)
        first, end = seen[after - 1] + 1 if after else start, seen[after] if after < len(seen) else len(turns)
        return bisect_left(range(end), True, first, key=is_lower)

    lowest_first = sorted(new, key=rank)
    for place, turn in [(place_for(turn), turn) for turn in lowest_first]:
        turns.insert(place, turn)


def hidden_ids(game: Game) -> set[int]:
    return {subject.id for subject in (*_hidden(game), *game.fight.timers) if subject.hidden}


@Shortlist
def _hidden(among: list[Combatant]) -> list[Combatant]:
    return [who for who in among if who.hidden]


def put_off_hidden_turns(game: Game, turns: list[Turn], hidden: set[int]) -> None:
    """Hidden turns inside the block that is up go after it. A gap in the block would give them away."""
    end = 0
    for place, turn in enumerate(turns):
        who = game.by_id.get(turn.who_id)
        if turn.who_id in hidden or (who and who.out):
            continue
        if who is None or who.owner is None or turn.at is None:
            break
        end = place + 1
    block = turns[:end]
    turns[:end] = [turn for turn in block if turn.who_id not in hidden] + [
        turn for turn in block if turn.who_id in hidden
    ]
