"""The block of players that is up in a `LiveOrder`, which keeps no list to read it from."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Generic

from rules.model.state import Subject
from rules.parts.shadowrun import leading
from rules.parts.shadowrun.open_turns import open_turn_of, open_turns
from rules.parts.shadowrun.runners import S
from rules.parts.shadowrun.spirits import besides_the_untasked
from rules.play.game import Game
from rules.play.order import first_turns
from rules.play.turns import block_at_the_head, is_in_a_block

if TYPE_CHECKING:
    from rules.parts.shadowrun.live_order import LiveOrder


class Block(Generic[S]):
    def __init__(self, game: Game[S], order: "LiveOrder[S]") -> None:
        self._game, self._order = game, order

    def __iter__(self) -> Iterator[Subject]:
        """High scores give each of them hundreds of turns, so only the next ones are ranked, up to the first NPC's."""
        game = self._game
        before_its_end = [subject for subject in game.subjects() if subject.owner is not None or subject.hidden]
        return besides_the_untasked(block_at_the_head(game, self._order.lineup(game, len(before_its_end) + 1)))

    def __contains__(self, subject: Subject) -> bool:
        """A group's move asks this for each member, so it ranks only the turns that could end the block before hers."""
        game, order = self._game, self._order
        who = game.by_id.get(subject.id)
        if who is None or open_turn_of(game, who):
            return subject in iter(self)
        hers = order.next_turn_of(game, who)
        if hers is None or who.untasked or leading.side_of(who) != "players":
            return False
        rivals = filter(None, [leading.highest_of(game, order, "npcs"), *order.next_ticks(game, hers)])
        ahead = [*open_turns(game), *(turn for turn in rivals if order.rank(game, turn) > order.rank(game, hers))]
        return all(is_in_a_block(game, turn) or game.subject(turn.who_id).hidden for turn in first_turns(ahead))
