"""Which of everyone's next turns lead a `LiveOrder`. Ranking a turn is dear, so as few as possible are ranked."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from rules.model.state import Turn
from rules.parts.shadowrun.open_turns import open_turns
from rules.parts.shadowrun.ranking import Ranking
from rules.parts.shadowrun.runners import S
from rules.play.game import Game
from rules.play.order import first_turns

if TYPE_CHECKING:
    from rules.parts.shadowrun.live_order import LiveOrder

Side = Literal["players", "npcs", "hidden", "fallen"]

_FEW_TURNS = 3  # it is quicker to rank so many than to find the highest roughly
_LOOKS_WITHOUT_A_RANKING = 3  # in a step, as making one costs about as much as these


class Looks(Struct):
    """What the order has found out in this step."""

    count: int = 0  # of its looks for the highest turn
    last: list[Turn] | None = None  # everyone's next turn, if it had to work them out to settle
    rankings: dict[Side, Ranking] = {}  # which it keeps after several looks
    late_joiners: set[int] = set()  # who have rolled into the round


def looks(game: Game) -> Looks:
    return game.step.noted(Looks)


def leaders(game: Game[S], order: "LiveOrder[S]", turns: list[Turn], count: int) -> list[Turn]:
    """So many of the highest, with any that tie with them, in order."""
    if len(turns) > max(count, _FEW_TURNS):
        rough = order.rough_ranks(game, turns)
        least = sorted(rough)[-count]
        turns = [turn for turn, rank in zip(turns, rough, strict=True) if rank >= least]
    return sorted(turns, key=partial(order.rank, game), reverse=True)


def lineup(game: Game[S], order: "LiveOrder[S]", rows: int) -> list[Turn]:
    """Each one's next turn. After so many rows come the players, in order, and then the rest, in none."""
    settled = game.after and game.after.noted(Looks).last
    turns = (settled or order.next_turns(game)) + order.next_ticks(game)
    ranked = leaders(game, order, turns, rows)
    if len(ranked) < len(turns):
        players = {subject.id for subject in game.subjects() if subject.owner is not None}
        ranked += leaders(game, order, [turn for turn in turns if turn.who_id in players], len(players)) + turns
    return first_turns(open_turns(game) + ranked)


def highest(game: Game[S], order: "LiveOrder[S]", only_seen: bool = False) -> Turn | None:
    """Of all the turns and ticks that have not begun, or of those that players see."""
    so_far = looks(game)
    so_far.count, so_far.last = so_far.count + 1, None
    if plays_many_turns(game):
        turns = [turn for turn in (highest_of(game, order, "players"), highest_of(game, order, "npcs")) if turn]
        turns += order.next_ticks(game, rival=turns[0] if turns else None)
        turns += filter(None, [highest_of(game, order, "hidden")])
    else:
        so_far.last = order.next_turns(game)
        turns = so_far.last + order.next_ticks(game)
    if only_seen:
        turns = [turn for turn in turns if not game.subject(turn.who_id).hidden]
    return next(iter(leaders(game, order, turns, 1)), None)


def highest_before_joining(game: Game[S], order: "LiveOrder[S]") -> Turn | None:
    """Of those that players see, besides this step's late joiners: a turn can't decide whether it has gone by."""
    best, joiners = highest(game, order, only_seen=True), looks(game).late_joiners
    if best is None or best.who_id not in joiners:
        return best
    turns = order.next_turns(game) + order.next_ticks(game)
    seen = [turn for turn in turns if turn.who_id not in joiners and not game.subject(turn.who_id).hidden]
    return next(iter(leaders(game, order, seen, 1)), None)


# A step that plays many turns, as a group's move does, keeps each side in a `Ranking`.


def plays_many_turns(game: Game) -> bool:
    return looks(game).count > _LOOKS_WITHOUT_A_RANKING


def highest_of(game: Game[S], order: "LiveOrder[S]", side: Side) -> Turn | None:
    return watching(game, order, side)()


def watching(game: Game[S], order: "LiveOrder[S]", side: Side) -> Callable[[], Turn | None]:
    """Gives a side's highest turn again and again, while none rises. The fallen have those that they would have."""

    def next_turn(who: int) -> Turn | None:
        return order.next_turn_of(game, game.by_id[who]) if side_of(game.by_id[who]) == side else None

    ranking = looks(game).rankings.get(side) or Ranking(_on_side(game, side))
    if plays_many_turns(game):  # until then, a command may still be changing whatever it likes
        looks(game).rankings[side] = ranking
    return partial(ranking.highest, next_turn, partial(order.rank, game))


def reconsider(game: Game[S], who: S) -> None:
    """Her turn may have risen, or she may have changed sides."""
    for ranking in looks(game).rankings.values():
        ranking.reconsider(who.id)


def _on_side(game: Game[S], side: Side) -> list[int]:
    """Every move asks for the fallen, and in a block for the NPCs, so the rest are first passed over cheaply."""
    everyone = game.fight.combatants
    if side == "fallen":
        return [who.id for who in everyone if who.out]
    likely = [who for who in everyone if who.owner is None] if side == "npcs" else everyone
    return [who.id for who in likely if side_of(who) == side]


def side_of(who: S) -> Side:
    if who.out:
        return "fallen"
    if who.hidden:
        return "hidden"
    return "npcs" if who.owner is None else "players"
