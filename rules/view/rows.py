"""One combatant's or timer's row on the board."""

from collections.abc import Sequence
from functools import lru_cache

from rules.model.state import Combatant, Subject, Timer, Turn
from rules.model.text import clipped, number
from rules.moves.queue import describe_queued
from rules.play.announcing import describe_intent
from rules.play.effects import describe_effect
from rules.play.game import Game
from rules.play.page import Mark, Row
from rules.play.part import Part
from rules.play.people import is_away
from rules.play.system import HEALTH

_LATER_TURNS = 5
_LONGEST_NOTE = 80


class RowWriter:
    """Writes the rows of one board. What they have in common is looked up once."""

    def __init__(self, game: Game) -> None:
        system = game.system
        self._game, self._order, self._running = game, game.order, game.running
        self._shows_scores = game.fight.phase in ("rolling", "declaring")
        self._with_notes = system.parts_with(Part.notes)
        # Her health comes first, to be seen at a glance.
        others = [part for part in system.parts_with(Part.details) if part is not system.harm]
        self._with_details = [system.harm, *others]
        self._is_gm, self._shows_health = game.viewer.is_gm, HEALTH in game.fight.options

    def row(
        self,
        subject: Subject,
        turn: Turn | None,
        later: Sequence[float] = (),
        is_first: bool = True,
        is_up: bool = False,
    ) -> Row:
        """A combatant may have a row for each of her turns. What is not about a turn stands only in her first."""
        game, notes = self._game, ["hidden"] if subject.hidden else []
        if subject.renamed_from:
            notes.append(f"renamed from {subject.renamed_from}")
        figure = "" if turn is None or turn.at is None else number(turn.at)
        if not isinstance(subject, Combatant):
            assert isinstance(subject, Timer)
            notes.append("goes off now" if is_up else self._order.describe_timer(game, subject))
            return Row(subject.name, figure, "up" if is_up else "timer", notes)
        if not figure and self._shows_scores and subject.score is not None and not subject.out:
            figure = number(subject.score)
        if self._running and not subject.out:
            if later:
                notes.append(_then(*later[: _LATER_TURNS + 1]))
            for part in self._with_notes:
                notes += part.notes(game, subject, turn)
        if is_first:
            notes += self._notes_on_her(subject)
        mark: Mark = "up" if is_up else ""
        return Row(subject.name, figure, "out" if subject.out else mark, notes)

    def _notes_on_her(self, who: Combatant) -> list[str]:
        game, viewer, notes = self._game, self._game.viewer, []
        if who.intent and self._running and ((text := describe_intent(game, who.intent)) or not who.intent.closed):
            notes.append(f"declared: {clipped(text, _LONGEST_NOTE)}" if text else "declared")
        if viewer.sees_details(who):
            for part in self._with_details:
                notes += part.details(game, who)
            # A GM sees everyone's, which would double the console's length. It shows them for one who is picked.
            if game.fight.phase == "rolling" or (viewer.seat is not None and not self._is_gm):
                notes += initiative_dice(who)
        elif self._shows_health and not who.out:
            notes += _how_hurt(game.system.harm.health(who))
        if who.effects:
            notes += [describe_effect(game, effect, self._is_gm) for effect in viewer.known_effects(who)]
        if game.fight.away and is_away(game, who.owner):
            notes.append("away")
        if viewer.seat is not None and viewer.may_move(who):
            notes += [f"queued: {describe_queued(game, who.queued)}"] if who.queued else []
            for part in game.system.parts:
                notes += part.secrets(game, who)
        return notes


@lru_cache(maxsize=256)
def _then(*later: float) -> str:
    more = ", …" if len(later) > _LATER_TURNS else ""
    return f"then {', '.join(map(number, later[:_LATER_TURNS]))}{more}"


def initiative_dice(who: Combatant) -> list[str]:
    return [f"🎲 {clipped(who.roll.shown, _LONGEST_NOTE)}"] if who.roll and who.roll.shown else []


def _how_hurt(health: float | None) -> list[str]:
    if health is None or health >= 1:
        return []
    return ["bloodied" if health <= 1 / 2 else "hurt"]
