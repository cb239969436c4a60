"""One function is the game: a saved state, a command and a call give a new state and what happened, or a refusal."""

from msgspec import Struct

from rules.model.fight import LastStep
from rules.model.log import PROSE, Entry, Line, LineKind, Step
from rules.model.offers import Offer
from rules.model.refusal import BUTTON_IS_OVER, Refusal
from rules.model.seats import Seats
from rules.model.text import seat_mark
from rules.moves import secrecy
from rules.moves.common.command import Command
from rules.moves.more import awaited_offers
from rules.moves.next_fight import NextFight
from rules.moves.start import Start
from rules.moves.undo import UNDONE
from rules.play import waits
from rules.play.autopilot import play_on
from rules.play.awaited import GM
from rules.play.call import Call
from rules.play.game import Game, Weight
from rules.play.people import present
from rules.play.waits import Ask
from rules.saving.export import read_export
from rules.saving.snapshot import restore, save
from rules.view.board import Board, build_board
from rules.view.narration import public_story
from rules.view.prompts import secret_prompt

_ENDED = (
    "This fight has ended. /init start opens a new one. A GM's /init next does so with this party, "
    "and /init undo brings this one back."
)


class PrivateAnswer(Struct):
    """What the caller alone is shown."""

    story: list[tuple[LineKind, str]]  # the whole step, as she hears it
    news: list[tuple[LineKind, str]]  # what she is told after a public answer
    hidden_turn: str  # what "Waiting for the GM" stands for, if it waits for her
    offers: list[Offer]  # for that turn


class Outcome(Struct):
    """All that the outside needs in order to store a step and to announce it."""

    stamp: int
    seat: int | None  # the caller's
    seats: Seats
    saved: bytes
    entry: Entry  # for the log
    has_ended: bool
    awaited: set[int]  # seats
    due: float | None  # when the fight next needs a Tick
    story: list[Line]  # for the channel
    board: Board | None  # the new public board, if players see a change
    pinged: set[int]
    private: PrivateAnswer
    is_public: bool = False  # everyone may see that the command was sent, and its options
    is_move: bool = True  # what the caller has missed is counted from here


def start_fight(command: Start, call: Call) -> Outcome:
    return _open(command, command.open_fight(call))


def start_next_fight(command: NextFight, saved: bytes, seats: Seats, call: Call) -> Outcome:
    """`saved` and `seats` are those of the fight that the party comes from."""
    last = restore(saved, Call(call.person, seats, call.stamp, call.dice))
    return _open(command, command.open_fight(last, call))


def _open(command: Start | NextFight, game: Game) -> Outcome:
    outcome = _conclude(game, None)
    outcome.is_public = secrecy.opening_is_public(command)
    return outcome


def play_command(saved: bytes, command: Command, call: Call) -> Outcome:
    game = restore(saved, call)
    if call.offered is not None and not command.outlasts(game, restore(call.offered, call)):
        raise Refusal(BUTTON_IS_OVER)
    if game.fight.phase == "ended" and not command.works_after_the_end:
        raise Refusal(_ENDED)

    apply = command.check(game)
    is_public = secrecy.options_are_public(command, game)
    game.step.weight = command.weight
    if game.viewer.seat in game.fight.late:  # she is here after all
        game.fight.late.remove(game.viewer.seat)
    apply()
    is_public = is_public and secrecy.story_is_public(command, game, game.story.lines)

    changes_the_fight = game.step.weight not in (Weight.DICE, Weight.SILENT)
    if changes_the_fight and game.step.undoes is None and play_on(game):
        game.step.weight = Weight.MOVE
    outcome = _conclude(game, saved, command.tells_its_dice)
    outcome.is_public, outcome.is_move = is_public, command.catches_up
    return outcome


