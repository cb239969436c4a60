"""What the columns of a d20 game's monster sheet may hold, besides what its stat blocks print."""

import re
from collections.abc import Collection, Iterator
from statistics import mean

from rules.model.text import quoted
from rules.parts.d20.armor_columns import settle_armor_class
from rules.reading.rosters.cells import numbers_in
from rules.reading.rosters.headings import words_in
from rules.reading.rosters.layout import Field, Layout

_A_HIGH_MEAN_BONUS, _A_HIGH_BONUS = 8, 12
_A_HIGH_CHALLENGE = 10
_A_ROLL = re.compile(r"([0-9]{1,3})(?:[.,][0-9]{1,2})?")  # A fraction only breaks ties.
LISTS = {"res": "resistances", "imm": "immunities", "vul": "weaknesses", "wea": "weaknesses"}


def bonus_without_its_die(layout: Layout) -> None:
    for word in ("initiative", "initiative bonus"):
        layout.rewrite(word, lambda cell: re.sub(r"^1?d20 ?(?=[+-]|$)", "", cell) or "0")


def lone_modifier(layout: Layout) -> None:
    """In a tracker that has no abilities and no attacks, a column headed Modifier can only be for initiative."""
    has_rivals = any(re.search(r"\b(str|dex|at+[ak]|dam|dmg|hit\b(?! p))", field.heading) for field in layout.fields)
    if (field := layout.unread("mod", "modifier")) and not has_rivals and not layout.find("initiative bonus"):
        layout.read_as(field, "initiative bonus")


def rolled_initiative(layout: Layout) -> None:
    """A tracker's Initiative column holds what was rolled. It has no signs, and is too high to be bonuses."""
    field = layout.find("initiative")
    if field is None or layout.find("initiative bonus"):
        return
    rolls = {line: _A_ROLL.fullmatch(cell) for line, cell in field.cells.items()}
    scores = {line: int(roll[1]) for line, roll in rolls.items() if roll}
    are_high = scores and mean(scores.values()) >= _A_HIGH_MEAN_BONUS and max(scores.values()) >= _A_HIGH_BONUS
    ratings = numbers_in(layout.cells("cr").values())
    are_mighty = ratings and mean(ratings) >= _A_HIGH_CHALLENGE  # and so may have such bonuses
    if not are_high or are_mighty or len(scores) < len(rolls):
        return
    if layout.sheet.find(field.heading):  # Init is the bonus's own alias, whatever its figures are.
        layout.notes.append("Init was read as a bonus. If it holds what was rolled, head it Initiative.")
    else:
        field.term, layout.scores = None, scores
        layout.use_in_a_fight(field, "it seems to hold old rolls; if not, head it Initiative Bonus")


def unnamed_bonus(layout: Layout) -> None:
    """Beside a column that gives initiative, one that is headed only Bonus may be for anything."""
    field, initiative = layout.find("bonus"), layout.find("initiative")
    if field and initiative and field.cells.keys() & initiative.cells.keys():
        layout.pass_over(field, f"{quoted(initiative.heading)} gives initiative; if this does, head it Init Bonus")


ARMOR_AND_INITIATIVE = (settle_armor_class, bonus_without_its_die, lone_modifier, rolled_initiative, unnamed_bonus)
"""In the order in which they have to run, for a game whose initiative has a bonus of its own."""


def explain_bare_kinds(layout: Layout, kinds: Collection[str]) -> None:
    """Under Fire alone, a 1 may mean immune, resistant or full damage."""
    for field in layout.fields:
        if field.heading in kinds and not field.term:
            layout.pass_over(field, "list kinds of damage under Resistances, Immunities or Weaknesses")


def columns_of_one_kind(layout: Layout, kinds: Collection[str]) -> Iterator[tuple[Field, str, str]]:
    """Such as Fire Resistance or `immune_cold`, each with its kind of damage and the term for a list of its like."""
    for field in [field for field in layout.fields if not field.term and not field.is_used]:
        named = words_in(field.heading)
        own = [word for word in named if word in kinds]
        rest = [word for word in named if word not in (*kinds, "damage")]
        if len(own) == len(rest) == 1 and (listing := LISTS.get(rest[0][:3])):
            yield field, own[0], listing
