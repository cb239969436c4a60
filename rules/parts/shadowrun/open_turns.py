"""Turns that have come up and are not over, in an order that follows the scores as they change."""

from collections.abc import Iterable, Iterator

from rules.model.state import Ids, Number, Record, Subject, Timer, Turn
from rules.parts.shadowrun.runners import Shadowrunner
from rules.parts.shadowrun.scores import is_surprise_round
from rules.play.game import Game
from rules.play.story import Told
from rules.play.turns import JUMP_IN, lose_hold

REGULAR, EXTRA, GO_FIRST = "", "extra turn", "going first"  # kinds of turn

INTERRUPTED_RULING = (
    "Once someone cuts into your turn, it has begun, even if you have done nothing yet. It keeps its place whatever "
    "happens to your score. What lasts until your next turn ends then, and an interrupt action doesn't take it away."
)


class OpenTurn(Turn):
    """A turn that has come up. Until it has begun, a change of scores can displace it."""

    begun: bool = False
    rolled: bool = False
    had_hold: bool = False
    had_free: bool = False
    tested: Ids = []  # who has tried an Edge test to jump into it
    score_before: Number | None = None  # of someone going first


class OpenTurns(Record):
    """Each order's own record extends this one."""

    open_turns: list[OpenTurn] = []  # the one that is up, and then those that it interrupted
    in_a_block: bool = False  # the latest turn to come up was in a block of players


class _NewsOfHolds(dict[int, Told]):
    """By combatant: the line of this step that says that a hold was lost, or came back. The next change undoes it."""


def _retract_news(game: Game, who: Shadowrunner) -> bool:
    if told := game.step.noted(_NewsOfHolds).pop(who.id, None):
        game.story.retract(told)
    return told is not None


def _note_news(game: Game, who: Shadowrunner) -> None:
    game.step.noted(_NewsOfHolds)[who.id] = game.story.told[-1]


def open_turns(game: Game) -> list[OpenTurn]:
    return game.stored(OpenTurns).open_turns


def open_turn_of(game: Game, subject: Subject) -> OpenTurn | None:
    return next((turn for turn in open_turns(game) if turn.who_id == subject.id), None)


def come_up(game: Game, who: Shadowrunner, turn: Turn) -> OpenTurn:
    """A turn brings a free action, and ends a hold."""
    opened = OpenTurn(who.id, turn.at, turn.kind, turn.part, turn.stage, had_hold=who.holding, had_free=who.free)
    # A spirit that waits for a task holds again at once. A hold that has only just come back was last told as lost.
    if who.holding and not who.untasked and not _retract_news(game, who):
        lose_hold(game, who, "as their next turn has come")
        _note_news(game, who)
    who.holding, who.free, who.free_used_early = False, not who.free_used_early, False
    return opened


def displace(game: Game[Shadowrunner], turn: OpenTurn, stays_in: bool = True) -> None:
    """She has lost and gained nothing. If she used a free action meanwhile, it was the first that she had."""
    who = game.by_id.get(turn.who_id)
    if who is None:
        return
    who.free_used_early = not who.free and not turn.had_free
    who.holding, who.free = turn.had_hold, who.free and turn.had_free
    if turn.had_hold and not _retract_news(game, who) and stays_in:
        game.story.tell(who, "has to wait after all, and keeps the earlier hold until then")
        _note_news(game, who)


def begin(game: Game[Shadowrunner], turn: OpenTurn) -> None:
    """What lasts until her next turn ends only now, as she may have had attacks to answer when it came up."""
    who = game.by_id.get(turn.who_id)
    if who and not turn.begun and turn.kind != JUMP_IN:
        who.begin_own_turn()
    turn.begun = True
    if turn.had_hold:  # it is gone for good
        game.step.noted(_NewsOfHolds).pop(turn.who_id, None)


def cut_in(game: Game[Shadowrunner], turn: OpenTurn) -> None:
    """The turn that she cuts into has then begun, unless an attack holds it up. That one comes up again later."""
    turns = open_turns(game)
    if turns and not turns[0].begun and game.system.attack.is_under_attack(game, game.subject(turns[0].who_id)):
        displace(game, turns.pop(0))
    if turns:
        begin(game, turns[0])
    begin(game, turn)
    turns.insert(0, turn)


def close_turns_of(game: Game[Shadowrunner], subject: Subject) -> list[OpenTurn]:
    """For someone who goes out or leaves. Returns those of her open turns that had begun."""
    hers = [turn for turn in open_turns(game) if turn.who_id == subject.id]
    for turn in hers:
        open_turns(game).remove(turn)
        if not turn.begun:
            displace(game, turn, stays_in=False)
    return [turn for turn in hers if turn.begun]


def after_open_turns(game: Game, counted_turns: Iterable[Turn]) -> Iterator[Turn]:
    """Open turns come first. One that has not begun is among the counted turns too, and is left out there."""
    opened = open_turns(game)
    yield from opened
    twice = opened[0].who_id if opened and not opened[0].begun else None
    for turn in counted_turns:
        if turn.who_id == twice:
            twice = None
        else:
            yield turn


def number_for_timer(game: Game, timer: Timer, own: OpenTurn | None) -> int:
    """The number of its setter's turn, if that has one; otherwise the count, as those who see the timer may know it."""
    if is_surprise_round(game):
        return 0
    if own and (at := own.score_before if own.kind == GO_FIRST else own.at) is not None:
        return int(at)
    is_the_gms_secret = timer.hidden and game.viewer.is_gm
    known = (other for other in game.order.upcoming(game) if is_the_gms_secret or not game.subject(other.who_id).hidden)
    return next((int(other.at) for other in known if other.at is not None), 0)


def ticking_timers(game: Game) -> list[Timer]:
    begun = {turn.who_id for turn in open_turns(game) if turn.begun}
    return [timer for timer in game.fight.timers if timer.id not in begun]