def load_export(text: str, call: Call) -> tuple[Outcome, list[Step]]:
    """Open the fight in a GM's export. Also returns its log so far."""
    game, log = read_export(text, call)
    game.step.weight = Weight.LASTING
    game.story.announce(f"{seat_mark(game.viewer.seat)} brings the fight here, as its GM.")
    waits.restart_clock(game)
    play_on(game)
    return _conclude(game, None), log


def _conclude(game: Game, before: bytes | None, with_dice: bool = False) -> Outcome:
    """Start the waits that the step brings, count it, and work out what people have to be shown."""
    fight, seat = game.fight, game.viewer.seat
    game.call.seats.require_room()
    awaited = waits.asks(game)
    fresh = waits.refresh(game, awaited)
    story = public_story(game.story.told)
    # A secret move leaves the clock alone, as a restarted clock would give it away.
    if seat is not None and game.step.weight is not Weight.DICE and (story or fresh):
        if fight.paused:
            waits.restart_clock(game)
        fight.timeouts = 0
    _count_step(game, fresh)
    called = game.step.called.union(*(waits.seats_for(game, ask) for ask in fresh))
    return Outcome(
        stamp=game.call.stamp,
        seat=seat,
        seats=game.call.seats,
        saved=save(fight),
        entry=Entry(game.story.lines_to_keep, game.step.undoes),
        has_ended=fight.phase == "ended",
        awaited=waits.awaited_seats(game, awaited),
        due=waits.next_due(game, awaited),
        story=story,
        board=_new_board(game, before, awaited, fresh, has_story=bool(story)),
        pinged=set(present(game, called)) - {seat},
        private=_private_answer(game, before, with_dice),
    )


def _count_step(game: Game, fresh: list[Ask]) -> None:
    step = game.step
    if step.weight in (Weight.MOVE, Weight.LASTING):
        game.fight.step += 1
    if step.weight in (Weight.MOVE, Weight.DICE):
        revealed = step.revealed or Ask(GM) in fresh  # waiting for the GM shows that something is hidden
        is_secret_roll = step.weight is Weight.DICE and not any(line.public for line in game.story.lines)
        game.fight.last = LastStep(game.call.stamp, game.viewer.seat, game.dice.rolled, revealed, is_secret_roll)


def _new_board(game: Game, before: bytes | None, awaited: list[Ask], fresh: list[Ask], has_story: bool) -> Board | None:
    if game.step.weight is Weight.SILENT or (game.step.weight is Weight.DICE and not fresh):
        return None
    public = game.in_public()
    public.after = game.step
    board = build_board(public, awaited=awaited)
    if before and not has_story and not fresh and board == build_board(restore(before, game.call).in_public()):
        return None
    for prompt in board.prompts:
        prompt.is_news = any(ask.what is prompt.what for ask in fresh)
    return board


def _private_answer(game: Game, before: bytes | None, with_dice: bool) -> PrivateAnswer:
    lines = game.story.lines
    news = [line for line in lines if not line.public and line.kind != "roll"]
    if with_dice:  # and what came of them, of which the public may have heard only the gist
        news = [line for line in lines if line.told_to(game.viewer.seat, game.viewer.is_gm) != line.public]
    if game.step.undoes is not None and game.viewer.hears(news) and lines[0].public:
        news.insert(0, Line(UNDONE))  # or what was taken back would read as news
    hidden_turn = _hidden_turn_to_tell(game, before)
    offers = awaited_offers(game) if hidden_turn else []
    story = [line for line in lines if not (line.public and line.kind in PROSE)]  # she can read that in the channel
    return PrivateAnswer(game.viewer.hears(story), game.viewer.hears(news), hidden_turn, offers)


def _hidden_turn_to_tell(game: Game, before: bytes | None) -> str:
    """While she answers attacks on the board, she is reminded of the same hidden turn only after the last of them."""
    seat = game.viewer.seat
    prompt = secret_prompt(game) if seat is not None else ""
    if prompt and before and any(seat in waits.seats_for(game, ask) for ask in game.system.attack.asks(game)):
        return "" if prompt == secret_prompt(restore(before, game.call)) else prompt
    return prompt
