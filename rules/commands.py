"""Everything that can be asked of a fight. Slash commands, buttons, forms and the clock all send these.

A `name` may stand for several combatants, or be empty for the caller's own. A `Person` is an id from outside the
game; the fight stores only that person's seat.
"""

from typing import Literal

from msgspec import Struct

from rules.state import Verb

Person = int
Table = dict[int, list[str]]
"""The cells of a spreadsheet's rows that are not blank, by row number."""


class Command(Struct):
    pass


class Start(Command):
    system: str
    title: str = ""
    manual: bool = False
    options: str = ""


class LoadExport(Command):
    text: str


class Join(Command):
    name: str
    stats: str = ""
    master: str = ""


class Add(Command):
    name: str
    stats: str = ""
    count: int = 1
    group: str = ""
    hidden: bool = False
    player: Person | None = None
    master: str = ""


class LoadTable(Command):
    rows: Table


class Edit(Command):
    name: str
    stats: str = ""
    rename: str | None = None
    player: Person | None = None
    hidden: bool | None = None
    out: bool | None = None
    score: int | None = None
    group: str | None = None


class Remove(Command):
    name: str


class Begin(Command):
    surprise: bool = False


class Skip(Command):
    pass


class Undo(Command):
    pass


class End(Command):
    manager: bool = False  # the caller has Manage Server


class SetGm(Command):
    person: Person
    remove: bool = False
    manager: bool = False


class RollInitiative(Command):
    name: str = ""
    faces: str = ""
    total: int | None = None


class RollDice(Command):
    dice: str
    name: str = ""
    note: str = ""
    secret: bool = False


class Move(Command):
    """A move whose meaning is the system's own. `words` is its action, its use of Edge, or a hold's number."""

    verb: Verb
    name: str = ""
    words: str = ""
    note: str = ""
    target: str = ""
    faces: str = ""


class Damage(Command):
    name: str
    amount: int
    kind: str = ""


class Heal(Damage):
    pass


class AddEffect(Command):
    name: str
    label: str
    rounds: int | None = None
    turns: int | None = None
    hidden: bool = False


class RemoveEffect(Command):
    name: str
    label: str


class SetTimer(Command):
    label: str
    ticks: int = 1
    at: int | None = None
    hidden: bool = False


class SetPace(Command):
    deadline: str | None = None
    remind: str | None = None
    window: str | None = None
    weekends: bool | None = None
    timezone: str | None = None
    blocks: bool | None = None


class Queue(Command):
    verb: Literal["act", "hold"]
    name: str = ""
    words: str = ""
    note: str = ""


class ClearQueue(Command):
    name: str = ""


class Away(Command):
    until: str = ""
    standin: Person | None = None


class Back(Command):
    pass


class Tick(Command):
    """From the bot: a due time has come."""


class Pause(Command):
    """From the bot: it can't post in the channel. `retract` takes back a timeout that nobody was told of."""

    retract: int | None = None


class Resume(Command):
    """From the bot: a board was posted late, so the waits that began after this stamp start now."""

    unseen_after: int
