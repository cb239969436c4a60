"""Whose move a command is: the combatants it names, or the one that its caller must mean."""

from collections.abc import Callable, Sequence

from rules.model.refusal import Checked, Refusal, objection
from rules.model.text import listed
from rules.names import S, find_subjects, owned
from rules.offer import Offer, handle
from rules.pace.reactions import PASSES
from rules.state import Combatant, Subject
from rules.system import AnySystem

Attempt = Callable[[Subject], Checked]
NO_COMBATANT = "You have no combatant in this fight. Use /init join, or Join under More."
_MOST_TO_OFFER = 25


def own(game: AnySystem) -> list[Combatant]:
    return [who for who in game.fight.combatants if game.plays(who)]


def in_turn_order(game: AnySystem, subjects: list[S]) -> list[S]:
    if len(subjects) < 2:
        return subjects
    places = {turn.who: place for place, turn in reversed(list(enumerate(game.lineup())))}
    return sorted(subjects, key=lambda subject: places.get(subject.id, len(places)))


def movers(
    game: AnySystem, name: str, attempt: Attempt, offer: Offer, holders_first: bool = False
) -> Sequence[Subject]:
    if name.strip():
        return in_turn_order(game, owned(game, find_subjects(game, name)))
    mover = _implied(game, attempt, offer, holders_first)
    game.discreet |= mover.hidden
    return [mover]


def _implied(game: AnySystem, attempt: Attempt, offer: Offer, holders_first: bool) -> Subject:
    mine = own(game)
    holders = [who for who in mine if who.holding and holders_first]
    # A holder's refusal stands, or a late jump-in would cost someone else a turn. But a pass may be a target's.
    if len(holders) == 1 and not (offer.words.casefold() in PASSES and objection(attempt(holders[0]))):
        return holders[0]
    up = game.up()
    mine_up = next(filter(game.plays, up), None)
    if mine_up and not (holders and objection(attempt(mine_up))):
        return mine_up
    able = [who for who in mine if not objection(attempt(who))]
    if len(able) > 1:
        raise which(game, able, offer)
    if not able and game.is_gm and up and offer.verb != "interrupt" and not (mine and objection(attempt(up[0]))):
        raise Refusal(f"{up[0].name} is up, and is a player's. To move for them, add name:{up[0].name}, or /init skip.")
    if not mine:
        raise Refusal(NO_COMBATANT)
    return (able or holders or [who for who in mine if not who.out] or mine)[0]


def which(game: AnySystem, able: list[Combatant], offer: Offer) -> Refusal:
    able = in_turn_order(game, able)
    choices = [offer._replace(label=who.name, name=handle(who)) for who in able[:_MOST_TO_OFFER]]
    return Refusal(
        f"Which one: {listed((who.name for who in able), 'or')}? Add its name.", choices if offer.label else ()
    )


def each(
    game: AnySystem, subjects: Sequence[Subject], attempt: Attempt, between: Callable[[], None] | None = None
) -> None:
    """Everyone who can make the move makes it once. If nobody can, the first refusal stands."""
    refusals = []
    this_round = game.fight.round
    for subject in subjects:
        if game.fight.round != this_round:
            return
        move = attempt(subject)
        if refusal := objection(move):
            refusals.append(refusal)
            continue
        next(move, None)
        if between and subject is not subjects[-1]:
            between()
    if len(refusals) == len(subjects):
        raise refusals[0]
