"""Chummer saves, made from numbers."""

from collections.abc import Iterable
from xml.sax.saxutils import escape

# A save's bulk is many small elements like these, which cost a parser far more than one long text.
GEAR = (
    "<gear><guid>{:032x}</guid><name>Flare</name><category>Survival</category><rating>0</rating><qty>1</qty>"
    "<cost>25</cost><equipped>True</equipped><children /><notes /></gear>\n"
)


def xml(**fields: object) -> str:
    """An element for each field. A dict is its children, and a list is several elements with one tag."""
    return "".join(
        f"<{tag}>{xml(**item) if isinstance(item, dict) else escape(str(item))}</{tag}>"
        for tag, value in fields.items()
        for item in (value if isinstance(value, list) else [value])
    )


def improvement(kind: str, value: int, unique: str = "", enabled: bool = True, **fields: object) -> str:
    """A bonus such as `InitiativePass`. Of those that share a `unique` label, only the highest counts."""
    return xml(improvement={"unique": unique, "val": value, "improvementttype": kind, "enabled": enabled, **fields})


def save(
    name: str,
    *,
    reaction: int = 4,
    intuition: int = 3,
    edge: int = 2,
    body: int = 3,
    willpower: int = 3,
    agility: int = 5,
    strength: int = 3,
    improvements: Iterable[str] = (),
    alias: str = "",
    edition: int = 4,
    size: int = 0,
    **sections: object,
) -> bytes:
    """A `.chum` file, or in `edition` 5 a `.chum5`, filled with gear up to `size` bytes. `sections` go to `xml`."""
    encoding, width = ("utf-8", 1) if edition == 5 else ("utf-16", 2)
    # Chummer's stored INI is of no use, so an importer that reads this one goes wrong.
    values = {"BOD": body, "REA": reaction, "INT": intuition, "WIL": willpower, "EDG": edge, "INI": 99}
    values |= {"AGI": agility, "STR": strength}
    attributes = "".join(
        f"<attribute><name>{key}</name><totalvalue>{value}</totalvalue></attribute>" for key, value in values.items()
    )
    head = (
        f'<?xml version="1.0" encoding="{encoding}"?>\n<character>\n'
        f"{'<gameedition>SR5</gameedition>' if edition == 5 else ''}"
        f"<name>{escape(name)}</name><alias>{escape(alias)}</alias>\n"
        f"<attributes>{attributes}</attributes>\n{xml(**sections)}<gears>"
    )
    tail = f"</gears>\n<improvements>{''.join(improvements)}</improvements>\n</character>"
    count = (size - len((head + tail).encode(encoding))) // (width * len(GEAR.format(0)))
    return (head + "".join(GEAR.format(number) for number in range(count)) + tail).encode(encoding)
