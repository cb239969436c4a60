"""A system's page, in Markdown. /help and the docs both show it."""

from rules.system import AnySystem


def stats_section(system: type[AnySystem]) -> str:
    sheet = system.sheet()
    lines = [f"- `{stat.name}`{stat.alias and f' (`{stat.alias}`)'}: {stat.help}" for stat in sheet.stats.values()]
    return "\n".join([*lines, "", f"For example: `{sheet.example}`"])


def system_page(system: type[AnySystem]) -> dict[str, str]:
    """Its sections, by heading. The first has none."""
    guide = system.guide
    sections = {
        "": guide.summary,
        "Stats": stats_section(system),
        "Options": "\n".join(f"- `{option}`: {meaning}" for option, meaning in system.options.items()),
        "Moves": "\n".join(f"- {move}" for move in guide.moves),
        "Rulings": "\n".join(f"- {ruling}" for ruling in guide.rulings),
    }
    return {heading: text for heading, text in sections.items() if text}
