"""What a fight stores. People appear as seat numbers, and times as seconds since the epoch.

Fields that equal their default are not stored, so changing a default changes the stored format.
"""

from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Struct, field

from rules.reading.stats import Stat

Phase = Literal["setup", "rolling", "declaring", "acting", "ended"]
Verb = Literal["act", "hold", "interrupt", "edge", "declare"]
LineKind = Literal["", "round", "roll", "note", "reminder"]
HitPoints = Annotated[int | None, Stat("Hit points. At 0 or less, out.", example="12")]


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Records refer to each other by id, so there is no cycle for the garbage collector to look for."""


class Line(Record, array_like=True):
    """A sentence of the story. `private` replaces `public` for the GMs and for `seat`."""

    public: str
    kind: LineKind = ""
    private: str = ""
    seat: int | None = None

    def told_to(self, seat: int | None, gm: bool) -> str:
        return self.private if self.private and (gm or (seat is not None and seat == self.seat)) else self.public


class Roll(Record, array_like=True):
    """An initiative roll. `formula` says what was rolled, so that a group knows who may share it."""

    formula: str
    total: int
    faces: list[int] = []
    shown: str = ""


class Turn(Record, array_like=True, eq=False):
    who: int
    at: float | None = None  # None for a turn outside the count
    kind: str = ""
    part: int = 0  # which of her turns this round, where a system needs to know


class Effect(Record):
    label: str
    last_round: int | None = None
    turns: int | None = None
    hidden: bool = False
    seat: int | None = None  # a player who added it hidden, and so sees it


class Queued(Record):
    verb: Literal["act", "hold"]
    words: str = ""
    note: str = ""
    spoiled: bool = False


class Intent(Record):
    """What someone who is up has announced, and who may still answer it."""

    since: float
    text: str = ""
    defenders: list[int] = []
    passed: list[int] = []
    closed: bool = False
    pending: Queued | None = None  # an act that plays once they have answered


class Subject(Record, eq=False):
    """Whatever can be up: a combatant or a timer."""

    id: int
    name: str
    owner: int | None = None  # None for the GM's
    hidden: bool = False
    renamed_from: str = ""
    moves: int = 0  # tells one of her turns from the next


class Timer(Subject):
    setter: int | None = None
    ticks: int = 1
    at: int = 0  # its score, in a system that counts down
    next_at: int = 0
    first: bool = False  # its next tick comes before every turn of this round


class Combatant(Subject):
    """Each system subclasses this, and annotates the fields that are its stats."""

    group: str = ""
    lot: int = 0  # the roll-off
    out: bool = False
    hp: int | None = None
    damage: int = 0
    roll: Roll | None = None
    score: int | None = None
    holding: bool = False
    passes_all: bool = False
    effects: list[Effect] = []
    intent: Intent | None = None
    queued: Queued | None = None

    @property
    def queued_moves(self) -> list[Queued]:
        """Her next move, and any act of hers that waits for others to answer."""
        return [move for move in (self.queued, self.intent.pending if self.intent else None) if move]

    def spoil_queue(self) -> None:
        for move in self.queued_moves:
            move.spoiled = True

    def clear_queue(self) -> None:
        self.queued = None
        if self.intent:
            self.intent.pending = None


class Pace(Record):
    deadline: int | None = None
    remind: int | None = None
    window: int | None = None
    weekends: bool = True
    timezone: str = "UTC"
    blocks: bool = False


class Wait(Record, array_like=True):
    since: float
    reminded: bool = False


class Absence(Record):
    standin: int | None = None
    until: float | None = None


class LastStep(Record):
    """The step that an undo would take back."""

    stamp: int
    summary: Line
    seat: int | None = None
    rolled: bool = False
    dequeued: list[int] = []


C = TypeVar("C", bound=Combatant)


class Fight(Record, Generic[C]):
    system: str
    title: str = ""
    manual: bool = False
    options: list[str] = []
    gms: list[int] = []
    step: int = 0
    round: int = 0
    phase: Phase = "setup"
    stalled: bool = False  # the round needed no move, and waits for the GM
    serial: int = 0
    combatants: list[C] = []
    timers: list[Timer] = []
    pace: Pace = field(default_factory=Pace)
    waits: dict[str, Wait] = {}
    away: dict[int, Absence] = {}
    timeouts: int = 0
    paused: bool = False
    last: LastStep | None = None


class Entry(Record, array_like=True):
    """What one step adds to the log."""

    lines: list[Line]
    undoes: int | None = None  # the stamp of the step that this one took back
