"""Interrupt actions, and the uses of Edge that change her turns."""

from rules.model.refusal import Apply, Refusal
from rules.model.state import Turn
from rules.model.text import counted
from rules.parts.shadowrun.borrowing import (
    BorrowTurn,
    check_extra_die,
    require_room_for_extra_turn,
    require_turn_to_cut_into,
)
from rules.parts.shadowrun.edge import SpendEdge
from rules.parts.shadowrun.fourth import Runner
from rules.parts.shadowrun.live_order import live_order
from rules.parts.shadowrun.open_turns import GO_FIRST, come_up, cut_in
from rules.parts.shadowrun.passes import Passes, next_pass_of
from rules.parts.shadowrun.scores import is_surprise_round
from rules.play.game import Game
from rules.systems.shadowrun4_book.passes import PassChanges, passes_of


class InterruptAction(BorrowTurn):
    help = (
        "`/interrupt action:full defense` or `other` takes your next turn, which may be your first of the next round. "
        "You can't owe two."
    )

    def check(self, game: Game[Runner], who: Runner) -> Apply:
        if who.debt and _pass_to_give_up(game, who) is None:
            raise Refusal(f"{who.name} already owes a turn of the next round, and can't owe two.")
        return super().check(game, who)

    def pay(self, game: Game[Runner], who: Runner) -> str:
        number = _pass_to_give_up(game, who)
        if number is None:
            who.debt = 1
            return "the first turn of the next round"
        game.stored(Passes).finish(who, number)
        return f"the turn in pass {number}"


def _pass_to_give_up(game: Game[Runner], who: Runner) -> int | None:
    """That of her next turn in this round. She has her passes even before she has rolled."""
    if is_surprise_round(game) or (who.score is not None and who.score <= 0):
        return None
    first = next_pass_of(game, who)
    return next((number for number in passes_of(game, who) if number >= first), None)


class GoFirst(SpendEdge):
    phrase = "go first"
    help = "`/edge use:go first` takes your turn of this pass now."

    def check_use(self, game: Game[Runner], who: Runner) -> Apply:
        require_turn_to_cut_into(game, who)
        hers = next(live_order(game).turns_to_come(game, who), None)
        if hers is None or hers.part > game.stored(Passes).number:
            raise Refusal(f"{who.name} has no turn left in this pass. Go first once a pass with one has begun.")

        def go_first() -> None:
            game.story.tell(who, "spends Edge to go first")
            turn = come_up(game, who, Turn(who.id, kind=GO_FIRST, part=hers.part))
            turn.score_before, who.passes_all = who.score, False
            cut_in(game, turn)

        return go_first


class ExtraTurn(SpendEdge):
    phrase = "extra turn"
    help = "`/edge use:extra turn` buys one more pass in this round."

    def check_use(self, game: Game[Runner], who: Runner) -> Apply:
        require_room_for_extra_turn(game, who)
        if (who.score or 0) <= 0:
            raise Refusal(f"{who.name} needs a score above 0 to act in another pass.")
        number = max(passes_of(game, who)[-1] + 1, next_pass_of(game, who))

        def buy() -> None:
            who.extra_turn, game.stored(PassChanges).bought[who.id] = "bought", number
            game.story.tell(who, f"spends Edge on an extra turn, in pass {number}")

        return buy


class ExtraDie(SpendEdge):
    phrase = "extra die"
    help = "`/edge use:extra die` adds your Edge in dice to your next initiative test, in which sixes explode."

    def check_use(self, game: Game[Runner], who: Runner) -> Apply:
        return check_extra_die(game, who, counted(who.edge, "more die", "more dice"))
