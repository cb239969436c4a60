"""The uses of Edge that are the countdown's own."""

from collections.abc import Iterable
from typing import Self

from rules.model import limits
from rules.model.refusal import Apply, Refusal
from rules.model.state import Turn
from rules.model.text import counted
from rules.parts.shadowrun.borrowing import check_extra_die, require_room_for_extra_turn, require_turn_to_cut_into
from rules.parts.shadowrun.edge import SpendEdge
from rules.parts.shadowrun.fourth import Runner
from rules.parts.shadowrun.holding import jump_in, turn_to_jump_into
from rules.parts.shadowrun.open_turns import EXTRA, GO_FIRST, come_up, cut_in, open_turns
from rules.play.game import Game
from rules.play.move import Move
from rules.play.part import Part
from rules.reading.dice import roll_pool
from rules.systems.shadowrun4.holding import dice_have_fallen
from rules.systems.shadowrun4.turns import borrow_turn

_HITS_NEEDED = 2


class BoughtWithEdge(Part[Runner]):
    def changed(self, game: Game[Runner], who: Runner, before: Runner) -> None:
        """A worse wound modifier takes away an extra turn that has not begun."""
        has_begun = any(turn.who_id == who.id and turn.kind == EXTRA and turn.begun for turn in open_turns(game))
        if who.wounds < before.wounds and who.extra_turn == "bought" and not has_begun:
            who.extra_turn = "gone"
            game.story.tell(who, "loses the extra turn")

    def details(self, game: Game[Runner], who: Runner) -> list[str]:
        return ["extra die"] if who.extra_die else []


class EdgeJumpIn(SpendEdge):
    phrase = "jump in"
    help = (
        "`/edge use:jump in` spends a point to jump in after the dice. Menus offer it once the bot has seen them "
        "rolled; if they were rolled elsewhere, type it."
    )
    for_holders = True

    @classmethod
    def choices(cls, game: Game[Runner], who: Runner) -> Iterable[Self]:
        """Until then a plain jump-in is free, so a menu must not lead her to pay for one."""
        return [cls()] if dice_have_fallen(game, who) else []

    def check_use(self, game: Game[Runner], who: Runner) -> Apply:
        turn_to_jump_into(game, who)
        return lambda: jump_in(game, who, "spends Edge to jump in")


class EdgeTest(Move[Runner]):
    verb = "edge"
    phrase = "test"
    help = "`/edge use:test` tries the same for free: you roll your Edge rating, and jump in on 2 hits."
    for_holders = True

    @classmethod
    def choices(cls, game: Game[Runner], who: Runner) -> Iterable[Self]:
        return [cls()] if dice_have_fallen(game, who) else []

    @property
    def label(self) -> str:
        return "Edge: test"

    def check(self, game: Game[Runner], who: Runner) -> Apply:
        turn = turn_to_jump_into(game, who)
        if who.edge < 1:
            raise Refusal(f"{who.name} has no Edge rating. Add one with /init edit name:{who.name} stats:edge 3")
        if who.id in turn.tested:
            raise Refusal(f"{who.name} has already tested in this turn. /edge use:jump in still works, for 1 Edge.")

        def test() -> None:
            turn.tested.append(who.id)
            result = roll_pool(min(who.edge, limits.DICE), game.dice)
            game.story.tell(who, "tests Edge", f": {result.shown} = {counted(result.total, 'hit')}")
            if result.total >= _HITS_NEEDED:
                jump_in(game, who, "jumps in")
            else:
                game.story.remark(who, f"That is not enough, and {who.name} keeps holding.")

        return test


class GoFirst(SpendEdge):
    phrase = "go first"
    help = "`/edge use:go first` takes your next turn at once, for a point, and is paid like an interrupt action."

    def check_use(self, game: Game[Runner], who: Runner) -> Apply:
        require_turn_to_cut_into(game, who)

        def go_first() -> None:
            score = who.score
            price = borrow_turn(game, who)
            game.story.tell(who, "spends Edge to go first", f", for {price}")
            turn = come_up(game, who, Turn(who.id, kind=GO_FIRST))
            turn.score_before, who.passes_all = score, False
            cut_in(game, turn)

        return go_first


class ExtraTurn(SpendEdge):
    phrase = "extra turn"
    help = (
        "`/edge use:extra turn` buys one more turn in this round, at a score of 1. A new wound modifier takes it away."
    )

    def check_use(self, game: Game[Runner], who: Runner) -> Apply:
        require_room_for_extra_turn(game, who)

        def buy() -> None:
            who.extra_turn = "bought"
            game.story.tell(who, "spends Edge on an extra turn, at 1")

        return buy


class ExtraDie(SpendEdge):
    phrase = "extra die"
    help = "`/edge use:extra die` adds a die to your next initiative roll, in which sixes explode."

    def check_use(self, game: Game[Runner], who: Runner) -> Apply:
        return check_extra_die(game, who, "an extra die")
