"""A stored fight: its round, its clock, and who is away. The rules for stored fields in `state.py` hold here too."""

from typing import Annotated, Generic, TypeVar

from msgspec import Meta, field

from rules.model import limits
from rules.model.state import C, Fraction, Moment, Phase, Record, Tally, Timer, Words


class Pace(Record):
    deadline: int | None = None
    remind: int | None = None
    window: int | None = None
    weekends: bool = True
    timezone: str = "UTC"
    blocks: bool = False


class Wait(Record):
    since: Moment
    reminded: bool = False
    used: dict[str, Fraction] = {}  # the seconds taken by those who were awaited for this before, by their waits' keys


class Absence(Record):
    standin: int | None = None
    until: Moment | None = None


class LastStep(Record):
    """The step that an undo would take back."""

    stamp: int
    seat: int | None = None
    rolled: bool = False
    revealed: bool = False
    is_secret_roll: bool = False


class Backlog(Record):
    """The bot has moves to make by itself that didn't fit in one step, or that an undo brought back."""

    since: Moment
    started_round: bool = False
    after_undo: bool = False  # the bot waits a little, so that the GM can undo further


R = TypeVar("R", bound=Record)


class Fight(Record, Generic[C, R]):
    system: str
    title: Annotated[str, Meta(max_length=limits.TITLE)] = ""
    manual: bool = False
    options: list[Words] = []
    gms: list[int] = []
    step: Tally = 0
    round: Tally = 0
    round_begun: bool = False  # someone who was up has moved in it; the bot's moves for the absent don't count
    phase: Phase = "setup"
    ended_in: Phase | None = None
    stalled: bool = False  # the round needed no move, and waits for the GM
    serial: Tally = 0  # the latest id given out
    combatants: list[C] = []
    timers: list[Timer] = []
    parts: list[R] = []  # what the system's parts store, one record each
    pace: Pace = field(default_factory=Pace)
    waits: dict[str, Wait] = {}
    away: dict[int, Absence] = {}
    late: list[int] = []  # the seats that missed a deadline in this round, and have done nothing since
    more_time: dict[int, Annotated[list[Words], Meta(max_length=limits.COMBATANTS * 2)]] = {}  # by seat: waits' keys
    used_posts: Annotated[list[Tally], Meta(max_length=limits.USED_POSTS)] = []  # checksums of their links
    timeouts: Tally = 0
    paused: bool = False
    backlog: Backlog | None = None
    last: LastStep | None = None
