"""What comes of reading attacks that are described in words."""

import re
from dataclasses import dataclass, field

from rules.model import limits

_A_PLURAL_OR_SINGULAR = re.compile(r"(?:ves|es|s|e|f)\b")


@dataclass
class Described:
    macros: dict[str, str] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)  # the stretches that have a roll of which no macro was made

    def add(self, name: str, body: str) -> None:
        """Claw and Claws with one roll are one attack. Another roll under a name that is taken is in doubt."""
        if any(body == other and _stem(name) == _stem(known) for known, other in self.macros.items()):
            return
        taken = next((other for known, other in self.macros.items() if name.casefold() == known.casefold()), None)
        if taken and body.endswith(" ranged") and not taken.endswith(" ranged"):
            self.add(f"{name} ranged", body)
        elif taken or len(self.macros) == limits.MACROS or len(name) > limits.NAME or len(body) > limits.MACRO:
            self.doubts.append(f"{name} {body}")
        else:
            self.macros[name] = body


def _stem(name: str) -> str:
    return _A_PLURAL_OR_SINGULAR.sub("", name.casefold())
