"""What every fight stores of its combatants, timers and turns. `fight.py` has the whole that holds them.

People appear as seat numbers, and times as seconds since the epoch.

Fields that equal their default are not stored, so changing a default changes the stored format. The bounds on the
fields are far above what play can reach. They are there for states that come from a file.
"""

from typing import Annotated, Literal, Self, TypeVar

from msgspec import Meta, Struct, field

from rules.model import limits

_HUGE = 10**12

Phase = Literal["setup", "rolling", "declaring", "acting", "ended"]
Tally = Annotated[int, Meta(ge=0, le=_HUGE)]
Number = Annotated[int, Meta(ge=-_HUGE, le=_HUGE)]
Fraction = Annotated[float, Meta(ge=-_HUGE, le=_HUGE)]
Moment = Annotated[float, Meta(ge=0, le=2**33)]
Name = Annotated[str, Meta(max_length=limits.NAME)]
Note = Annotated[str, Meta(max_length=limits.NOTE)]
Text = Annotated[str, Meta(max_length=limits.TEXT)]  # unlike a note, it is one line
Words = Annotated[str, Meta(max_length=2 * limits.WORDS)]  # a plan grows as it is put in its standard spelling
Place = Annotated[list[Fraction], Meta(max_length=12)]  # in an order, where the highest comes first
Ids = Annotated[list[int], Meta(max_length=limits.COMBATANTS * 25)]


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Records refer to each other by id, so there is no cycle for the garbage collector to look for."""


class Roll(Record):
    """An initiative roll. `formula` says what was rolled, so that a group knows who may share it."""

    formula: Words
    total: Number
    faces: list[Tally] = []
    shown: str = ""


class Turn(Record, eq=False):
    who_id: int = field(name="who")
    at: Fraction | None = None  # None for a turn outside the count
    kind: Name = ""
    part: Number = 0  # which of her turns this round it is, where a system needs to know
    stage: Number = 0  # above 0 it comes before the count, and below 0 after it


class Aim(Record):
    """An attack as it was asked for. `dice` and `damage` take the place of the macro's."""

    targets: Ids
    macro: Name = ""
    dice: Words = ""
    damage: Words = ""
    modifier: Words = ""
    ends_turn: bool = False
    note: Note = ""


class Anchor(Record):
    """The turn with which an effect ends."""

    who_id: int = field(name="who")
    edge: Literal["start", "end"]
    not_this_turn: bool = False  # she was up when the effect was given
    place: list[Fraction] = []  # if she is out or gone: where in the count that turn would have come
    round: Tally = 0  # and in which round


class Effect(Record):
    label: Name
    last_round: Tally | None = None
    turns: Tally | None = None
    hidden: bool = False
    seat: int | None = None  # a player who added it hidden, and so sees it
    anchor: Anchor | None = None
    until_save: bool = False
    modifier: Words = ""
    by: int | None = None  # who sustains it
    last_place: Place = []  # it ends when the count gets here in its last round


ANNOUNCED_ACT = "an announced act"


class Queued(Record):
    verb: Literal["act", "hold"]
    words: Words = ""
    note: Note = ""
    seat: int | None = None  # who queued it
    spoiled: bool = False  # she was hurt, or given an effect by the other side, since
    not_this_turn: bool = False  # an undo gave her a turn back, and this move was meant for the one after
    attack: Aim | None = None  # its targets are in order of preference
    repeats: bool = False  # it is a standing order, for every turn
    keeps: bool = False  # nothing spoils it
    link: Words = ""  # to its note, if that is a post in the channel
    by_effect: bool = False  # that is what spoiled it, and no hit

    @property
    def in_words(self) -> str:
        return "a standing order" if self.repeats else "a queued move"


class Intent(Record):
    """What someone who is up has announced, and who may still answer it."""

    since: Moment
    text: str = ""  # for the board, which adds those who are `named`
    named: Ids = []  # the targets that were declared in the open
    words: Words = ""  # the action, as it was typed
    targets: Ids = []
    defenders: Ids = []  # the targets that are asked to defend, and have yet to
    passed: Ids = []
    closed: bool = False
    has_attacked: bool = False  # in this turn
    holds_dice: bool = False  # an attack's dice fall once holders have answered
    pending: Queued | None = None  # an act that plays once they have answered


