"""Jumping in, which takes Edge once the dice have fallen, and paying for an interrupt action."""

from rules.model.offers import Offer, handle
from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant
from rules.parts.attacks.part import attacks_of
from rules.parts.shadowrun.borrowing import BorrowTurn
from rules.parts.shadowrun.fourth import Runner
from rules.parts.shadowrun.holding import JumpIn
from rules.parts.shadowrun.open_turns import open_turns
from rules.parts.shadowrun.runners import Shadowrunner
from rules.play.game import Game
from rules.play.turns import current_turn
from rules.systems.shadowrun4.turns import borrow_turn


class JumpInBeforeDice(JumpIn):
    help = "`/interrupt` jumps in with a held turn. Once the one who is up has rolled, that takes Edge."

    def check(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        jump_in = super().check(game, who)
        if dice_have_fallen(game, who):
            raise Refusal(
                f"The dice are already rolled. {who.name} can still jump in with /edge use:jump in, for 1 Edge, "
                "or try /edge use:test, which needs 2 hits.",
                [Offer(f"Edge: {use}", "edge", (handle(who.name), use)) for use in ("jump in", "test")],
            )
        return jump_in


def could_cut_in(game: Game[Runner], holder: Combatant) -> bool:
    """With no point left, she can still try the test on her rating."""
    return game.who[holder.id].edge > 0 and current_turn(game) is not None


class InterruptAction(BorrowTurn):
    help = (
        "`/interrupt action:full defense`, or `other` for any other interrupt action, borrows your next turn. That "
        "takes 10 off your score now or, if you have no turn left, becomes a debt of 10 on your next roll."
    )

    def pay(self, game: Game[Runner], who: Runner) -> str:
        return borrow_turn(game, who)


def dice_have_fallen(game: Game, holder: Combatant) -> bool:
    """In the turn that is up, or for an attack whose damage she could still stop."""
    return any(turn.rolled for turn in open_turns(game)[:1]) or bool(attacks_of(game).could_stop(game, holder))
