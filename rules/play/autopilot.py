"""What the bot plays by itself: queued moves, and moves for those who are away or late."""

from collections.abc import Iterator
from functools import partial

from rules.model.fight import Backlog
from rules.model.refusal import Apply, objection
from rules.model.state import Combatant
from rules.play import answers
from rules.play.game import Game, Weight
from rules.play.moving import Request, check_request
from rules.play.orders import has_move_due, has_standing_orders, is_step_full, play_queued
from rules.play.people import is_absent
from rules.play.rounds import advance, owing, roll_what_is_owed
from rules.play.timeouts import count_timeout
from rules.play.turns import current_turn, who_is_up

# A move costs about as much as the fight is large, and other fights wait while a step is played. So a step makes
# fewer moves in a large fight, and leaves the rest to the steps that follow.
_WORK_IN_A_STEP = 3000
_MOST_MOVES = 100


def play_on(game: Game) -> bool:
    """Go on until a person has to move. Returns whether the bot made any move."""
    fight = game.fight
    if backlog := fight.backlog:
        if game.step.weight is Weight.LASTING and (not backlog.after_undo or any(_moves_due(game))):
            # The moves that are left over get the next step, or undoing them would take this instruction with them.
            fight.backlog = Backlog(game.now, backlog.started_round)
            return False
        # It is all one command, which starts at most one round.
        game.step.started_round = game.step.started_round or backlog.started_round
        fight.backlog = None
    allowed = min(_MOST_MOVES, _WORK_IN_A_STEP // max(1, len(game.subjects())))
    made, first_round = 0, fight.round
    while move := _next_move(game):
        if made == allowed or is_step_full(game):
            break
        with game.forgiving_the_unseen():
            move()
        made += 1
    if game.viewer.seat is None and fight.round != first_round and has_standing_orders(game):
        count_timeout(game)  # or windows that run out could carry an abandoned fight on for ever
    if move or game.step.is_cut_short:
        fight.backlog = Backlog(game.now, game.step.started_round)
    return made > 0 or game.step.automatic_turns > 0


def put_off_moves(game: Game) -> None:
    """After an undo, the bot's moves wait a little. Made at once, they could be the step that was just taken back."""
    fight = game.fight
    if fight.backlog:
        fight.backlog = Backlog(game.now, fight.backlog.started_round, after_undo=True)
    elif game.running and any(_moves_due(game)):
        fight.backlog = Backlog(game.now, after_undo=True)


def _next_move(game: Game) -> Apply | None:
    advance(game)
    if not game.running:
        return None
    turn = current_turn(game)
    if turn and turn.at is not None and turn.who_id in game.by_id:
        game.by_id[turn.who_id].passes_all = False
    for part in game.system.parts:
        part.after_settling(game)
    return next(_moves_due(game), None)


def _moves_due(game: Game) -> Iterator[Apply]:
    attack = game.system.attack
    if move := attack.next_move(game):
        yield move
    up = [who for who in who_is_up(game) if isinstance(who, Combatant) and not attack.why_not_move(game, who)]
    for who in up:
        if has_move_due(game, who):
            yield partial(play_queued, game, who)
    if not game.fight.away and not game.fight.late:
        return
    for who in up:
        if not who.hidden and is_absent(game, who) and not answers.blockers(game, who):
            yield partial(move_for, game, who)
    if debtors := [who for who in owing(game) if not who.hidden and is_absent(game, who)]:
        yield partial(roll_what_is_owed, game, debtors, by_bot=True)


def move_for(game: Game, who: Combatant) -> None:
    """The bot's move for someone who isn't there. It keeps her turn for her if it can, and spends nothing."""
    was_begun = game.fight.round_begun
    _hold_or_pass(game, who)
    game.fight.round_begun = was_begun


def _hold_or_pass(game: Game, who: Combatant) -> None:
    for kind in game.system.moves:
        if kind.made_for_the_absent and not objection(kind().check, game, who):
            had_chosen_to_hold = who.holding and not who.held_by_bot
            check_request(game, who, Request(kind.verb, kind.phrase))()
            who.held_by_bot = not had_chosen_to_hold
            return
    game.order.pass_turn(game, who)
