"""Losing a standing instruction, such as a queued move. Nobody loses one without being told why."""

from rules.model.state import ANNOUNCED_ACT, Combatant, Queued
from rules.play.game import Game
from rules.play.people import is_absent, seats_of
from rules.play.viewer import Viewer


def tell_of_loss(game: Game, who: Combatant, what: str, why: str, details: str = "", is_gone: bool = False) -> None:
    """It is told in the channel, as her player may not be the caller. What the instruction said stays secret."""
    if what == ANNOUNCED_ACT:
        rest = ". The turn isn't over" if who.intent and not who.out and not is_gone else ""
        game.story.tell(who, f"doesn't act after all, {why}{rest}", details)
    else:
        game.story.tell(who, f"has {what} dropped, {why}", details)
    if not who.hidden:
        game.step.revealed = True
    call_her_player(game, who)


def call_her_player(game: Game, who: Combatant) -> None:
    if not who.hidden and not is_absent(game, who):
        game.step.called.update(seats_of(game, who))


def giver_of(game: Game, who: Combatant, seat: int | None) -> Viewer:
    """Whoever answers for an instruction that a seat gave her. An NPC's passes to any GM who takes over."""
    return Viewer(game.fight, game.call.seats, game.fight.gms[0] if who.owner is None else seat, game.now)


def drop_lapsed_instructions(game: Game, who: Combatant, kept_in: Combatant) -> None:
    """Drop those whose giver may no longer move her. During an undo, they may be `kept_in` her later self."""
    for seat in sorted(kept_in.instructed_by):
        if giver_of(game, kept_in, seat).may_move(who):
            continue
        tell_of_loss(game, who, _take_away(game, kept_in, seat), "as whoever gave it no longer moves them")
        if not who.hidden:
            game.step.called.add(seat)


def drop_queue(game: Game, who: Combatant, why: str, is_gone: bool = False) -> None:
    if moves := who.queued_moves:
        lost = who.words_for(moves[0])
        who.clear_queue()
        _tell_of_drop(game, who, lost, why, is_gone)
        hand_back(game, who, moves[0])


def drop_instructions(game: Game, who: Combatant, why: str, given_by: int | None = None, is_gone: bool = False) -> None:
    """Her queued moves and anything else that was posted ahead for her, or only what one seat posted."""
    if lost := _take_away(game, who, given_by):
        _tell_of_drop(game, who, lost, why, is_gone)


def _take_away(game: Game, who: Combatant, given_by: int | None) -> str:
    """Returns what she has lost, in words."""
    moves = who.queued_moves
    cleared = who.clear_instructions(given_by)
    if moves and not who.queued_moves:
        hand_back(game, who, moves[0])
    return " and ".join(cleared)


def _tell_of_drop(game: Game, who: Combatant, what: str, why: str, is_gone: bool) -> None:
    """An NPC that is out or has left needs no new order, so the GM isn't pinged, and players hear nothing."""
    if is_gone and who.owner is None:
        game.story.confide(who, f"{who.name} has {what} dropped, {why}.")
    else:
        tell_of_loss(game, who, what, why, is_gone=is_gone)


def hand_back(game: Game, who: Combatant, order: Queued) -> None:
    """An order is lost unplayed. The Queue form offers it again, and its writer's transcript keeps its prose."""
    who.dropped = order
    if order.note and game.story.is_first_telling(order.note, voice=order.seat):
        game.story.whisper(None if order.seat in game.fight.gms else order.seat, order.note, "post")
