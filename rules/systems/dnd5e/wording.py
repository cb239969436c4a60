"""How the books of 2014 and 2024 print a monster."""

import re
from collections.abc import Callable

from rules.model.refusal import Refusal
from rules.model.text import quoted
from rules.parts.d20.attack_columns import join_attack_columns
from rules.parts.d20.qualifiers import exceptions_in_another_column, plain_and_qualified
from rules.parts.d20.sheet_rules import ARMOR_AND_INITIATIVE
from rules.parts.d20.terms import D20_TERMS
from rules.reading.rosters.cells import number_in
from rules.reading.stats import NO, YES
from rules.reading.terms import WORD, Rank, Term, Texts, Wording, unused, without_remark, words
from rules.systems.dnd5e import sheet_rules
from rules.systems.dnd5e.actions import read_actions
from rules.systems.dnd5e.adventurer import DAMAGE_KINDS, SAVES
from rules.systems.dnd5e.sheet_legendary import USUAL_USES, legendary_uses
from rules.systems.dnd5e.sheet_lists import OF_SOME_WEAPONS, kind_meant, lists_of_kinds
from rules.systems.dnd5e.sheet_rules import ABILITIES, ANY_ABILITY

_SCORE = rf"{WORD}(?: [+-][0-9]+){{0,2}}"  # 14 (+2), or since 2024 with the modifier and the save: 14 +2 +5
_SAVE = rf"\b({ANY_ABILITY})[ :='\"]*([+-]? ?[0-9]++)(?!d[0-9]| ?(?:plus|\+ ?[a-z]))"
_SAVES = rf"(?:{ANY_ABILITY}) ?[+-] ?[0-9]+(?:,? (?:{ANY_ABILITY}) ?[+-] ?[0-9]+)*"
_WORDS_FOR_A_SAVE = ("save", "saving throw", "save bonus", "save modifier", "save proficiency")
_WORDS_FOR_SAVES = (
    "saving throws, saves, save throws, save proficiencies, saving throw proficiencies, proficient saves, proficiencies"
)


def _score(text: str) -> str:
    return without_remark(re.sub("(?: [+-][0-9]+){1,2}$", "", text))


def _ability(ability: str) -> Term:
    def save(text: str) -> Texts:
        if printed := re.fullmatch("[0-9]+ [+-][0-9]+ ([+-][0-9]+)", text):
            return {f"{ability[:3]}_save": printed[1]}
        score = re.fullmatch("[0-9]{1,2}", _score(text))
        return {f"{ability[:3]}_save": str((int(score[0]) - 10) // 2)} if score else {}

    names = [ability[:3], ability, f"{ability[:3]} score", f"{ability} score"]
    return Term(names, _dexterity if ability == "dexterity" else None, _SCORE, guesses=save)


def _modifier(ability: str) -> Term:
    """It gives the save, as a score does. That of Dexterity is the bonus to initiative too."""

    def follows(text: str) -> Texts:
        stats = [f"{ability[:3]}_save", *["bonus"] * (ability == "dexterity")]
        return dict.fromkeys(stats, text.strip("()"))

    names = [f"{name} {word}" for word in ("mod", "modifier", "bonus") for name in (ability[:3], ability)]
    return Term(names, guesses=follows)


def _dexterity(text: str) -> Texts:
    if text.startswith(("+", "-")):
        raise Refusal(f"Dex is the score, such as 14, not {quoted(text)}. Give a modifier as initiative {text}.")
    return {"dex": _score(text)}


def _saves(text: str) -> Texts:
    return {f"{ability[:3]}_save": bonus for ability, bonus in re.findall(_SAVE, text)}


def _one_save(ability: str) -> Term:
    names = [f"{name} {save}" for name in (ability[:3], ability) for save in _WORDS_FOR_A_SAVE]

    def bonus(text: str) -> Texts:
        """Some sheets only tick the saves in which a creature is proficient."""
        return {} if text and text in YES | NO and not text.isdigit() else {f"{ability[:3]}_save": text}

    return Term([*names, f"save {ability[:3]}"], bonus, WORD, Rank.EXACT)


def _armor(text: str) -> Texts:
    """It is the armor class if it is a number, and otherwise what she wears."""
    return {"ac": text} if text[:1].isdigit() else {}


def _kinds(field: str) -> Callable[[str], Texts]:
    """The kinds of damage in a list that may have conditions and other things too."""

    def read(text: str) -> Texts:
        certain, _ = plain_and_qualified(OF_SOME_WEAPONS.sub("", text))
        named = dict.fromkeys(re.findall("[a-z]+", " ".join(certain)))
        for word in named:
            if meant := kind_meant(word):
                raise Refusal(f"{quoted(word)} is not a kind of damage. Is it {meant}?")
        kinds = " ".join(kind for kind in DAMAGE_KINDS if kind in named)
        return {field: kinds} if kinds else {}

    return read


def _list_of_kinds(field: str, names: str) -> Term:
    of_damage = [f"damage {name}" for name in (*words(names), field)]
    return Term([*words(names), *of_damage], _kinds(field), None, is_wordy=True)


def _legendary(text: str) -> Texts:
    """Monster sheets mark a legendary creature with a word, or give its whole paragraph."""
    if uses := re.search(
        r"^[0-9]+(?= ?(?:/|per) ?(?:round|turn))|(?<=take )[0-9]+(?= legendary)|(?<=uses: )[0-9]+", text
    ):
        return {"legendary": uses[0]}
    if (text in NO and text != "0") or re.match(r"(?:no|not|non|none)\b", text):
        return {}
    is_legendary = number_in(text) is None and (text in {*YES, "legendary"} or " " in text)
    return {"legendary": USUAL_USES if is_legendary else text}


WORDING = Wording(
    (
        *D20_TERMS,
        *map(_ability, ABILITIES),
        *map(_one_save, ABILITIES),
        *map(_modifier, ABILITIES),
        Term(words("armor, armour"), guesses=_armor),
        Term(words(_WORDS_FOR_SAVES), _saves, _SAVES, has_many_figures=True),
        _list_of_kinds("resist", "resistances, resistance"),
        _list_of_kinds("immune", "immunities, immunity"),
        _list_of_kinds("vulnerable", "vulnerabilities, vulnerability, weaknesses, weakness"),
        Term(["legendary"], _legendary, WORD, Rank.EXACT, may_be_prose=True),
        Term(
            words("legendary actions, legendary action uses, legendary actions count, number legendary actions"),
            _legendary,
            WORD,
            may_be_prose=True,
        ),
        unused("perception, legendary resistance"),
        Term(["mod save"], value="", is_wordy=True),  # these head the columns of the scores
    ),
    guessed_together=SAVES,  # Dexterity alone says nothing of whether she is proficient.
    attacks=read_actions,
)
SHEET_RULES = (
    *ARMOR_AND_INITIATIVE,
    sheet_rules.scores_in_one_column,
    sheet_rules.scores_or_modifiers,
    sheet_rules.proficient_saves,
    sheet_rules.zeros_for_ordinary_saves,
    lists_of_kinds,
    exceptions_in_another_column,
    sheet_rules.whole_stat_blocks,
    legendary_uses,
    sheet_rules.outcomes_in_the_next_cell,
    join_attack_columns,
)
