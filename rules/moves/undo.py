"""/init undo. It restores a stored state, so that a later fix to a rule never rewrites a fight.

Queued moves, sealed plans, absences and stances are standing instructions. An undo passes over the steps that gave
them, keeps those that were given since, and gives back those that the step used up.
"""

from collections.abc import Iterable
from functools import partial

from rules.model.fight import LastStep
from rules.model.log import PROSE, Line
from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant
from rules.moves.common.command import Command
from rules.play import waits
from rules.play.answers import intents_of
from rules.play.autopilot import put_off_moves
from rules.play.game import Game, Weight
from rules.play.instructions import drop_instructions, drop_lapsed_instructions, tell_of_loss
from rules.play.picture import Picture
from rules.play.turns import who_is_up

UNDONE = "Undone:"
_ASK_THE_GM = "so only a GM can undo it. Ask this fight's GM."


class Undo(Command):
    """Take back the latest step: any for a GM, or your own if it rolled no dice and showed no secret"""

    key = "undo"
    position = 99  # away from a finger that keeps pressing Act
    weight = Weight.LASTING
    works_after_the_end = True

    def check(self, game: Game) -> Apply:
        last = game.fight.last
        if last is None and game.fight.ended_in:  # it was loaded from an export that was made after the end
            game.viewer.require_gm("reopen the fight")
            return partial(_reopen, game)
        if last is None:
            raise Refusal("There is nothing to undo: no move has been made here yet. /init end closes the fight.")
        if not game.viewer.is_gm:
            last = _past_secret_dice(game, last)
            _require_her_own(game, last)

        def undo() -> None:
            _tell_what_is_undone(game, last)
            take_back(game, last)

        return undo

    def outlasts(self, game: Game, then: Game) -> bool:
        return False

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        return [cls().offer("Undo")]


def _past_secret_dice(game: Game, last: LastStep) -> LastStep:
    """Someone else's secret roll changes nothing, and a refusal would give it away."""
    while last.is_secret_roll and last.seat != game.viewer.seat:
        earlier = game.recall(last.stamp - 1)
        if earlier is None or earlier.fight.last is None:
            break
        last = earlier.fight.last
    return last


def _require_her_own(game: Game, last: LastStep) -> None:
    if last.seat != game.viewer.seat:
        raise Refusal(
            f"The latest step was not yours, {_ASK_THE_GM} To change a sealed plan or a queued move, give it again."
        )
    if last.rolled:
        raise Refusal(f"Dice were rolled in that step, {_ASK_THE_GM}")
    if last.revealed:
        raise Refusal(f"That step revealed something, such as how an NPC fares or what comes next, {_ASK_THE_GM}")


def _reopen(game: Game) -> None:
    fight = game.fight
    fight.phase, fight.ended_in = fight.ended_in or "setup", None
    game.story.announce(f"{UNDONE} The fight ends.")


def _tell_what_is_undone(game: Game, last: LastStep) -> None:
    entry = game.call.history.entry_at(last.stamp) if game.call.history else None
    lines = [line for line in entry.lines if line.kind not in PROSE] if entry else []
    if any(line.public for line in lines):
        game.story.announce(UNDONE)
    else:
        game.story.tell_caller(UNDONE)
    for line in lines:
        public = f"{line.public} begins." if line.kind == "round" else line.public
        game.story.repeat(Line(public, "undone", line.private, line.seat))


def take_back(game: Game, last: LastStep) -> None:
    earlier, after = game.recall(last.stamp - 1), game.recall(last.stamp)
    if earlier is None or after is None:
        raise Refusal(
            "That step is too old to undo. /init export still has the record, and /init start opens a new fight."
        )
    present = game.rewind_to(earlier)
    fight, now = game.fight, present.fight
    fight.gms, fight.step, fight.away = now.gms, now.step, now.away
    fight.more_time = now.more_time
    fight.serial = now.serial  # An instruction that is kept may be aimed at someone whose joining is undone.
    seen_since = {last.seat, game.viewer.seat, *(seat for seat in after.fight.late if seat not in now.late)}
    fight.late = [seat for seat in fight.late if seat not in seen_since]
    game.step.undoes = last.stamp
    _keep_instructions(game, after, present)
    put_off_moves(game)
    _keep_the_clock(game, present)


def _keep_instructions(game: Game, after: Game, present: Game) -> None:
    up = who_is_up(game)
    for who in game.fight.combatants:
        if who.id in after.by_id and who.id in present.by_id:
            _keep_hers(game, who, after.by_id[who.id], present.by_id[who.id], is_up=who in up)
        else:
            drop_lapsed_instructions(game, who, kept_in=who)
    for who in present.fight.combatants:
        if who.id not in game.by_id:
            drop_instructions(game, who, "as their joining is undone", is_gone=True)


def _keep_hers(game: Game, who: Combatant, after: Combatant, now: Combatant, is_up: bool) -> None:
    had_queued = who.queued
    used_up = had_queued is not None and after.queued is None
    drop_lapsed_instructions(game, who, kept_in=now)
    for lost in who.keep_instructions(after, now):
        tell_of_loss(game, who, lost, "as the undo would leave them with two")
    drop_lapsed_instructions(game, who, kept_in=who)
    if used_up and who.queued is had_queued:
        game.story.confide(who, f"{who.name}'s queued move stands again.")
    gets_a_turn_back = is_up or (game.fight.phase == "acting" and who.moves < after.moves)
    if who.queued and who.queued is not had_queued and gets_a_turn_back:
        who.queued.not_this_turn = True


def _keep_the_clock(game: Game, present: Game) -> None:
    """A wait that goes on keeps its start. One that comes back starts afresh, unless that would buy the caller time."""
    fight, now = game.fight, present.fight
    fight.paused, fight.timeouts = now.paused, now.timeouts
    still_open = {actor.id: intent for actor, intent in intents_of(who_is_up(present))}
    for actor, intent in intents_of(who_is_up(game)):
        if still_open.get(actor.id) != intent:
            intent.since = game.now
    her_own = [
        (ask, wait)
        for ask in waits.asks(game)
        if not game.viewer.is_gm and game.viewer.seat in waits.seats_for(game, ask)
        if (wait := waits.wait_for(game, ask))
    ]
    fight.waits = now.waits
    for ask, wait in her_own:
        waits.set_wait(game, ask, waits.wait_for(game, ask) or wait)
    if fight.pace != now.pace:
        waits.restart_clock(game)
