"""Interrupt actions, which are paid from the score, and the fifth edition's own uses of Edge."""

from rules.model.refusal import Apply, Refusal
from rules.model.text import number
from rules.parts.shadowrun.defenses import FULL_DEFENSE
from rules.parts.shadowrun.edge import SpendEdge
from rules.parts.shadowrun.guards import TakeGuard
from rules.parts.shadowrun.live_order import live_order
from rules.parts.shadowrun.open_turns import REGULAR, come_up, cut_in, open_turn_of, open_turns
from rules.parts.shadowrun.scores import is_surprise_round
from rules.parts.shadowrun.spirits import require_task
from rules.parts.turn_list import BEFORE_THE_COUNT
from rules.play.game import Game
from rules.play.rounds import settle
from rules.play.turns import TIMER, require_round
from rules.systems.shadowrun5.attack import GUARDS
from rules.systems.shadowrun5.runner import Runner
from rules.systems.shadowrun5.scores import score_to_pay_from


class InterruptAction(TakeGuard[Runner]):
    guards = GUARDS
    phrase = ", ".join(GUARDS)
    help = (
        "`/interrupt action:full defense` takes 10 off your score, and adds Willpower to your defenses for the round. "
        "`dodge`, `block`, `parry`, `intercept` and `hit the dirt` take 5. The first three add their skill to one "
        "defense, and `block` and `parry` only against `melee`. `intercept` only takes its price: roll the blow with "
        "`/roll`, and the GM enters any `/damage`."
    )

    @property
    def cost(self) -> int:
        return 10 if self.action == FULL_DEFENSE else 5

    @property
    def price(self) -> str:
        return f"{self.cost} off the score"

    @property
    def label(self) -> str:
        return f"{super().label} ({number(-self.cost)})"

    def check_price(self, game: Game[Runner], who: Runner) -> Apply:
        if (score := score_to_pay_from(game, who)) < self.cost:
            has = f"{who.name}'s is {number(score)}"
            raise Refusal(f"That needs a score of at least {self.cost}, and {has}. A plain defense costs nothing.")

        def pay() -> None:
            turn = open_turn_of(game, who)
            live_order(game).shift_score(game, who, -self.cost)
            if turn and not turn.begun:
                at = turn.at or 0
                news = f"turn moves down to {number(at)}" if at > 0 else "turn is lost, as no score is left"
                game.story.remark(who, f"{who.name}'s {news}.")
            if game.fight.phase == "acting":
                settle(game)  # as she may no longer be the one who is up

        return pay


class GoFirst(SpendEdge):
    phrase = "go first"
    help = (
        "`/edge use:go first` puts you first in each pass that you still act in this round, even ahead of a turn "
        "whose dice haven't fallen."
    )

    def check_use(self, game: Game[Runner], who: Runner) -> Apply:
        require_round(game)
        require_task(who)
        if is_surprise_round(game):
            raise Refusal("Going first is for one round. Wait for round 1.")
        if who.goes_first:
            raise Refusal(f"{who.name} already goes first in this round.")
        if who.score is not None and not any(live_order(game).turns_to_come(game, who)):
            raise Refusal(f"{who.name} has no turn left in this round. Go first in the next.")

        def go_first() -> None:
            who.goes_first = True
            if (turn := open_turn_of(game, who)) and turn.kind == REGULAR:
                turn.stage = BEFORE_THE_COUNT
            game.story.tell(who, "spends Edge to go first")
            _overtake(game, who)

        return go_first


def _overtake(game: Game[Runner], who: Runner) -> None:
    """Cut into a turn that has begun, if its dice haven't fallen. One that has not begun gives way by itself."""
    order, opened = live_order(game), open_turns(game)
    hers = next(order.turns_to_come(game, who), None)
    count = next((turn for turn in opened if turn.kind in (REGULAR, TIMER)), None)
    if hers is None or count is None or not opened[0].begun or opened[0].rolled:
        return
    if order.rank(game, hers) > order.rank(game, count) and all(turn.who_id != who.id for turn in opened):
        who.passes_all = False
        cut_in(game, come_up(game, who, hers))


class Blitz(SpendEdge):
    phrase = "blitz"
    help = "`/edge use:blitz` makes your next initiative roll five dice."

    def check_use(self, game: Game[Runner], who: Runner) -> Apply:
        if who.blitzes:
            raise Refusal(f"{who.name}'s next initiative roll already has five dice.")

        def blitz() -> None:
            who.blitzes = True
            game.story.tell_details(who, "spends Edge to blitz: the next initiative roll has five dice")

        return blitz
