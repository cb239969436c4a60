"""How the books print a creature."""

import re
from functools import partial

from rules.parts.common_terms import attributes
from rules.parts.d20.armor_columns import settle_armor_class
from rules.parts.d20.attack_columns import join_attack_columns
from rules.parts.d20.qualifiers import exceptions_in_another_column
from rules.parts.d20.sheet_rules import bonus_without_its_die, unnamed_bonus
from rules.parts.d20.strikes import read_strikes
from rules.parts.d20.terms import D20_TERMS
from rules.reading.rosters.layout import Layout
from rules.reading.terms import WORD, Term, Texts, Wording, prose, same_as, unused, words
from rules.systems.pathfinder2.character import DAMAGE_GROUPS, DAMAGE_KINDS
from rules.systems.pathfinder2.sheet_lists import lists_of_kinds

_WITH_A_VALUE = rf"({'|'.join(DAMAGE_GROUPS)})(?: damage)?( [1-9][0-9]?)"


def _listing(field: str, label: str, entry: str) -> Term:
    """Entries that the bot can't judge are passed over, such as cold iron, or one with exceptions."""

    def gives(text: str) -> Texts:
        text = re.sub(r"\bpositive\b", "vitality", re.sub(r"\bnegative\b", "void", text))  # as they were once called
        entries = (re.fullmatch(entry, one.strip(" .")) for one in re.split("[,;]", re.sub(r"\(.*?\)", "?", text)))
        known = " ".join("".join(one.groups()) for one in entries if one)
        return {field: known} if known else {}

    return Term([label], gives, None, is_wordy=True)


def _saves_in_one_column(layout: Layout) -> None:
    if field := layout.unread("saves", "saving throws"):
        for save in ("fort", "ref", "will"):
            pattern = re.compile(rf"\b{save}[a-z]*:? ?([+-]?[0-9]+)", re.IGNORECASE)
            found = {line: pattern.search(cell) for line, cell in field.cells.items()}
            layout.read_as(field, save, {line: bonus[1] for line, bonus in found.items() if bonus})


WORDING = Wording(
    (
        *D20_TERMS,
        *attributes("willpower", "perception"),
        # Perception is the bonus, unless another is given for initiative.
        Term(
            words("perception, per, perc, perception modifier, perception bonus"),
            value=WORD,
            guesses=lambda text: {"bonus": text},
        ),
        same_as("fortitude", "fortitude, fort, fortitude save, fort save"),
        same_as("reflex", "reflex, ref, reflex save, ref save"),
        same_as("will", "will, will save"),
        unused("creature, hardness, regeneration, fast healing"),
        prose("darkvision, greater darkvision, low light vision, scent, tremorsense, lifesense"),
        _listing("immune", "immunities", rf"({'|'.join(DAMAGE_KINDS)})"),
        _listing("resist", "resistances", _WITH_A_VALUE),
        _listing("weak", "weaknesses", _WITH_A_VALUE),
        prose("void healing, negative healing, +1 status, +2 status"),
    ),
    attacks=partial(read_strikes, kinds=DAMAGE_KINDS, traits=r"\b(?:agile|(?:deadly|fatal)[ -]?[0-9]?d[0-9]{1,2})\b"),
)
SHEET_RULES = (
    settle_armor_class,
    bonus_without_its_die,
    unnamed_bonus,
    _saves_in_one_column,
    lists_of_kinds,
    exceptions_in_another_column,
    join_attack_columns,
)
