"""How monster sheets give scores, saves and actions, where that is not as the books print them."""

import re
from itertools import pairwise, product
from statistics import median

from rules.reading.rosters.cells import are_most, number_in, numbers_in
from rules.reading.rosters.layout import OUTRANKED, Field, Layout
from rules.reading.stats import NO, YES
from rules.reading.tables import as_typed
from rules.reading.terms import plain

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
ANY_ABILITY = "|".join(f"{ability[:3]}(?:{ability[3:]})?" for ability in ABILITIES)
_SHORT = [ability[:3] for ability in ABILITIES]
_A_USUAL_MODIFIER, _A_LOW_SCORE = 5, 8
_ONE_OF_SIX = rf"\W*?(?:({ANY_ABILITY})\W+?)?([+-]?[0-9]{{1,2}})(?![0-9])(?: ?\([+-]?[0-9]+\))?"
_SCORE_MODIFIER_SAVE = re.compile(r"^([0-9]+)[ /|,(]+([+-][0-9]+)[ /|,()]+([+-][0-9]+)\)?$")
_AN_OUTCOME = re.compile(r"(?:\|+[A-Z]+\|+)?((?:If the sav[a-z ]+ (?:is succ|succ)|On a succ|Success:).*)", re.DOTALL)
_A_SKILL = re.compile(r"\bskill:[^,;]*")  # which a list of proficiencies has beside its saves
_MANY_TICKS = 10


def scores_in_one_column(layout: Layout) -> None:
    """As `STR 15, DEX 8` and so on, or as six bare figures in the books' order."""
    if any(map(layout.cells, _SHORT)):
        return
    for heading in ("ability scores", "abilities", "attributes", "scores", "stats"):
        field = layout.unread(heading)
        if field and are_most(field.cells.values(), _six_scores):
            rows = {line: scores for line, cell in field.cells.items() if (scores := _six_scores(cell))}
            for name in _SHORT:
                layout.read_as(field, name, {line: scores[name] for line, scores in rows.items()}).filled = field.filled
            return


def _six_scores(cell: str) -> dict[str, str]:
    text = plain(as_typed(cell))
    if not re.fullmatch(rf"(?>{_ONE_OF_SIX}){{6}}\W*", text):
        return {}
    pairs = zip(_SHORT, re.findall(_ONE_OF_SIX, text), strict=True)
    scores = {name[:3] or in_order: score for in_order, (name, score) in pairs}
    return scores if len(scores) == len(_SHORT) else {}


def scores_or_modifiers(layout: Layout) -> None:
    """Columns headed STR to CHA hold modifiers if they have signs, or if none of their numbers is like a score."""
    for name in _SHORT:
        layout.rewrite(name, lambda cell: _SCORE_MODIFIER_SAVE.sub(r"\1 \2 \3", cell))
    fields = {name: field for name in _SHORT if (field := layout.find(name))}
    cells = [cell for field in fields.values() for cell in field.cells.values()]
    numbers = numbers_in(cells)
    is_low = any(numbers) and median(numbers) <= _A_USUAL_MODIFIER and (min(numbers) < 0 or max(numbers) < _A_LOW_SCORE)
    if is_low or 2 * sum(cell.startswith("+") for cell in cells) > len(cells):
        layout.notes.append("The sheet's abilities look like modifiers rather than scores, and were read as such.")
        for name, field in fields.items():
            layout.read_as(field, f"{name} mod")
        return
    for name, field in fields.items():
        layout.rewrite(name, lambda cell: "" if cell == "0" else cell)  # not listed
        if field.cells and (modifiers := layout.find(f"{name} mod")):
            layout.pass_over(modifiers, OUTRANKED if name == "dex" else "")


def proficient_saves(layout: Layout) -> None:
    """A save that is only named or ticked is the ability's modifier and the proficiency bonus."""
    layout.rewrite("saves", lambda cell: _A_SKILL.sub("no", cell))
    listing = layout.find("saves")
    named = {line: cell for line, cell in layout.cells("saves").items() if not re.search("[0-9]", cell)}
    proficient = {line: [name[:3] for name in re.findall(rf"\b(?:{ANY_ABILITY})\b", named[line])] for line in named}
    sources = [listing] if listing and any(proficient.values()) else []
    ones_are_ticks = _ones_are_ticks(layout)
    for name in _SHORT:
        field = layout.find(f"{name} save")
        ticks = {*field.cells.values()} if field else set()
        if field and ticks <= YES | NO and (ones_are_ticks or not ticks <= {"0", "1"}):
            sources.append(field)
            field.term, field.is_used = None, True
            for line in (line for line, cell in field.cells.items() if cell in YES):
                proficient.setdefault(line, []).append(name)
    if sources:
        saves = {line: _saves(layout, line, names) for line, names in proficient.items() if names}
        if listing:
            listing.cells = {line: cell for line, cell in listing.cells.items() if line not in named}
        layout.read_as(sources[0], "saves", (listing.cells if listing is sources[0] else {}) | saves)
        if not all(saves.values()):
            layout.notes.append("Saves that are only named need a score and a CR. Without those, they were left out.")


