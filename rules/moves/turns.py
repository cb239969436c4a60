"""/act, /hold, /interrupt, /edge and /declare: the part that every system shares, around the system's own move."""

from functools import partial

from msgspec.structs import replace

from rules.commands import Move
from rules.kit.declarations import Declarer, declaring
from rules.model import limits
from rules.model.refusal import Checked, Refusal, perform
from rules.model.text import clean, listed
from rules.moves.timers import go_off
from rules.moves.whose import each, movers
from rules.names import find
from rules.offer import Offer
from rules.pace import reactions
from rules.rounds import advance
from rules.state import Combatant, Line, Queued, Subject, Timer
from rules.system import AnySystem


def make_move(game: AnySystem, move: Move) -> None:
    move = replace(
        move,
        words=clean(move.words, "An action", limits.WORDS),
        note=clean(move.note, "A note", limits.NOTE),
        faces=clean(move.faces, "A list of faces", limits.NOTE * 2),
    )
    check = partial(attempt, game, move=move)
    repeatable = not (move.note or move.target or move.faces)  # a button would lose them
    offer = Offer(move.verb if repeatable else "", move.verb, move.words)
    subjects = movers(game, move.name, check, offer, game.jumps_in(move.verb, move.words))
    takes_turns = move.verb in ("act", "hold")
    each(game, subjects, check, between=partial(advance, game) if takes_turns else None)
    if move.verb == "declare" and (declarations := declaring(game)):
        declarations.settle()
        for who in subjects:
            if isinstance(who, Declarer) and who.sealed:
                game.discreet = True
                game.confide(who, f"{who.name}'s declaration is sealed until its place comes: {who.sealed.plan}.")


def attempt(game: AnySystem, subject: Subject, move: Move) -> Checked:
    assert isinstance(subject, Combatant | Timer)
    if isinstance(subject, Timer):
        if move.verb != "act" or move.words:
            raise Refusal(f"{subject.name} is a timer: a plain /act sets it off. To move someone else, name them.")
        game.require_up(subject)
        yield
        go_off(game, subject)
        add_note(game, move.note, len(game.lines) - 1)
    elif subject.out:
        raise Refusal(f"{subject.name} is out. /heal, or the GM's /init edit out:False, brings them back.")
    elif move.verb == "interrupt" and move.words.casefold() in reactions.PASSES:
        yield from reactions.let_pass(game, subject, for_good=move.words.casefold() == reactions.PASS_ALL)
        add_note(game, move.note, len(game.lines) - 1)
    elif move.verb == "declare":
        yield from _declare(game, subject, move)
    else:
        yield from _system_move(game, subject, move)


def _system_move(game: AnySystem, who: Combatant, move: Move) -> Checked:
    own_move: Checked = getattr(game, move.verb)(who, move.words)
    next(own_move)
    takes_turn = move.verb == "act" and game.ends_turn(move.words)
    if takes_turn:
        reactions.require_answers(game, who)
    yield
    if takes_turn and game.fight.pace.window and offer_to_holders(game, who, Queued("act", move.words, move.note)):
        return
    start, interrupted = len(game.lines), game.up()
    if move.faces:
        game.keep_details_private(who)
    with game.table_dice(move.faces):
        next(own_move, None)
    add_note(game, move.note, start)
    if move.verb in ("interrupt", "edge"):
        reactions.note_reaction(game, who, interrupted, defended=move.verb == "interrupt")


def offer_to_holders(game: AnySystem, who: Combatant, act: Queued) -> bool:
    """An undeclared act that a holder could answer becomes her declaration, and plays once they have."""
    if who.intent or not reactions.holders_to_ask(game, who):
        return False
    perform(_announce(game, who, Move("declare", words=act.words, note=act.note), pending=Queued("act", act.words)))
    return True


def _declare(game: AnySystem, who: Combatant, move: Move) -> Checked:
    if declarations := declaring(game):
        return declarations.seal(who, move.words, _targets(game, move), move.note)
    return _announce(game, who, move)


def _announce(game: AnySystem, who: Combatant, move: Move, pending: Queued | None = None) -> Checked:
    own_move = game.declare(who, move.words)
    next(own_move)
    targets = _targets(game, move)
    yield
    names = listed(target.name for target in targets if not target.hidden)
    text = " ".join(filter(None, [move.words, names and f"against {names}"]))
    start = len(game.lines)
    game.tell(
        who, f"{who.name} declares {text}." if move.words else f"{who.name} is about to act{text and ' ' + text}."
    )
    next(own_move, None)
    add_note(game, move.note, start)
    reactions.open_intent(game, who, text or move.note, targets, pending)


def _targets(game: AnySystem, move: Move) -> list[Combatant]:
    return find(game, move.target) if move.target.strip() else []


def add_note(game: AnySystem, note: str, line: int) -> None:
    """A note follows the line that it is about, and is as secret as that."""
    if note:
        told = game.lines[line] if line < len(game.lines) else None
        is_secret = not told.public if told else game.discreet
        game.lines.insert(
            line + 1, Line("", "note", note, told.seat if told else game.seat) if is_secret else Line(note, "note")
        )
