"""Who may answer once someone has declared: a holder jumps in or passes, and a target defends."""

from collections.abc import Iterator

from rules.model.refusal import NotYet
from rules.model.state import Combatant, Intent, Subject
from rules.model.text import listed
from rules.play.game import Game
from rules.play.instructions import drop_queue
from rules.play.people import is_absent, owner_is_away, seats_of
from rules.play.turns import can_jump_in, is_up, who_is_up
from rules.reading.dates import after


def can_be_asked(game: Game, actor: Combatant, other: Combatant) -> bool:
    """Nobody is asked across a secret, or to answer a move of their own."""
    if actor.hidden or other.hidden or other.out or is_absent(game, other):
        return False
    return not set(seats_of(game, actor)) & set(seats_of(game, other))


def ready_holders(game: Game) -> list[Combatant]:
    """The holders who want to hear of every declaration."""
    holders = (who for who in game.fight.combatants if who.holding and not who.passes_all and not who.held_by_bot)
    return [who for who in holders if can_jump_in(game, who)]


def holders_to_ask(game: Game, actor: Combatant) -> list[Combatant]:
    passed = actor.intent.passed if actor.intent else []
    present = (who for who in ready_holders(game) if who.id not in passed and not owner_is_away(game, who))
    asked = [who for who in present if can_be_asked(game, actor, who)]
    return _opposed_to(actor, asked) if actor.intent and actor.intent.holds_dice else asked


def opposing_holders(game: Game, actor: Combatant) -> list[Combatant]:
    """Those whom her attack's dice would wait for."""
    return _opposed_to(actor, holders_to_ask(game, actor))


def _opposed_to(actor: Combatant, others: list[Combatant]) -> list[Combatant]:
    return [who for who in others if who.is_opposed_to(actor)]


def defenders_to_ask(game: Game, actor: Combatant) -> list[Combatant]:
    defenders = map(game.by_id.get, actor.intent.defenders if actor.intent else ())
    return [who for who in defenders if who and can_be_asked(game, actor, who)]


def closes_at(game: Game, intent: Intent) -> float | None:
    """When the time for answers ends. An act that waits for them doesn't wait longer than a deadline."""
    pace = game.fight.pace
    spans = [span for span in (pace.window, pace.deadline if intent.pending or intent.holds_dice else None) if span]
    if not spans or game.fight.paused:
        return None
    return after(intent.since, min(spans), pace.weekends, pace.timezone)


def is_open(game: Game, intent: Intent) -> bool:
    end = closes_at(game, intent)
    return not intent.closed and (end is None or game.now < end)


def awaited_holders(game: Game, actor: Combatant) -> list[Combatant]:
    intent = actor.intent
    if intent and (game.fight.pace.window or intent.pending or intent.holds_dice) and is_open(game, intent):
        return holders_to_ask(game, actor)
    return []


def awaited_defenders(game: Game, actor: Combatant) -> list[Combatant]:
    intent = actor.intent
    return defenders_to_ask(game, actor) if intent and intent.defenders and is_open(game, intent) else []


def blockers(game: Game, actor: Combatant) -> list[Combatant]:
    """Those without whose answer her act can't play."""
    defenders = awaited_defenders(game, actor) if game.fight.pace.window else []
    return [*awaited_holders(game, actor), *defenders]


def require_answers(game: Game, actor: Combatant, to_roll: bool = False) -> None:
    if not (game.fight.pace.window and actor.intent and is_up(game, actor)):
        return
    if awaited := awaited_holders(game, actor) if to_roll else blockers(game, actor):
        names = listed(dict.fromkeys(who.name for who in awaited))
        ahead = "" if to_roll or actor.intent.pending else " /queue act plays it as soon as it can."
        raise NotYet(
            f"{names} may still answer. Wait for that, for the window to end, or for the GM's /init skip.{ahead}"
        )


def intents_of(up: list[Subject]) -> Iterator[tuple[Combatant, Intent]]:
    for actor in up:
        if isinstance(actor, Combatant) and actor.intent:
            yield actor, actor.intent


def note_defense(who: Combatant, up: list[Subject]) -> bool:
    """She has defended against whoever is up. Returns whether anyone was waiting for that."""
    asking = [intent for _, intent in intents_of(up) if who.id in intent.defenders]
    for intent in asking:
        intent.defenders.remove(who.id)
    return bool(asking)


def note_jump_in(game: Game, who: Combatant, interrupted: list[Subject]) -> None:
    """She is up ahead of others, so what they were about to play is dropped, unless it was meant to last."""
    note_defense(who, interrupted)
    game.system.attack.jumped_in(game, who)
    for actor, intent in intents_of(interrupted):
        intent.passed.append(who.id)
        if not any(move.repeats or move.keeps for move in actor.queued_moves):
            drop_queue(game, actor, "as someone jumped in")


def close_windows(game: Game) -> bool:
    """Stop waiting for answers. Returns whether any turn was."""
    for actor, intent in intents_of(who_is_up(game)):
        if blockers(game, actor):
            intent.closed = True
            game.story.remark(actor, "The GM closes the window.")
            return True
    return False
