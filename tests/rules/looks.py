"""Reading a board in a test."""

from rules.view import completion
from rules.view.board import build_board
from rules.view.menus import everything
from rules.view.transcript import Step, transcript


def board(table, user=None):
    """By default, the public one."""
    return build_board(table.game(user))


def notes(table, name, user=None):
    """What stands beside a name, in her first row."""
    return next(row.notes for rows in board(table, user).sections.values() for row in rows if row.name == name)


def sections(table):
    return {heading: [row.name for row in rows] for heading, rows in board(table).sections.items()}


def labels(table):
    return [offer.label for offer in board(table).buttons]


def all_shown_to(table, user):
    """The board, the menus, both exports and the autocompletion, as one text."""
    game = table.game(user)
    steps = [Step(stamp, entry) for (stamp, _), entry in zip(table.history, table.entries, strict=True)]
    offered = [completion.words(game, "declare", who.name, "") for who in game.fight.combatants]
    return repr([board(table, user), everything(game), table.export(user), transcript(game, steps), offered])
