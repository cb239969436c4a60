"""Rewrite the generated parts of docs/systems/ from the text of /help: python -m tests.tools.system_pages"""

from itertools import product
from pathlib import Path

from rules.systems import all_systems
from rules.systems.future_imperfect.cards import DIES, TRAININGS
from rules.systems.future_imperfect.plans import SPEEDS
from rules.systems.novus.guide import ACTION_TABLE
from rules.view.help import system_page
from tests.rules.future_imperfect.odds import odds
from tests.tools.marked import rewritten

FOLDER = Path(__file__).parents[2] / "docs" / "systems"


def table(header, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def guide(system):
    sections = system_page(system)
    if system.id == "novus":  # Discord has no tables, so /help lists these among the moves
        moves = [line for line in sections["Moves"].splitlines() if not line.startswith("- **")]
        sections["Moves"] = "\n".join([*moves, "", table(["Size", "Actions and modifiers"], ACTION_TABLE.items())])
    return "\n\n".join(f"## {heading}\n\n{text}" if heading else text for heading, text in sections.items())


def odds_table():
    def cell(skill, speed):
        chances = odds(skill, speed)
        return f"{float(chances.first_quartile):.2f}, {chances.no_action * 54}/54"

    skills = [f"{training}{die}".removeprefix("1") for die, training in product(DIES, range(1, TRAININGS + 1))]
    return table(["Skill", *SPEEDS], ([f"`{skill}`", *(cell(skill, speed) for speed in SPEEDS)] for skill in skills))


def path_of(system):
    return FOLDER / f"{system.id}.md"


def page(system):
    """The page as it is, with each marked part written anew."""
    writers = {"guide": lambda: guide(system), "odds": odds_table}
    start = "<!-- guide: written by python -m tests.tools.system_pages -->"
    blank = f"# {system.title} (`{system.id}`)\n\n{start}\n<!-- end -->\n"
    text = path_of(system).read_text("utf-8") if path_of(system).exists() else blank
    return rewritten(text, "system_pages", writers)


if __name__ == "__main__":
    for system in all_systems().values():
        path_of(system).write_text(page(system), "utf-8")
