"""Starting, steering and ending a fight."""

import re

from rules.call import Call
from rules.commands import Begin, End, SetGm, Skip, Start
from rules.kit.declarations import NOTHING, declaring
from rules.model import limits
from rules.model.refusal import Refusal, perform
from rules.model.text import clean, counted, seat_mark
from rules.moves.timers import go_off
from rules.pace import reactions
from rules.registry import system_named
from rules.rounds import next_round, owing, roll_what_is_due, start_round
from rules.state import Combatant, Timer
from rules.system import AnySystem


def open_fight(command: Start, call: Call) -> AnySystem:
    system = system_named(command.system)
    title = clean(command.title, "A title", limits.TITLE)
    options = read_options(system, command.options)
    game = system(system.state(system.id, title, command.manual, options), call)
    assert game.seat is not None
    game.fight.gms, game.weight = [game.seat], "lasting"
    game.tell(None, f"{seat_mark(game.seat)} opens a fight in {system.title}{title and ': ' + title}.")
    return game


def read_options(system: type[AnySystem], text: str) -> list[str]:
    text = clean(text, "The options", limits.WORDS).casefold()
    named = [option for option in system.options if re.search(rf"\b{option}\b", text)]
    for option in named:
        text = re.sub(rf"\b{option}\b", "", text)
    rest = text.strip(" ,;")
    return [*named, system.read_option(rest)] if rest else named


def begin(game: AnySystem, command: Begin) -> None:
    game.require_gm("begin the fight")
    if game.fight.phase != "setup":
        raise Refusal("The fight has already begun. /init skip moves it on.")
    if not game.fight.combatants:
        raise Refusal("Nobody is in the fight yet. Players use /init join, and you add NPCs with /init add.")
    if command.surprise and not game.has_surprise:
        raise Refusal(f"{game.title} has no surprise round. Begin without it; /help stats shows what it has instead.")
    start_round(game, 0 if command.surprise else 1)


def skip(game: AnySystem, command: Skip) -> None:
    game.require_gm("skip")
    game.require_round()
    turn = game.current()
    subject = turn and game.subject(turn.who)
    if subject is None:
        if owing(game):
            roll_what_is_due(game, by_bot=True)
        else:
            next_round(game)
    elif isinstance(subject, Timer):
        go_off(game, subject)
    elif declarations := declaring(game):
        perform(declarations.seal(subject, NOTHING))
    elif not any(reactions.close(game, who) for who in game.up() if isinstance(who, Combatant)):
        game.pass_turn(subject)


def set_gm(game: AnySystem, command: SetGm) -> None:
    _require_authority(game, command.manager, "change the GMs")
    gms, seat = game.fight.gms, game.call.seats.take(command.person)
    if (seat in gms) != command.remove:
        raise Refusal("They are not a GM of this fight." if command.remove else "They are already a GM of this fight.")
    if gms == [seat]:
        raise Refusal("A fight needs a GM. Add another first, or use /init end.")
    game.fight.gms = [gm for gm in gms if gm != seat] if command.remove else [*gms, seat]
    game.weight = "lasting"
    game.tell(None, f"{seat_mark(seat)} is {'no longer' if command.remove else 'now'} a GM.")


def end(game: AnySystem, command: End) -> None:
    _require_authority(game, command.manager, "end the fight")
    rounds = game.fight.round
    game.fight.phase, game.fight.stalled = "ended", False
    game.tell(None, f"The fight ends after {counted(rounds, 'round')}." if rounds else "The fight ends.")


def _require_authority(game: AnySystem, manager: bool, to: str) -> None:
    if not (manager or game.is_gm):
        raise Refusal(f"Only a GM, or a member with Manage Server, can {to}. Ask one of them.")
