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
from rules.play.answers import awaited_holders
from rules.play.game import Game
from rules.play.turns import current_turn
from rules.systems.shadowrun4.turns import borrow_turn


class JumpInBeforeDice(JumpIn):
    help = "`/interrupt` jumps in with a held turn. Once the one who is up has rolled, that takes Edge."

    def check(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        jump_in = super().check(game, who)
        if _is_asked_before_the_dice(game, who):
            let_earlier_attacks_land = attacks_of(game).check_pass(game, who)

            def jump_in_for_free() -> None:
                if let_earlier_attacks_land:  # only Edge would stop those
                    let_earlier_attacks_land()
                jump_in()

            return jump_in_for_free
        if dice_have_fallen(game, who):
            raise Refusal(
                f"The dice are already rolled. {who.name} can still jump in with /edge use:jump in, for 1 Edge, "
                "or try /edge use:test, which needs 2 hits.",
                [Offer(f"Edge: {use}", "edge", (handle(who.name), use)) for use in ("jump in", "test")],
            )
        return jump_in


def _is_asked_before_the_dice(game: Game, holder: Combatant) -> bool:
    """By the one who is up, though others' attacks may have been rolled and still be open."""
    turn = open_turns(game)[0]
    actor = game.by_id.get(turn.who_id)
    return not turn.rolled and actor is not None and holder in awaited_holders(game, actor)


def could_cut_in(game: Game[Runner], holder: Combatant) -> bool:
    """With no point left, she can still try the test on her rating."""
    return game.by_id[holder.id].edge > 0 and current_turn(game) is not None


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
