"""What a fight stores of the attacks that are still open."""

from typing import Annotated

from msgspec import Meta

from rules.model import limits
from rules.model.state import Aim, Ids, Name, Number, Record, Subject, Tally, Words
from rules.play.game import Game

SETTLED = ("damage", "missed")  # the last stages. Those before them are the `questions` of the system's `Hitting`
UNSEEN = "Something"
_MOST_EXCHANGES = 2 * limits.OPEN_ATTACKS + limits.COMBATANTS  # open attacks, misses, and a check for everyone


class Rolled(Record):
    """An attack, a defense or another roll that is made for a combatant."""

    total: Number
    faces: list[Tally] = []
    misses: Tally = 0  # the dice of a pool that didn't hit
    natural: Tally = 0  # the d20 that counted, if it is known
    is_final: bool = False  # nothing can change it any more
    is_secret: bool = False


class Save(Record):
    """A roll that the target has to make against a DC."""

    dc: Tally
    stat: Name = ""  # the field that is added, where the system has one
    purpose: Name = ""  # such as "a death save", if a rule asks for it and no attack does

    @property
    def is_a_bare_die(self) -> bool:
        return bool(self.purpose) and not self.stat


class Exchange(Record, eq=False):
    """One attack on one target, from when its dice fall."""

    id: int
    attacker: int
    target: int
    attacker_name: Name  # kept here, as a timer is gone by the time that its target answers
    damage: Words
    by_a_player: bool = False
    unseen: bool = False  # the attacker was hidden
    weapon: Name = ""
    during: int | None = None  # whose turn it was made in, where that matters
    made_in_pass: Tally = 0  # where the price of a defense depends on that
    volley: int = 0  # the same for all the targets of one roll
    roll: Rolled | None = None  # None for an attack that simply hits
    remarks: Words = ""  # for whoever gives the verdict
    secret_remarks: Words = ""  # the same with their causes, for the GMs, if the attacker was hidden
    half_on_a_miss: bool = False
    stage: Name = "defense"
    defense: Rolled | None = None
    soak: Rolled | None = None
    amount: Tally = 0  # the damage, once it is known
    kind: Name = ""
    by_kind: Annotated[
        dict[Name, Tally], Meta(max_length=limits.MACRO)
    ] = {}  # the same, where a blow has several kinds
    is_hit: bool = True
    is_critical: bool = False
    outcome: Name = ""  # in words, where there is more to say than that it missed
    save: Save | None = None
    # Each of its amounts. An attack with no roll of its own rolls them once for all its targets.
    rolled_damage: Annotated[list[Tally], Meta(max_length=limits.MACRO)] = []
    may_reconsider: bool = False  # the target was asked, and has yet to say that she keeps her rolls
    passed: Ids = []  # the holders who let the damage land
    cut_in_by: dict[int, Tally] = {}  # the holders who jumped in after the dice, and their `moves` at the time
    was_told: bool = False
    has_news: bool = False  # a roll has been changed

    @property
    def attacker_in_public(self) -> str:
        return UNSEEN if self.unseen else self.attacker_name

    @property
    def is_an_attack(self) -> bool:
        """If not, it is a check that a rule asks of the target, and that rule tells what comes of it."""
        return self.save is None or not self.save.purpose

    def is_cut_into_by(self, subject: Subject) -> bool:
        """Whether she is in a turn that she took after its dice."""
        return self.cut_in_by.get(subject.id) == subject.moves


class Waiting(Record, eq=False):
    """An attack that is announced, and whose dice wait for holders."""

    aim: Aim
    attackers: Ids
    moves: Tally  # the first attacker's, which tells whether she is still in the same turn


class OpenAttacks(Record, tag="attacks"):
    waiting: Annotated[list[Waiting], Meta(max_length=limits.COMBATANTS)] = []
    exchanges: Annotated[list[Exchange], Meta(max_length=_MOST_EXCHANGES)] = []  # in the order they land
    serial: Tally = 0


def open_attacks(game: Game) -> OpenAttacks:
    return game.stored(OpenAttacks)


def unfinished(game: Game) -> list[Exchange]:
    """A miss is kept for a moment, in case its roll is changed, but nothing waits for that."""
    return [exchange for exchange in open_attacks(game).exchanges if exchange.stage != "missed"]


def awaiting_defense(game: Game, who: Subject) -> list[Exchange]:
    return [one for one in unfinished(game) if one.target == who.id and one.stage == "defense"]


def oldest_on_each_target(game: Game) -> list[Exchange]:
    oldest: dict[int, Exchange] = {}
    for exchange in unfinished(game):
        oldest.setdefault(exchange.target, exchange)
    return list(oldest.values())
