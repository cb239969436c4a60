"""The uses of Edge."""

from rules.model import limits
from rules.model.refusal import Checked, Refusal
from rules.model.text import counted, one_of
from rules.reading.dice import roll_pool
from rules.state import Turn
from rules.systems.shadowrun4.actions import jump_in, require_jump_in, require_task
from rules.systems.shadowrun4.countdown import GO_FIRST, Countdown
from rules.systems.shadowrun4.runner import Runner

HITS_NEEDED = 2


def use_edge(game: Countdown, who: Runner, words: str) -> Checked:
    use = one_of(words or "nothing", list(USES), "a use of Edge")
    if use == "test":
        yield from _test(game, who)
        return
    if who.edge_points < 1:
        raise Refusal(f"{who.name} has no Edge left. To correct that: /init edit name:{who.name} stats:edge left 1")
    yield from USES[use](game, who)
    who.edge_left = who.edge_points - 1


def _extra_die(game: Countdown, who: Runner) -> Checked:
    if who.extra_die:
        raise Refusal(f"{who.name} has already bought a die for the next roll, and one is the limit.")
    yield
    who.extra_die = True
    game.keep_details_private(who)
    game.tell_details(who, f"{who.name} spends Edge on an extra die: sixes explode on the next initiative roll.")


def _extra_turn(game: Countdown, who: Runner) -> Checked:
    _require_countdown(game)
    if who.extra_turn:
        raise Refusal(f"{who.name} has already bought an extra turn this round. There is another next round.")
    if game.fight.phase == "acting" and not any(turn.who in game.who for turn in game.lineup()):
        raise Refusal("No combatant has a turn left, so it is too late for an extra turn this round.")
    yield
    who.extra_turn = "bought"
    game.tell(who, f"{who.name} spends Edge on an extra turn, at 1.")


def _go_first(game: Countdown, who: Runner) -> Checked:
    _require_countdown(game)
    require_task(who)
    turn = game.current()
    if turn is None or turn.who == who.id:
        raise Refusal("Going first cuts into someone else's turn. Wait until another is up.")
    yield
    score = who.score
    price = game.borrow_turn(who)
    game.tell_with(who, f"{who.name} spends Edge to go first", f", for {price}")
    own_turn = game.come_up(who, Turn(who.id, kind=GO_FIRST))
    own_turn.score_before, who.passes_all = score, False
    game.cut_in(own_turn)


def _jump_in(game: Countdown, who: Runner) -> Checked:
    require_jump_in(game, who)
    yield
    jump_in(game, who, f"{who.name} spends Edge to jump in.")


def _test(game: Countdown, who: Runner) -> Checked:
    turn = require_jump_in(game, who)
    if who.edge < 1:
        raise Refusal(f"{who.name} has no Edge rating to roll. Add one with /init edit name:{who.name} stats:edge 3")
    if who.id in turn.tested:
        raise Refusal(f"{who.name} has already tested in this turn. /edge use:jump in still works, for 1 Edge.")
    yield
    turn.tested.append(who.id)
    hits, _, shown = roll_pool(min(who.edge, limits.DICE), game.dice)
    game.tell_with(who, f"{who.name} tests Edge", f": {shown} = {counted(hits, 'hit')}")
    if hits >= HITS_NEEDED:
        jump_in(game, who, f"{who.name} jumps in.")
    else:
        game.tell(who, f"That is not enough, and {who.name} keeps holding.")


def _other(game: Countdown, who: Runner) -> Checked:
    yield
    game.keep_details_private(who)
    game.tell_details(who, f"{who.name} spends a point of Edge.")


def _require_countdown(game: Countdown) -> None:
    game.require_round()
    if game.surprise_round:
        raise Refusal("Edge can't buy a turn in the surprise round. Wait for round 1.")


USES = {
    "jump in": _jump_in,
    "test": _test,
    "go first": _go_first,
    "extra turn": _extra_turn,
    "extra die": _extra_die,
    "other": _other,
}
