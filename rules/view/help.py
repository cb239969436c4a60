"""A system's page, in Markdown. /help and the docs both show it."""

from rules.play.system import System


def system_page(system: System) -> dict[str, str]:
    """Its sections, by heading. The first has none."""
    guide = system.guide
    sections = {
        "": guide.summary,
        "Stats": _stats(system),
        "Options": _bullets([f"`{option}`: {meaning}" for option, meaning in system.all_options.items()]),
        "Moves": _bullets([*(move.help for move in system.moves if move.help), *guide.notes]),
        "Attacks": _bullets([*system.attack.help]),
        "Rulings": _bullets([*guide.rulings]),
    }
    return {heading: text for heading, text in sections.items() if text}


def _stats(system: System) -> str:
    items = []
    for stat in system.sheet.stats.values():
        alias = f" (`{stat.alias}`)" if stat.alias else ""
        items.append(f"`{stat.name}`{alias}: {stat.help}")
    return f"{_bullets(items)}\n\nFor example: `{system.sheet.example}`"


def _bullets(items: list[str]) -> str:
    return "\n".join(f"- {item}" for item in items)