class Subject(Record, eq=False):
    """Whatever can be up: a combatant or a timer."""

    id: int
    name: Name
    owner: int | None = None  # None for the GM's
    hidden: bool = False
    renamed_from: Name = ""
    moves: Tally = 0  # tells one of her turns from the next

    def is_opposed_to(self, other: "Subject") -> bool:
        """The players are one side, and the GM's are the other."""
        return (self.owner is None) != (other.owner is None)


class Timer(Subject):
    setter: int | None = None
    ticks: Annotated[int, Meta(ge=1, le=limits.NUMBER)] = 1
    set_in: Number = 0  # the round


class Combatant(Subject):
    """Each system subclasses this, and annotates the fields that are its stats."""

    group: Name = ""
    roll_off: Tally = 0  # the last tie-break
    out: bool = False
    roll: Roll | None = None
    score: Number | None = None
    fixed_score: Number | None = None  # it takes the place of every initiative roll, as for a lair
    holding: bool = False
    held_by_bot: bool = False  # she didn't choose her hold, so nobody waits for it
    passes_all: bool = False
    effects: list[Effect] = []
    intent: Intent | None = None
    queued: Queued | None = None
    dropped: Queued | None = None  # the latest that she lost, which the Queue form offers again
    macros: Annotated[dict[Name, Words], Meta(max_length=limits.MACROS)] = {}
    last_attack: Aim | None = None
    always_defends: Words | None = None  # how the bot defends her without asking; empty for plainly

    def check_stats(self) -> None:
        """Refuse stats that are each in range, but don't go together."""

    @property
    def is_unconscious(self) -> bool:
        """Whether she lies helpless without being out, in a system that has that."""
        return False

    @property
    def has_attacked(self) -> bool:
        """In the turn that she is in."""
        return self.intent is not None and self.intent.has_attacked

    @property
    def declared_targets(self) -> list[int]:
        """Those at whom she has said that her next attack is aimed."""
        return self.intent.targets if self.intent and not self.intent.closed else []

    @property
    def queued_moves(self) -> list[Queued]:
        """Her next move, and any act of hers that waits for others to answer."""
        pending = self.intent.pending if self.intent else None
        return [move for move in (self.queued, pending) if move]

    @property
    def instructed_by(self) -> set[int]:
        """The seats that have posted something ahead for her."""
        return {move.seat for move in self.queued_moves if move.seat is not None}

    def spoil_queue(self, by_effect: bool = False) -> None:
        for move in self.queued_moves:
            if not move.keeps and not move.spoiled:
                move.spoiled, move.by_effect = True, by_effect

    def words_for(self, move: Queued) -> str:
        """An act that waits for holders is stored as a queued move, though she may never have queued anything."""
        return ANNOUNCED_ACT if self.intent and move is self.intent.pending else move.in_words

    def clear_queue(self) -> None:
        self.queued = None
        if self.intent:
            self.intent.pending = None

    def clear_instructions(self, given_by: int | None = None) -> list[str]:
        """Clear what was posted ahead for her, or only what one seat posted. Returns what that was, in words."""
        if not any(given_by in (None, move.seat) for move in self.queued_moves):
            return []
        lost = self.words_for(self.queued_moves[0])
        self.clear_queue()
        return [lost]

    def keep_instructions(self, after: Self, now: Self) -> list[str]:
        """An undo has brought her back to before a step. Carry over what was changed between `after` it and `now`.

        Returns, in words, what is lost because the step used up one instruction and she has given another since.
        """
        lost = []
        if now.queued_moves != after.queued_moves:
            if self.queued and not after.queued and now.queued:
                lost.append("an earlier queued move")
            self.clear_queue()
            self.queued = now.queued
        if now.passes_all != after.passes_all:
            self.passes_all = now.passes_all
        self.always_defends = now.always_defends
        return lost


C = TypeVar("C", bound=Combatant)
