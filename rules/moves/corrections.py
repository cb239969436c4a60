"""/init edit and /init remove."""

from rules.commands import Edit, Remove
from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean_name, number, seat_mark, whole_number
from rules.moves.arrivals import enrol, require_alike
from rules.names import claim, find_subjects, owned, tell_of
from rules.state import Combatant, Subject, Timer
from rules.system import AnySystem


def edit(game: AnySystem, command: Edit) -> None:
    gm_options = (command.player, command.hidden, command.out, command.score, command.group)
    if any(option is not None for option in gm_options):
        game.require_gm("change a combatant's player, group or score, hide them, or rule them out")
    elif not command.stats.strip() and command.rename is None:
        raise Refusal(f"Say what to change, such as stats:{game.sheet().example}")
    subjects = owned(game, find_subjects(game, command.name))
    if command.rename is not None and len(subjects) > 1:
        raise Refusal("Only one combatant can take a new name. Name just that one.")
    for subject in subjects:
        if command.hidden:  # first, so that nothing else in this edit is told
            _hide(game, subject, True)
        if command.rename is not None:
            _rename(game, subject, clean_name(command.rename), subject.hidden and command.hidden is not False)
        if isinstance(subject, Combatant):
            _edit_combatant(game, subject, command)
        elif command != Edit(command.name, rename=command.rename, hidden=command.hidden):
            raise Refusal(f"{subject.name} is a timer: it can be renamed, hidden or removed, and no more.")
        if command.hidden is False:
            _hide(game, subject, False)
    for subject in subjects:
        if isinstance(subject, Combatant):
            require_alike(game, subject)
    if not game.lines:
        raise Refusal(f"That would change nothing about {subjects[0].name}.")


def _edit_combatant(game: AnySystem, who: Combatant, command: Edit) -> None:
    if stats := game.sheet().read(command.stats):
        game.keep_details_private(who)
        text = f"{who.name} now has {game.sheet().write(stats)}."
        game.tell_details(who, text, f"The GM corrects {who.name}.")
        with game.changing(who):
            for field, value in stats.items():
                setattr(who, field, value)
            game.check_stats(who)
    if command.group is not None:
        enrol(game, who, "" if command.group.strip().casefold() == "none" else command.group)
        game.keep_details_private(who)
        game.tell_details(who, f"{who.name} is now in {f'the group {who.group}' if who.group else 'no group'}.")
    if command.player is not None:
        who.owner, who.queued = game.owner_for(command.player), None
        game.tell(who, f"{who.name} is now played by {seat_mark(game.call.seats.find(command.player))}.")
    if command.out is not None:
        game.set_out(who, command.out)
    if command.score is not None:
        game.rescore(who, whole_number(command.score, "A score", -limits.NUMBER, limits.SCORE))
        game.tell(who, f"The GM sets {who.name}'s score to {number(command.score)}.")


def _hide(game: AnySystem, subject: Subject, hidden: bool) -> None:
    if subject.hidden != hidden:
        subject.hidden, subject.renamed_from, game.discreet = hidden, "", True
        game.tell(subject, f"{subject.name} is now hidden." if hidden else f"{subject.name} is revealed.")


def _rename(game: AnySystem, subject: Subject, name: str, stays_hidden: bool) -> None:
    claim(game, name, stays_hidden, for_=subject)
    game.tell(subject, f"{subject.name} is now called {name}.")
    subject.name, subject.renamed_from = name, ""


def remove(game: AnySystem, command: Remove) -> None:
    found = find_subjects(game, command.name)
    leaving = [one for one in found if game.owns(one) or (isinstance(one, Timer) and one.setter == game.seat)]
    if not leaving:
        raise Refusal(f"{found[0].name} is not yours to remove. Ask its player or the GM.")
    for subject in leaving:
        game.withdraw(subject, for_good=True)
        if isinstance(subject, Timer):
            game.fight.timers.remove(subject)
        else:
            game.fight.combatants.remove(game.who.pop(subject.id))
    tell_of(game, leaving, "leave")
