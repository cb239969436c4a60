"""Who is up, and how a turn ends, on top of whatever order a system keeps."""

from collections.abc import Iterable, Iterator

from rules.model.refusal import NotYet, Refusal
from rules.model.state import Combatant, Subject, Timer, Turn
from rules.model.text import listed
from rules.play import effects
from rules.play.game import Game

JUMP_IN, TIMER = "jump-in", "timer"  # kinds of turn

FIGHT_IS_OVER = "The fight has ended. /init start opens a new one."
_WHY_NO_TURNS = {
    "setup": "The fight has not begun. The GM presses Begin, or uses /init begin.",
    "rolling": "Nobody is up until everyone has rolled. Press Roll, or use /init roll. The GM can skip the wait.",
    "declaring": "Nobody acts until everyone has declared. Press Declare, or use /declare. The GM can skip the wait.",
    "ended": FIGHT_IS_OVER,
}


class NotUp(NotYet):
    def __init__(self, reason: str, up: list[Subject]) -> None:
        super().__init__(reason)
        self.up = up


def current_turn(game: Game) -> Turn | None:
    return game.order.current(game) if game.running else None


def who_is_up(game: Game) -> list[Subject]:
    """Whoever is up; with blocks, also the players whose turns directly follow."""
    turn = current_turn(game)
    if turn is None:
        return []
    if not is_in_a_block(game, turn):
        return [game.subject(turn.who_id)]
    return list(game.order.block(game))


def block_at_the_head(game: Game, turns: Iterable[Turn]) -> Iterator[Subject]:
    """The players whose turns come first among these, up to an NPC's. Each is given once."""
    seen: set[int] = set()
    for turn in turns:
        subject = game.subject(turn.who_id)
        if subject.hidden:  # it acts after the block, as a gap would give it away
            continue
        if not is_in_a_block(game, turn) or len(seen) == len(game.by_id):
            return
        if subject.id not in seen:
            seen.add(subject.id)
            yield subject


def is_in_a_block(game: Game, turn: Turn) -> bool:
    """A turn that is outside the count, or ahead of it, is taken alone."""
    if not game.fight.pace.blocks or turn.at is None or turn.stage > 0:
        return False
    subject = game.subject(turn.who_id)
    return subject.owner is not None and not subject.hidden


def is_up(game: Game, subject: Subject) -> bool:
    turn = current_turn(game)
    if turn is None:
        return False
    if turn.who_id == subject.id:
        return True
    return subject.owner is not None and is_in_a_block(game, turn) and subject in game.order.block(game)


def is_up_alone(game: Game, subject: Subject) -> bool:
    """In a turn that is no part of a block, as a jump-in never is."""
    turn = current_turn(game)
    return turn is not None and turn.who_id == subject.id and not is_in_a_block(game, turn)


def is_own_hidden_turn(game: Game) -> bool:
    """Whether the viewer is moving for something hidden, so that what she does is secret unless she says otherwise."""
    return any(subject.hidden and game.viewer.may_move(subject) for subject in who_is_up(game))


def require_up(game: Game, subject: Subject) -> None:
    if game.fight.phase != "acting":
        raise NotYet(_WHY_NO_TURNS[game.fight.phase])
    if not is_up(game, subject):
        raise not_up(game, subject, who_is_up(game))


def not_up(game: Game, subject: Subject, up: list[Subject]) -> NotUp:
    otherwise = "an attack to be answered" if game.system.attack.asks(game) else "the GM to start the next round"
    awaited = listed(dict.fromkeys(map(game.viewer.name_of, up))) or otherwise
    is_a_timer = bool(up) and isinstance(up[0], Timer) and not up[0].hidden
    advice = "A GM resolves that timer" if is_a_timer else "/queue sets a move ahead of time"
    return NotUp(f"{subject.name} is not up: the fight waits for {awaited}. {advice}.", up)


def require_round(game: Game) -> None:
    if not game.running:
        raise Refusal(_WHY_NO_TURNS[game.fight.phase])


def leave_turn(subject: Subject) -> None:
    """She is no longer in the turn that she was in, so its buttons and her announcement lapse."""
    subject.moves += 1
    if isinstance(subject, Combatant):
        subject.intent, subject.passes_all = None, False
        if subject.queued:
            subject.queued.not_this_turn = False


def finish_turn(game: Game, who: Combatant) -> None:
    """Use up her turn, and count it against her effects."""
    counts_for_effects = game.order.counts_for_effects(game, who)
    game.order.end_turn(game, who)
    game.fight.round_begun = True
    leave_turn(who)
    if counts_for_effects:
        effects.count_finished_turn(game, who)
    for part in game.system.parts:
        part.turn_finished(game, who)


def can_jump_in(game: Game, who: Combatant) -> bool:
    return who.holding and any(part.can_jump_in(game, who) for part in game.system.parts)


def lose_hold(game: Game, who: Combatant, why: str = "", what: str = "held turn") -> None:
    if who.holding:
        who.holding = False
        effects.count_lost_hold(game, who)
        game.story.tell(who, f"loses the {what}, {why}" if why else f"loses the {what}")


def withdraw(game: Game, subject: Subject, for_good: bool) -> None:
    effects.lose_effects_of(game, subject)
    for part in game.system.parts:
        part.withdraw(game, subject, for_good)


def set_off(game: Game, timer: Timer) -> None:
    game.story.tell(timer, "goes off")
    withdraw(game, timer, for_good=True)
    game.fight.timers.remove(timer)
