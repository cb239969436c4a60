"""What others may answer once someone has declared: a holder jumps in or passes, and a target defends."""

from collections.abc import Iterator

from rules.kit.declarations import Declarations, Declarer
from rules.model.refusal import Checked, NotYet, Refusal
from rules.model.text import listed
from rules.reading.dates import after
from rules.state import Absence, Combatant, Intent, Queued, Subject
from rules.system import AnySystem

PASS_ALL = "pass all"
PASSES = ("pass", PASS_ALL)


def open_intent(game: AnySystem, who: Combatant, text: str, targets: list[Combatant], pending: Queued | None) -> None:
    asked = [target for target in targets if _can_be_asked(game, who, target)]
    who.intent = Intent(game.now, text, [target.id for target in asked], pending=pending)
    if not who.hidden:
        holders = [other for other in game.fight.combatants if game.can_jump_in(other) and not other.passes_all]
        for other in (*holders, *targets):
            if not other.hidden and not other.out and not is_absent(game, other):
                game.called.update(set(game.players(other)) - set(game.players(who)))


def ask_planned_targets(game: AnySystem) -> None:
    """A target named in a declaration phase is asked to defend when the last of that plan comes up."""
    if game.fight.phase == "acting" and isinstance(game, Declarations):
        for who in game.up():
            if isinstance(who, Declarer) and who.against and len(game.turns_of(who)) == 1:
                open_intent(game, who, "".join(game.aim(who)), game.targets(who), None)
                who.against = []


def is_absent(game: AnySystem, who: Subject) -> bool:
    """Away with no stand-in, or with one who is away too, so that the bot moves for her."""
    absence = _absence(game, who.owner)
    return absence is not None and (absence.standin is None or _absence(game, absence.standin) is not None)


def _absence(game: AnySystem, seat: int | None) -> Absence | None:
    """After an outage, a move can come before the tick that ends an absence."""
    absence = None if seat is None else game.fight.away.get(seat)
    return None if absence and absence.until and absence.until <= game.now else absence


def _can_be_asked(game: AnySystem, actor: Combatant, other: Combatant) -> bool:
    if actor.hidden or other.hidden or other.out or is_absent(game, other):
        return False
    return not set(game.players(actor)) & set(game.players(other))


def holders_to_ask(game: AnySystem, actor: Combatant) -> list[Combatant]:
    passed = actor.intent.passed if actor.intent else []
    holders = (who for who in game.fight.combatants if who.holding and game.can_jump_in(who))
    present = (who for who in holders if not who.passes_all and who.id not in passed and not _absence(game, who.owner))
    return [who for who in present if _can_be_asked(game, actor, who)]


def closes_at(game: AnySystem, intent: Intent) -> float | None:
    pace = game.fight.pace
    spans = [span for span in (pace.window, intent.pending and pace.deadline) if span]
    return after(intent.since, min(spans), pace.weekends, pace.timezone) if spans and not game.fight.paused else None


def _is_open(game: AnySystem, intent: Intent) -> bool:
    end = closes_at(game, intent)
    return not intent.closed and (end is None or game.now < end)


def close_expired(game: AnySystem) -> None:
    """For good, or restarting or pausing the clock would open them again."""
    for who in game.fight.combatants:
        if who.intent and not _is_open(game, who.intent):
            who.intent.closed = True


def holders(game: AnySystem, actor: Combatant) -> list[Combatant]:
    """The holders whom her turn waits for."""
    intent = actor.intent
    waits = intent and (game.fight.pace.window or intent.pending) and _is_open(game, intent)
    return holders_to_ask(game, actor) if waits else []


def defenders(game: AnySystem, actor: Combatant) -> list[Combatant]:
    if not actor.intent or not actor.intent.defenders or not _is_open(game, actor.intent):
        return []
    return [who for who in map(game.who.get, actor.intent.defenders) if who and _can_be_asked(game, actor, who)]


def blockers(game: AnySystem, actor: Combatant) -> list[Combatant]:
    """Those without whose answer her act can't play."""
    return [*holders(game, actor), *(defenders(game, actor) if game.fight.pace.window else [])]


def require_answers(game: AnySystem, actor: Combatant, to_roll: bool = False) -> None:
    if not (game.fight.pace.window and actor.intent and actor in game.up()):
        return
    if awaited := holders(game, actor) if to_roll else blockers(game, actor):
        names = listed(dict.fromkeys(who.name for who in awaited))
        ahead = "" if to_roll or actor.intent.pending else " /queue act plays it as soon as it can."
        raise NotYet(
            f"{names} may still answer. Wait for that, for the window to end, or for the GM's /init skip.{ahead}"
        )


def _intents(game: AnySystem, up: list[Subject] | None = None) -> Iterator[tuple[Combatant, Intent]]:
    for actor in game.up() if up is None else up:
        if isinstance(actor, Combatant) and actor.intent:
            yield actor, actor.intent


def let_pass(game: AnySystem, who: Combatant, for_good: bool) -> Checked:
    asking = [
        intent
        for actor, intent in _intents(game)
        if who in holders_to_ask(game, actor) or who in defenders(game, actor)
    ]
    if not asking and not (for_good and game.can_jump_in(who) and not who.passes_all):
        raise Refusal(f"Nothing waits for {who.name}'s answer. A holder or a target passes after a /declare.")
    yield
    for intent in asking:
        intent.passed.append(who.id)
        intent.defenders = [defender for defender in intent.defenders if defender != who.id]
    who.passes_all |= for_good
    game.tell(who, f"{who.name} lets {'everything pass until their next turn' if for_good else 'it pass'}.")


def note_defense(game: AnySystem, who: Combatant, up: list[Subject] | None = None) -> bool:
    asking = [intent for _, intent in _intents(game, up) if who.id in intent.defenders]
    for intent in asking:
        intent.defenders.remove(who.id)
    return bool(asking)


def note_reaction(game: AnySystem, who: Combatant, was_up: list[Subject], defended: bool) -> None:
    """She has moved out of turn. If that made her up, what was about to play no longer does."""
    jumped_in = game.up() == [who] != was_up
    if defended or jumped_in:
        note_defense(game, who, was_up)
    for actor, intent in _intents(game, was_up) if jumped_in else ():
        intent.passed.append(who.id)
        if actor.queued_moves:
            actor.clear_queue()
            game.confide(actor, f"{actor.name}'s move was dropped, as someone jumped in. Decide again afterwards.")


def close(game: AnySystem, actor: Combatant) -> bool:
    """Stop waiting for answers, if her turn was."""
    if not actor.intent or not blockers(game, actor):
        return False
    actor.intent.closed = True
    game.tell(actor, "The GM closes the window.")
    return True
