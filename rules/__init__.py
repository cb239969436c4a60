"""The game, as a pure state machine. `bot` and `cogs` use only what this module exports.

`play_command` takes a saved fight and a command, and gives an `Outcome` or raises a `Refusal`. `View` shows a saved
fight to one person. docs/architecture.md follows a move through the layers below.
"""

from rules.engine import Outcome, load_export, play_command, start_fight, start_next_fight
from rules.look import View
from rules.model import limits
from rules.model.log import Entry, Line, Step
from rules.model.offers import MOST_CHOICES, Box, Form, How, Offer
from rules.model.refusal import BUTTON_IS_OVER, Refusal
from rules.model.seats import Person, Seats
from rules.model.text import SEAT_MARK, clean, clipped, counted, listed, one_of, quoted, seat_mark
from rules.moves import all_commands, command_for
from rules.moves.arrivals import Add, Join
from rules.moves.casts import Cast, LoadCast, Profile, cast_of_sheet, checked_cast, checked_profile, fitted
from rules.moves.clock import Pause, Resume, Tick
from rules.moves.common.command import Command
from rules.moves.common.options import Field
from rules.moves.common.roster_columns import known_column, likeness_to_a_roster
from rules.moves.common.suggestions import matching, suggest_stats
from rules.moves.common.templates import NotSaved, SavedNpc, Template
from rules.moves.dice import RollDice
from rules.moves.more import More
from rules.moves.next_fight import EXPORT, NEXT_FIGHT, NOT_RUN_THERE, REST_FIRST, NextFight, Opening
from rules.moves.post import POST, EndTurnWithPost
from rules.moves.rosters import LoadRoster, LoadTable
from rules.moves.screen import Screen
from rules.moves.start import LoadExport, Start, suggest_options
from rules.moves.steering import End, ManagersCommand
from rules.moves.undo import Undo
from rules.parts.shadowrun.runners import WOUND_STEP, track_size
from rules.play.call import Call
from rules.play.page import Row
from rules.play.system import System
from rules.reading.dice import Dice
from rules.reading.macros import write_macros
from rules.reading.spelling import name_key, read_name
from rules.reading.tables import Table, find_header
from rules.saving.export import MOST_STEPS
from rules.saving.snapshot import FromNewerVersion
from rules.systems import all_systems, system_named
from rules.view.board import Board
from rules.view.button_rows import in_rows
from rules.view.console import Console
from rules.view.help import system_page
from rules.view.markdown import escape, escape_prose
from rules.view.prompts import Prompt

__all__ = [  # noqa: RUF022 (they are grouped by what they are for)
    # Playing
    "start_fight", "play_command", "load_export", "Call", "Dice", "Outcome", "Refusal", "FromNewerVersion",
    "BUTTON_IS_OVER", "Person", "Seats", "Entry", "Line", "Step", "MOST_STEPS", "limits",
    # Commands. Most are found by their keys, and these are the ones that the outside makes or tells apart.
    "Command", "Field", "all_commands", "command_for", "Start", "LoadExport", "LoadTable", "Join", "RollDice", "More",
    "Undo", "End", "ManagersCommand", "Tick", "Pause", "Resume", "EndTurnWithPost", "Add", "SavedNpc", "NotSaved",
    "POST", "LoadRoster", "Template",
    # From one fight to the next
    "Opening", "NextFight", "start_next_fight", "NEXT_FIGHT", "REST_FIRST", "EXPORT", "NOT_RUN_THERE",
    # Looking
    "View", "Board", "in_rows", "Prompt", "Row", "MOST_CHOICES", "Offer", "How", "Form", "Box", "Console", "Screen",
    # Systems, for what needs no fight: help, saved characters and files
    "System", "all_systems", "system_named", "system_page", "suggest_options", "suggest_stats", "track_size",
    "WOUND_STEP", "Table", "find_header", "known_column", "likeness_to_a_roster", "write_macros",
    "Cast", "Profile", "LoadCast", "cast_of_sheet", "checked_cast", "checked_profile", "fitted",
    # Text
    "escape", "clean", "read_name", "name_key", "matching", "one_of", "clipped", "counted", "listed", "quoted",
    "seat_mark", "SEAT_MARK", "escape_prose",
]  # fmt: skip
