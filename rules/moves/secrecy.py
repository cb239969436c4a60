"""Whether a command may be answered in public, where Discord shows everyone who sent it, and with which options.

This is the one place that decides it. A command is secret unless every option that was given is shown to be public.
"""

from rules.model.log import Line
from rules.model.refusal import Refusal
from rules.moves.common.command import Command
from rules.moves.common.options import Field, Shown
from rules.moves.next_fight import NextFight
from rules.moves.start import Start
from rules.play.game import Game
from rules.play.names import find_subjects


def options_are_public(command: Command, game: Game) -> bool:
    """Ask this before the command is played, while its names still mean what the caller meant by them."""
    viewer = game.viewer
    if not viewer.is_gm and [who for who in game.fight.combatants if who.hidden and viewer.plays(who)]:
        return False  # or everyone could see who is behind what "Something" does
    for field in _given(command):
        if field.option.shown is Shown.NEVER or (field.option.shown is Shown.IF_A_PLAYERS and viewer.is_gm):
            return False
        if field.option.shown is Shown.IF_KNOWN and not _anyone_could_name(game, getattr(command, field.name)):
            return False
    return True


def story_is_public(command: Command, game: Game, lines: list[Line]) -> bool:
    """`lines` are what the command itself told, before the bot played on."""
    if not any(line.public for line in lines):
        return False
    if any(field.option.shown in (Shown.IF_TOLD, Shown.IF_A_PLAYERS) for field in _given(command)):
        viewer = game.viewer
        return all(line.told_to(viewer.seat, viewer.is_gm) == line.public for line in lines)
    return True


def opening_is_public(command: Start | NextFight) -> bool:
    """The channel that a party comes from may be one that not everyone here can see."""
    return isinstance(command, Start) or command.source is None


def _given(command: Command) -> list[Field]:
    return [field for field in command.fields() if getattr(command, field.name) != field.default]


def _anyone_could_name(game: Game, names: str) -> bool:
    try:
        return find_subjects(game.in_public(), names) == find_subjects(game, names)
    except Refusal:
        return False
