"""What /act, /hold and /interrupt mean in the countdown."""

from typing import cast, get_args

from rules.model.refusal import Checked, Refusal
from rules.model.text import number, one_of
from rules.names import find
from rules.offer import Offer, handle
from rules.state import Timer, Turn
from rules.system import System
from rules.systems.shadowrun4.countdown import EXTRA, REGULAR, Countdown, OpenTurn
from rules.systems.shadowrun4.runner import Mode, Runner
from rules.turn_order import JUMP_IN

MODES: tuple[str, ...] = get_args(Mode)
SIMS = ("cold sim", "hot sim")
BORROWING = {"full defense": "goes on full defense", "other": "takes an interrupt action"}


def act(game: Countdown, who: Runner, words: str) -> Checked:
    if words.casefold().startswith("task "):
        return _task(game, who, words[5:])
    action = words and one_of(words, ["free", *MODES, "task NAME"], "an action")
    if action in MODES:
        return _switch(game, who, cast(Mode, action))
    return _free_action(game, who) if action else System.act(game, who, "")


def _require_free(game: Countdown, who: Runner) -> None:
    if not who.free and (who not in game.up()[1:] or game.turn_of(who)):
        raise Refusal(f"{who.name} has no free action left. The next comes with their next turn.")


def _use_free(game: Countdown, who: Runner) -> None:
    if not who.free:  # in a block, it is that of a turn which has yet to open
        game.begin_turn(who)
    who.free = False


def _free_action(game: Countdown, who: Runner) -> Checked:
    _require_free(game, who)
    yield
    _use_free(game, who)
    game.tell(who, f"{who.name} takes a free action.")


def _switch(game: Countdown, who: Runner, mode: Mode) -> Checked:
    if mode == who.mode:
        raise Refusal(f"{who.name} is already {mode if mode not in SIMS else 'in ' + mode}. Choose another mode.")
    for stat in ("response", "intuition") if mode in SIMS else ("intuition",) if mode == "astral" else ():
        if getattr(who, stat) is None:
            raise Refusal(
                f"{mode.capitalize()} needs {who.name}'s {stat}. Add it with /init edit name:{who.name} stats:{stat} 4"
            )
    uses_free = game.running and (mode in SIMS or (mode == "physical" and who.mode in SIMS))
    if game.running and "astral" in (mode, who.mode):
        game.require_up(who)
    if uses_free:
        _require_free(game, who)
    yield
    if uses_free:
        _use_free(game, who)
    game.keep_details_private(who)
    game.tell_details(who, f"{who.name} switches to {mode}.")
    with game.changing(who):
        who.mode = mode


def _task(game: Countdown, master: Runner, name: str) -> Checked:
    spirits = [who for named in find(game, name) if (who := game.who[named.id]).master == master.id and who.untasked]
    if not spirits:
        raise Refusal(f"{master.name} has no spirit or sprite of that name that waits for a task.")
    yield
    for spirit in spirits:
        spirit.untasked = False
        game.tell(master if master.hidden else spirit, f"{master.name} gives {spirit.name} a task.")


def hold(game: Countdown, who: Runner, words: str) -> Checked:
    if words:
        raise Refusal("In Shadowrun a hold has no number. Use a plain /hold, and /interrupt when the moment comes.")
    game.require_up(who)
    if reason := why_not_hold(game, who, game.lineup()):
        raise Refusal(reason)
    yield
    game.keep_turn(who)
    game.tell(who, f"{who.name} holds.")


def why_not_hold(game: Countdown, who: Runner, lineup: list[Turn]) -> str:
    turn = game.turn_of(who)
    if turn is None:
        return ""
    if turn.kind not in (REGULAR, EXTRA):
        return "A turn taken out of order can't be held. Use /act to finish it."
    if turn.rolled:
        return f"{who.name} has already rolled, so it is too late to hold. Use /act."
    again = next(game.to_come(who, without=turn), None)
    others = (other for other in lineup if other.who != who.id)
    if again and not any(_comes_between(game, other, again) for other in others):
        return (
            f"{who.name} would still be the highest, at {number(again.at or 0)}, and lose the hold at once. Use /act."
        )
    return ""


def _comes_between(game: Countdown, turn: Turn, again: Turn) -> bool:
    """Whether the fight would wait for this turn before her next. Ticks and untasked spirits pass by themselves."""
    subject = game.subject(turn.who)
    if isinstance(subject, Timer):
        ticks = game.ticks_to_come(subject)
        return len(ticks) == subject.ticks and game.rank(ticks[-1]) > game.rank(again)
    return turn in game.fight.open_turns or (not subject.untasked and game.rank(turn) > game.rank(again))


def interrupt(game: Countdown, who: Runner, words: str) -> Checked:
    action = one_of(words or ("jump in" if who.holding else "other"), ["jump in", *BORROWING], "a move out of turn")
    game.require_round()
    if action in BORROWING:
        yield
        price = game.borrow_turn(who)
        game.tell_with(who, f"{who.name} {BORROWING[action]}", f", for {price}")
        if game.fight.phase == "acting":
            game.settle()  # or the next of several names could jump into the turn that she just gave up
        return
    interrupted = require_jump_in(game, who)
    if interrupted.rolled:
        ways = [Offer("Edge: jump in", "edge", "jump in"), Offer("Edge: test", "edge", "test")]
        raise Refusal(
            f"The dice are already rolled. {who.name} can still jump in with /edge use:jump in, for 1 Edge, "
            "or try /edge use:test, which needs 2 hits.",
            [way._replace(name=handle(who)) for way in ways],
        )
    yield
    jump_in(game, who, f"{who.name} jumps in.")


def require_jump_in(game: Countdown, who: Runner) -> OpenTurn:
    """The turn that she could jump into."""
    if not who.holding:
        raise Refusal(
            f"{who.name} holds no turn to jump in with. /interrupt action:full defense borrows the next one.",
            [Offer("Interrupt action…", "interrupt", how="menu")],
        )
    require_task(who)
    turn = game.current()
    if turn is None:
        raise Refusal("Nobody is up, so there is no turn to jump into yet. The hold stays.")
    return turn


def require_task(who: Runner) -> None:
    if who.untasked:
        raise Refusal(f"{who.name} waits for a task. The master gives one with /act action:task {who.name}")


def jump_in(game: Countdown, who: Runner, story: str) -> None:
    who.holding = False
    game.cut_in(OpenTurn(who.id, kind=JUMP_IN))
    game.tell(who, story)
