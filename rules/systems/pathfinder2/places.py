"""Places in the order. They are rolled once, but delaying or being knocked out moves one for good."""

from itertools import islice

from rules.model.state import Turn
from rules.parts.turn_list import all_turns, clear_turns, turn_at_the_count, turn_list
from rules.play.game import Game
from rules.play.initiative import Initiative, precedence
from rules.play.names import stem
from rules.play.order import Rank
from rules.play.turns import JUMP_IN, leave_turn
from rules.systems.pathfinder2.character import Character

_BEFORE, _AFTER = 1, -1


class PerceptionCheck(Initiative[Character]):
    faces_example = "14"

    def formula(self, game: Game[Character], who: Character) -> str:
        return f"d20{who.bonus or 0:+}"

    def group_key(self, who: Character) -> object:
        return who.bonus or 0

    def tiebreak(self, who: Character) -> tuple[float, ...]:
        return who.owner is None, who.bonus or 0

    def is_kept(self, game: Game[Character], who: Character) -> bool:
        return True


def among_equals(game: Game[Character], who: Character) -> Rank:
    """Someone who has moved has her neighbor's rank, and a last number that tells on which side of it she is."""
    if who.place and who.place[0] == who.score:  # the GM may have corrected her score since
        return tuple(who.place[1:])
    return *precedence(game, who), 0


def return_after_the_count(game: Game[Character], who: Character) -> None:
    """Copies and members of a group who return together keep their order, so she follows any that are there."""
    count = turn_at_the_count(game)
    ahead = (count and _last_mate_after(game, who, count)) or count
    _move_beside(game, who, ahead, _AFTER)
    if (
        ahead and ahead.who_id in game.by_id
    ):  # not by rank, or hidden turns would come before or after hers by their numbers
        all_turns(game).insert(all_turns(game).index(ahead) + 1, Turn(who.id, who.score))
    else:
        turn_list(game).insert(game, Turn(who.id, who.score))


def _last_mate_after(game: Game[Character], who: Character, count: Turn) -> Turn | None:
    """Of her earlier mates who have moved, and whose turns follow that one with no other that players see between."""
    turns, last, copies = all_turns(game), None, stem(who.name)
    for turn in islice(turns, turns.index(count) + 1, None):
        other = game.by_id.get(turn.who_id)
        if other is None:
            break
        if not other.hidden:
            is_a_mate = other.group == who.group if who.group else stem(other.name) == copies
            if not (is_a_mate and other.place and other.id < who.id):
                break
            last = turn
    return last


def move_when_knocked_out(game: Game[Character], who: Character, during: Character | None) -> None:
    """To just before the turn in which the attack was made, however long it has waited, or else the one that is up."""
    if during is who or (during is None and who.turn_begun):
        return
    if who.turn_begun:  # it had come up, but she had the attack to answer first
        who.turn_begun = False
        leave_turn(who)
    is_seen = during is not None and during.score is not None and not during.hidden
    turn = Turn(during.id, during.score) if during and is_seen else turn_at_the_count(game)
    if turn and _seen_above(game, turn)[-1:] != [who]:  # or she is there already
        _move_beside(game, who, turn, _BEFORE)
    clear_turns(game, who)  # only now, as hers may be the next turn that players see


def _move_beside(game: Game[Character], who: Character, turn: Turn | None, side: int) -> None:
    """A hidden turn's number is a secret, and a timer has none. Then she goes by the nearest that players see."""
    neighbor = game.by_id.get(turn.who_id) if turn else None
    if neighbor and not neighbor.hidden:
        _put_beside(game, who, neighbor, side)
    elif above := _seen_above(game, turn):
        _put_beside(game, who, above[-1], _AFTER)
    elif everyone := _seen_above(game, None):
        _put_beside(game, who, everyone[0], _BEFORE)


def _seen_above(game: Game[Character], turn: Turn | None) -> list[Character]:
    """Those whom players see in the order, first to last, as far as a turn.

    Players know where a hidden turn is played, but not its number, which may be inside the block before it. So the
    next turn that they see stands in for it.
    """
    order = turn_list(game)
    if turn and game.subject(turn.who_id).hidden:
        to_come = (other for other in order.upcoming(game) if other.kind != JUMP_IN)
        turn = next((other for other in to_come if not game.subject(other.who_id).hidden), None)
    seen = (who for who in game.fight.combatants if who.score is not None and not who.hidden and not who.out)
    ranks = {who: order.rank(game, Turn(who.id, who.score)) for who in seen}
    above = [who for who, rank in ranks.items() if turn is None or rank > order.rank(game, turn)]
    return sorted(above, key=ranks.__getitem__, reverse=True)


def _put_beside(game: Game[Character], who: Character, neighbor: Character, side: int) -> None:
    if neighbor is who:
        return
    neighbor.place = _place_of(game, neighbor)  # so that a later edit of her stats doesn't part them
    *spot, step = neighbor.place
    for other in game.fight.combatants:
        if other.place and (other.place[-1] - step) * side > 0 and other.place[:-1] == spot:
            other.place[-1] += side
    who.score, who.place = neighbor.score, [*spot, step + side]


def _place_of(game: Game[Character], who: Character) -> list[float]:
    return [float(number) for number in (who.score or 0, *among_equals(game, who))]
