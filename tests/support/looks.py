"""Reading a board in a test."""

import json
from contextlib import suppress
from itertools import chain

from rules import Refusal, Step, all_commands, command_for
from rules.view.board import build_board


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


def every_offer(view):
    """On the board, under More, and in each menu that those open."""
    top = view.everything()
    offers = [*view.board().buttons, *top.buttons, *chain(*top.lists.values())]
    for offer in [offer for offer in offers if offer.how == "menu"]:
        with suppress(Refusal):
            menu = view.menu(command_for(offer))
            offers += [*menu.buttons, *chain(*menu.lists.values())]
    return offers


def all_that_shows(view, menus=True):
    """Every page of the board and the export's facts. With `menus`, every offer, form and suggestion too."""
    shown = {
        "boards": [view.board(page) for page in range(view.board().pages)],
        "facts": json.loads(view.as_json([]))["board"],
    }
    if menus:
        shown["offers"] = offers = every_offer(view)
        shown["forms"] = [_or_refusal(view.form, command_for(offer)) for offer in offers if offer.how == "form"]
        shown["suggestions"] = [
            _or_refusal(view.suggest, command(), field.name, "")
            for command in all_commands().values()
            for field in command.fields()
            if field.name != "timezone"
        ]
    return shown


def _or_refusal(look, *arguments):
    try:
        return look(*arguments)
    except Refusal as refusal:
        return str(refusal)


def all_shown_to(table, user):
    """The same and the transcript, as one text."""
    view = table.view(user)
    steps = [Step(stamp, entry) for (stamp, _), entry in zip(table.history, table.entries, strict=True)]
    return repr([all_that_shows(view), view.as_markdown(steps)])
