"""Markdown tables, printed as each section ends."""

from collections.abc import Iterable, Sequence

Row = Sequence[object]


def met(condition: bool) -> str:
    return "yes" if condition else "**no**"


def table(title: str, note: str, header: Row, rows: Iterable[Row]) -> None:
    print(f"\n## {title}\n\n{note}\n")
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(f'{cell:.2f}' if isinstance(cell, float) else str(cell) for cell in row)} |", flush=True)
