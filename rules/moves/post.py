"""End my turn with this: a plain /act whose note is a post that is already in the channel."""

from typing import Annotated

from rules.model.offers import Offer, handle
from rules.model.refusal import Apply, NotYet, Refusal
from rules.model.state import Combatant
from rules.moves.attack import up_in_a_row
from rules.moves.common import freshness
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.moves.common.whose import own_up
from rules.moves.queue import QueueAct
from rules.moves.turn import Act
from rules.play.game import Game, Weight
from rules.play.notes import is_used
from rules.play.picks import write_pick
from rules.reading.prose import read_note

POST = "post"  # the key of an offer whose value is a `way`. A post is too long for a button, so its sender keeps it
_ONE, _ALL, _AHEAD = "one", "all", "ahead"


class EndTurnWithPost(Command):
    """Whoever sends it has checked that the post is the caller's own."""

    text: Annotated[str, Option("The post, as it reads now", Shown.IF_TOLD)] = ""
    link: Annotated[str, Option("Where it is", Shown.IF_TOLD)] = ""
    way: Annotated[str, Option("What the caller chose, where she was asked", Shown.IF_TOLD)] = ""

    def check(self, game: Game) -> Apply:
        note = read_note(self.text)
        if not note:
            raise Refusal("That post has no text to be your note. Choose one that has, or use a plain /act.")
        if is_used(game, self.link):
            raise Refusal("That post has ended a turn already, and its dice have fallen. Write a new one.")
        return self._check_queueing(game, note) if self.way == _AHEAD else self._check_acting(game, note)

    def _check_acting(self, game: Game, note: str) -> Apply:
        first = own_up(game)
        in_a_row = up_in_a_row(game, self) if first.owner is None else []
        names = in_a_row if self.way == _ALL and in_a_row else [first.name]
        movers = write_pick(game, {subject for subject in game.subjects() if subject.name in names})
        try:
            act = Act(movers, note=note).check(game)
        except NotYet as refusal:
            raise Refusal(str(refusal), [Offer("Queue this post", POST, (_AHEAD,), main=True)]) from None
        if len(in_a_row) > 1 and not self.way:
            ways = [Offer(f"All {len(in_a_row)}", POST, (_ALL,), main=True), Offer(f"Only {first.name}", POST, (_ONE,))]
            raise Refusal(
                f"{first.name} is the first of {len(in_a_row)} in a row. Whose turns does the post end?", ways
            )

        def end_turn() -> None:
            game.story.links[note] = self.link
            act()

        return end_turn

    def _check_queueing(self, game: Game, note: str) -> Apply:
        who = own_up(game)
        queue = QueueAct(handle(who.name), note=note).check(game)

        def queue_with_link() -> None:
            game.step.weight = Weight.LASTING
            queue()
            if isinstance(who, Combatant) and who.queued:
                who.queued.link = self.link

        return queue_with_link

    def outlasts(self, game: Game, then: Game) -> bool:
        return self.way == _AHEAD or freshness.is_same_turn(game, then)