def _ones_are_ticks(layout: Layout) -> bool:
    """Saves of nothing but 0 and 1 are ticks if there are many, or if a score shows that some +1 can't be right."""
    columns = {name: layout.cells(f"{name} save") for name in _SHORT}
    if {cell for cells in columns.values() for cell in cells.values()} - {"0"} != {"1"}:
        return False
    ones = [(line, name) for name, cells in columns.items() for line, cell in cells.items() if cell == "1"]
    return len(ones) >= _MANY_TICKS or any((_modifier(layout, line, name) or 0) > 1 for line, name in ones)


def _saves(layout: Layout, line: int, names: list[str]) -> str:
    bonus = number_in(layout.cells("proficiency bonus").get(line, ""))
    word = "proficiency bonus" if bonus else "cr" if line in layout.cells("cr") else "level"
    if source := layout.find(word):
        source.is_used = True
    if not bonus and (rating := layout.cells(word).get(line)):
        whole = re.match("[0-9]{1,2}(?![0-9/-])", rating)  # 1/4 is less than 1, also once Excel has made it a date
        bonus = 2 + max(0, int(whole[0]) - 1) // 4 if whole else 2
    modifiers = {name: modifier for name in names if (modifier := _modifier(layout, line, name)) is not None}
    return ", ".join(f"{name} {modifier + bonus:+}" for name, modifier in modifiers.items()) if bonus else ""


def zeros_for_ordinary_saves(layout: Layout) -> None:
    """A 0 is a save of +0, unless the sheet has no other way to give an ordinary save, such as a blank."""
    fields = {name: field for name in _SHORT if (field := layout.find(f"{name} save"))}
    lines = {line for field in fields.values() for line in field.cells}
    scored = [line for line in lines if all(_modifier(layout, line, name) is not None for name in _SHORT)]
    zeros, ordinary = [], 0
    for line, (name, field) in product(scored, fields.items()):
        save, modifier = field.cells.get(line, ""), _modifier(layout, line, name)
        if save == "0" and modifier:
            zeros.append((field, line))
        elif modifier and number_in(save) in (None, modifier):
            ordinary += 1
    if len(zeros) > ordinary:
        layout.notes.append("Saves of 0 seem to mean “not listed”, so each is the ability's modifier.")
        for field, line in zeros:
            del field.cells[line], field.filled[line]


def _modifier(layout: Layout, line: int, name: str) -> int | None:
    score = number_in(layout.cells(name).get(line, ""))
    return number_in(layout.cells(f"{name} mod").get(line, "")) if score is None else (score - 10) // 2


def whole_stat_blocks(layout: Layout) -> None:
    """A column may hold each creature's page, with the book's line breaks. Its actions are under their heading."""
    for field in layout.fields:
        actions = {line: cell.partition("\nActions\n")[2] for line, cell in field.cells.items()}
        if 2 * sum(map(bool, actions.values())) > len(actions):
            field.is_used = True
            layout.attacks.append(Field("", {line: _unwrapped(text) for line, text in actions.items()}, is_used=True))


def outcomes_in_the_next_cell(layout: Layout) -> None:
    """A sheet with a cell for each paragraph parts an action from what a successful save does, such as halve it."""
    for before, field in pairwise(_in_reading_order(layout.fields)):
        for line in field.as_written.keys() & before.as_written.keys():
            if outcome := _AN_OUTCOME.match(field.as_written[line]):
                before.as_written[line] = before.cells[line] = f"{before.as_written[line]} {outcome[1]}"
                del field.as_written[line], field.cells[line], field.filled[line]


def _in_reading_order(fields: list[Field]) -> list[Field]:
    """A program may have sorted Action 10 before Action 2."""
    spare = [field for field in fields if not (field.term or field.purpose)]
    numbered = iter(sorted((field for field in spare if _number_of(field)), key=_number_of))
    return [next(numbered) if _number_of(field) else field for field in spare]


def _number_of(field: Field) -> int:
    number = re.search("[0-9]{1,3}$", field.heading)
    return int(number[0]) if number else 0


def _unwrapped(text: str) -> str:
    text = re.sub(r"(?m)^(?:\w+ Actions|Reactions)\n", "", text)
    return re.sub(r"(?<!\.)\n", " ", re.sub(r"(?<=[a-z])-\n", "", text))
