"""Every command in one place, and shorthands for those whose verb a test wants to vary."""

from msgspec.structs import replace

from rules.moves import all_commands
from rules.moves.arrivals import Add, Join
from rules.moves.attack import Attack, AttackAgain, RollAttack
from rules.moves.away import Away, Back
from rules.moves.clock import Pause, Resume, Tick
from rules.moves.common.command import Command
from rules.moves.corrections import Edit, Remove
from rules.moves.declare import Declare
from rules.moves.defend import Defend
from rules.moves.dice import RollDice
from rules.moves.effects import AddEffect, RemoveEffect
from rules.moves.harm import Damage, Heal
from rules.moves.initiative import RollInitiative
from rules.moves.pace import SetPace
from rules.moves.queue import ClearQueue
from rules.moves.queue_attack import QueueAttack
from rules.moves.queue_form import QueueForm
from rules.moves.rosters import LoadTable
from rules.moves.start import LoadExport, Start
from rules.moves.steering import Begin, End, SetGm, Skip
from rules.moves.timers import SetTimer
from rules.moves.undo import Undo

__all__ = [
    "Add",
    "AddEffect",
    "Attack",
    "AttackAgain",
    "Away",
    "Back",
    "Begin",
    "ClearQueue",
    "Command",
    "Damage",
    "Declare",
    "Defend",
    "Edit",
    "End",
    "Heal",
    "Join",
    "LoadExport",
    "LoadTable",
    "Pause",
    "QueueAttack",
    "QueueForm",
    "Remove",
    "RemoveEffect",
    "Resume",
    "RollAttack",
    "RollDice",
    "RollInitiative",
    "SetGm",
    "SetPace",
    "SetTimer",
    "Skip",
    "Start",
    "Tick",
    "Undo",
    "queue_move",
    "turn_move",
]  # fmt: skip


def turn_move(verb, name="", words="", **options):
    """/act, /hold, /interrupt, /edge or /declare. `words` is its action, its use of Edge, or a hold's number."""
    kind = all_commands()[verb]
    command = kind(name, **options)
    return replace(command, **{kind.fields()[1].name: words}) if words else command


def queue_move(verb, name="", words="", **options):
    return turn_move(f"queue {verb}", name, words, **options)
