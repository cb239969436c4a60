"""Finding the record that one of a system's parts keeps in a fight."""

from typing import Any, Protocol

from rules.model.fight import Fight, R


class Stored(Protocol):
    def __call__(self, kind: type[R], /) -> R:
        """The fight's record of this kind."""


class Records(dict[type, Any]):
    """By kind. A move asks some fifty times, so all but the first are plain lookups."""

    def __init__(self, fight: Fight[Any, Any]) -> None:
        self._fight = fight

    def __missing__(self, kind: type) -> Any:
        for record in self._fight.parts:
            if isinstance(record, kind):
                self[kind] = record
                return record
        raise LookupError(f"{self._fight.system} stores no {kind.__name__}")
