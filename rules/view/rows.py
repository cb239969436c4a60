"""One combatant's or timer's row on the board."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from rules.model.state import Combatant, Subject, Timer, Turn
from rules.model.text import clipped, number
from rules.moves.queue import describe_queued
from rules.play.announcing import announced_move
from rules.play.effects import describe_effect
from rules.play.game import Game
from rules.play.part import Part
from rules.play.people import is_away
from rules.play.system import HEALTH

_LATER_TURNS = 5
_LONGEST_NOTE = 80

Mark = Literal["", "up", "out", "timer"]


class Row(Struct):
    name: str
    number: str
    mark: Mark
    notes: list[str]


def row_of(
    game: Game,
    subject: Subject,
    turn: Turn | None,
    later: Sequence[float] = (),
    is_first: bool = True,
    is_up: bool = False,
) -> Row:
    """A combatant may have a row for each of her turns. What is not about a turn stands only in her first."""
    notes = ["hidden"] if subject.hidden else []
    if subject.renamed_from:
        notes.append(f"renamed from {subject.renamed_from}")
    figure = "" if turn is None or turn.at is None else game.order.figure(game, turn)
    if isinstance(subject, Timer):
        return Row(subject.name, figure, "up" if is_up else "timer", [*notes, game.order.describe_timer(game, subject)])
    assert isinstance(subject, Combatant)
    if not figure and game.fight.phase in ("rolling", "declaring") and subject.score is not None and not subject.out:
        figure = number(subject.score)
    if game.running and not subject.out:
        notes += _notes_on_turn(game, subject, turn, later)
    if is_first:
        notes += _notes_on_her(game, subject)
    mark: Mark = "up" if is_up else ""
    return Row(subject.name, figure, "out" if subject.out else mark, notes)


def _notes_on_turn(game: Game, who: Combatant, turn: Turn | None, later: Sequence[float]) -> list[str]:
    notes = []
    if later:
        more = ", …" if len(later) > _LATER_TURNS else ""
        notes.append(f"then {', '.join(map(number, later[:_LATER_TURNS]))}{more}")
    for part in game.system.parts_with(Part.notes):
        notes += part.notes(game, who, turn)
    return notes


def _notes_on_her(game: Game, who: Combatant) -> list[str]:
    notes, viewer = [], game.viewer
    if who.intent and game.running and (who.intent.text or not who.intent.closed):
        notes.append(f"declared: {clipped(who.intent.text, _LONGEST_NOTE)}" if who.intent.text else "declared")
        if (move := announced_move(game, who)) and move.consequence:
            notes.append(move.consequence)
    if viewer.sees_details(who):
        notes += game.system.harm.details(game, who)  # her health comes first, to be seen at a glance
        for part in game.system.parts_with(Part.details):
            if part is not game.system.harm:
                notes += part.details(game, who)
        # A GM sees everyone's, which would double the console's length. It shows them for one who is picked.
        if game.fight.phase == "rolling" or (viewer.seat is not None and not viewer.is_gm):
            notes += initiative_dice(who)
    elif HEALTH in game.fight.options and not who.out:
        notes += _how_hurt(game.system.harm.health(who))
    if who.effects:
        notes += [describe_effect(game, effect, viewer.is_gm) for effect in viewer.known_effects(who)]
    if game.fight.away and is_away(game, who.owner):
        notes.append("away")
    if viewer.seat is not None and viewer.may_move(who):
        notes += [f"queued: {describe_queued(game, who.queued)}"] if who.queued else []
        for part in game.system.parts:
            notes += part.secrets(game, who)
    return notes


def initiative_dice(who: Combatant) -> list[str]:
    return [f"🎲 {clipped(who.roll.shown, _LONGEST_NOTE)}"] if who.roll and who.roll.shown else []


def _how_hurt(health: float | None) -> list[str]:
    if health is None or health >= 1:
        return []
    return ["bloodied" if health <= 1 / 2 else "hurt"]
