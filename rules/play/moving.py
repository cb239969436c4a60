"""Making a move: what every system shares, around the system's own check."""

from typing import NamedTuple

from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant, Queued, Subject, Timer
from rules.play import answers
from rules.play.announcing import Declaration, announced_move
from rules.play.game import Game
from rules.play.move import Move
from rules.play.notes import noted
from rules.play.passing import Pass, PassAll
from rules.play.turns import is_up_alone, require_up, set_off, who_is_up


class Request(NamedTuple):
    """A move as somebody asked for it, before her system has read the words."""

    verb: str
    words: str = ""
    note: str = ""
    faces: str = ""


def check_request(game: Game, subject: Subject, request: Request) -> Apply:
    if isinstance(subject, Timer):
        return _check_timer(game, subject, request)
    assert isinstance(subject, Combatant)
    who = subject
    require_in(who)
    move = read_request(game, who, request).with_note(request.note)
    make_move = move.check(game, who)
    is_act = move.ends_turn and move.verb == "act"
    if move.ends_turn and (refusal := game.system.attack.why_not_move(game, who)):
        raise refusal
    if is_act:
        answers.require_answers(game, who)

    def apply() -> None:
        if is_act and game.fight.pace.window and wait_for_holders(game, who, Queued("act", move.words, request.note)):
            return
        was_up = [] if move.ends_turn else _up_if_any_has_declared(game)
        was_up_alone = not move.ends_turn and is_up_alone(game, who)
        with noted(game, who, request.note), game.dice.from_the_table(request.faces):
            make_move()
        if move.ends_turn:
            game.fight.round_begun = True
            who.held_by_bot = who.held_by_bot and move.verb != "hold"
        elif move.verb != "act" and not isinstance(move, Pass | PassAll):
            _note_reaction(game, who, move, was_up, was_up_alone)

    return apply


def read_request(game: Game, who: Combatant, request: Request) -> Move:
    if request.verb == "act" and not request.words and (announced := announced_move(game, who)):
        return announced
    return game.system.read_move(game, who, request.verb, request.words)


def require_in(who: Combatant) -> None:
    if who.out:
        raise Refusal(f"{who.name} is out. /heal may bring them back, or else the GM's /init edit out:False.")


def wait_for_holders(game: Game, who: Combatant, act: Queued) -> bool:
    """Turn an undeclared act that a holder could answer into her declaration. It plays once they have."""
    if who.intent or not answers.holders_to_ask(game, who):
        return False
    pending = Queued("act", act.words, seat=act.seat, keeps=act.keeps)
    game.order.check_declaration(game, who, Declaration(act.words, note=act.note, pending=pending))()
    return True


def _up_if_any_has_declared(game: Game) -> list[Subject]:
    """A reaction matters only to those who have. Listing a large block for each of a group's moves would be slow."""
    is_needless = game.fight.pace.blocks and not [who for who in game.fight.combatants if who.intent]
    return [] if is_needless else who_is_up(game)


def _note_reaction(game: Game, who: Combatant, move: Move, was_up: list[Subject], was_up_alone: bool) -> None:
    if not was_up_alone and is_up_alone(game, who):
        answers.note_jump_in(game, who, was_up)
    elif move.verb == "interrupt":
        answers.note_defense(who, was_up)


def only_a_timer(timer: Subject) -> Refusal:
    return Refusal(
        f"{timer.name} is a timer: press Resolve to set it off, or use a plain /act. To move someone else, name them."
    )


def _check_timer(game: Game, timer: Timer, request: Request) -> Apply:
    if request.verb != "act" or request.words:
        raise only_a_timer(timer)
    require_up(game, timer)

    def apply() -> None:
        with noted(game, timer, request.note):
            set_off(game, timer)

    return apply
