"""How a system's attacks are rolled, and how they come to hit and to hurt."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from rules.model.offers import Box, Form
from rules.model.refusal import Apply, Refusal
from rules.model.state import C, Combatant
from rules.parts.attacks.questions import Question, Reply
from rules.parts.attacks.records import Exchange, Rolled, Save
from rules.play.awaited import Awaited
from rules.play.game import Game
from rules.reading.dice import glitch
from rules.reading.macros import Macro
from rules.reading.modifiers import Modifier


class Throw(NamedTuple):
    """What someone says of a roll that she has to make: a modifier for the bot's dice, or the table's own."""

    modifier: Modifier = Modifier()
    faces: str = ""
    total: int | None = None

    @property
    def is_typed(self) -> bool:
        return bool(self.faces) or self.total is not None


class Answer(NamedTuple):
    """What a target says. `words` pick among the system's defenses."""

    words: str = ""
    throw: Throw = Throw()
    at_any_cost: bool = False  # she can't be asked again, so a missing stat counts as 0


class StatRolls(ABC, Generic[C]):
    """Rolls that her stats give, such as saves. /roll takes their names as it takes a macro's."""

    @abstractmethod
    def names(self, who: C) -> list[str]:
        """Of those that she has the stats for."""

    @abstractmethod
    def find(self, typed: str) -> str | None:
        """The name of the one that these words mean."""

    @abstractmethod
    def check(self, game: Game[C], who: C, name: str, throw: Throw) -> Callable[[], tuple[Rolled, str]]:
        """What it returns rolls, and gives the sum and the dice in words too."""


class Hitting(ABC, Generic[C]):
    rolls_pools: ClassVar[bool] = False  # and so one roll serves for several targets
    questions: Mapping[str, Question]  # by stage; for "damage" too, if that ever `waits_for_target`
    cut_in: ClassVar[Awaited]  # the wait for a holder, if one ever `could_cut_in`
    faces_example: ClassVar[str] = "6 5 2 1"
    modifier_example: ClassVar[str] = "-2, +1d4, adv or dis"
    asks_for_faces: ClassVar[str] = ""  # a label for their box, if an attack's total doesn't tell all that counts
    asks_for_damage: str = "The damage with its bonus, if you rolled it"  # a label, for a table that rolls its own dice
    has_several_a_turn: bool = False  # everyone may attack more than once, with no need to declare it
    help: tuple[str, ...]  # for the system's page
    example: str  # a macro
    spends_the_turn: bool = False
    stat_rolls: StatRolls[C] | None = None

    # Rolling

    @abstractmethod
    def check_roll(self, roll: str) -> None:
        """Refuse the roll of a macro or an attack, if it isn't of this system's kind."""

    def read_save(self, macro: Macro) -> Save | None:
        """The save that a macro asks for, if it asks for one. Refuse one that this system doesn't have."""
        if macro.dc is not None:
            raise Refusal(f"This system has no saves. A macro here is such as: {self.example}")
        return None

    def hindrance(self, game: Game[C], who: C) -> str:
        """What everyone can see keeps her from attacking, in words that follow her name."""
        return ""

    def why_not_target(self, game: Game[C], who: C, target: C) -> str:
        """What everyone can see keeps her from aiming at this target now, as a sentence."""
        return ""

    def as_made_by(self, who: C, macro: Macro) -> Macro:
        """For a system in which her state changes more than her roll."""
        return macro

    def check_out_of_turn(self, game: Game[C], who: C) -> Apply | None:
        """If she may attack though she is not up, what pays for that."""
        return None

    @abstractmethod
    def check_damage(self, damage: str) -> None:
        """Refuse damage, with its words, that isn't of this system's kind."""

    @abstractmethod
    def check_modifier(self, modifier: Modifier) -> None:
        pass

    @abstractmethod
    def check_throw(self, game: Game[C], who: C | None, roll: str, throw: Throw) -> None:
        """Refuse before any die falls. `who` is None for a timer."""

    @abstractmethod
    def roll(self, game: Game[C], who: C | None, roll: str, throw: Throw) -> tuple[Rolled, str]:
        """Roll with her wounds and effects. Also returns the sum and the dice, in words."""

    def roll_at(self, game: Game[C], who: C | None, macro: Macro, target: C, throw: Throw) -> tuple[Rolled, str]:
        """The same for an attack. One roll of a pool serves for the other targets too."""
        return self.roll(game, who, macro.roll, throw)

    def known_modifier(self, game: Game[C], who: C) -> str:
        """What the bot would add to her roll, for those who roll at the table."""
        return ""

    def asks_for_dice(self, game: Game[C], who: C) -> str:
        """A label for the box of her roll, if something that is left to the table changes her macro's dice."""
        return ""

    def glitch(self, faces: list[int]) -> str:
        """The kind of glitch that a pool shows, if any. Any system can roll a pool with /roll."""
        return glitch(faces)

    def tell_of_mishap(self, game: Game[C], who: C, rolled: Rolled) -> None:
        """Tell what else her attack's dice show, besides their total."""

    def check_cost(self, game: Game[C], who: C) -> Apply | None:
        """Where an attack costs her something, refuse if she can't pay, or return what pays."""
        return None

    def remember(self, who: C, rolled: Rolled | None) -> None:
        """This is now her latest /roll; or with None, an attack has taken its place."""

    # Hitting

    def remarks(self, game: Game[C], attacker: C, target: C, with_causes: bool) -> list[str]:
        """The modifiers that the bot knows of, but leaves to the table to apply."""
        return []

    @abstractmethod
    def begin(self, game: Game[C], exchange: Exchange) -> None:
        """The dice have fallen. Set the stage that the exchange is at."""

    def missing_stats(self, game: Game[C], exchange: Exchange) -> list[str]:
        """The fields that its target would need for the bot to make her present roll."""
        return []

    @abstractmethod
    def can_roll_for(self, game: Game[C], exchange: Exchange) -> bool:
        """Whether the bot has all that it needs to answer the present stage, without guessing."""

    def leaves_no_choice(self, game: Game[C], exchange: Exchange) -> bool:
        """Whether something has happened to the target since she was asked, so that only one answer is left."""
        return False

    @abstractmethod
    def check_answer(self, game: Game[C], exchange: Exchange, answer: Answer) -> Apply:
        """Answer the present stage, and set the next."""

    @abstractmethod
    def defenses(self, game: Game[C], who: C) -> list[str]:
        """The words that /defend takes for `with`."""

    @abstractmethod
    def read_stance(self, words: str) -> str:
        """The same, for a defense that the bot is always to make."""

    def waits_for_target(self, game: Game[C], exchange: Exchange) -> bool:
        """Whether she still has a choice, now that the damage is known."""
        return False

    def could_cut_in(self, game: Game[C], holder: Combatant) -> bool:
        """Whether a holder could jump in after the dice, and so stop the damage."""
        return False

    def audit(self, exchange: Exchange) -> None:
        """Refuse one from a file that play could never have reached."""

    # Asking

    def question(self, game: Game[C], exchange: Exchange) -> Question:
        """That of its present stage, with no button that would be of no use against it."""
        return self.questions[exchange.stage]

    def describe(self, game: Game[C], exchange: Exchange) -> str:
        """What its target is asked to answer, in words for everyone."""
        score = self.score(game, exchange, with_defense=False)
        return f"{exchange.attacker_in_public}'s attack{': ' if score else ''}{score}"

    def describe_to_target(self, game: Game[C], exchange: Exchange) -> str:
        """The same for whoever plays her, who may know her secrets."""
        return self.describe(game, exchange)

    def pointless_defenses(self, game: Game[C], exchange: Exchange) -> Sequence[str]:
        """The words of those that everyone can see would add nothing to a plain one, and so get no button."""
        return ()

    def boosts(self, game: Game[C], who: C) -> list[Reply]:
        """Answers that pay for a better roll. /defend's menu shows those that she can give."""
        return []

    def standing_reply(self, who: C) -> Reply | None:
        """What offers to have the bot answer for her from now on. It rolls for an NPC anyway."""
        return None if who.owner is None else Reply("Always defend for me")

    def form(self, game: Game[C], exchange: Exchange, boxes: dict[str, Box]) -> Form:
        """/defend's form. `boxes` are those for a modifier and for the table's dice, by the keys of their options."""
        return Form(f"{game.by_id[exchange.target].name}: {exchange.stage}", list(boxes.values()))

    def warning_at_the_end(self, unfinished: Sequence[Exchange]) -> str:
        return "An attack is still open. Damage that is already known will land, and the rest is dropped."

    # Telling

    def deed(self, exchange: Exchange, target: str, weapon: str) -> str:
        if weapon and exchange.roll is None:
            return f"uses {weapon} on {target}"
        article = "" if weapon and weapon.split()[-1].isdecimal() else "the "  # as for Attack 2
        return f"attacks {target} with {article}{weapon}" if weapon else f"attacks {target}"

    def aside(self, exchange: Exchange) -> str:
        """What follows its score, the first time that an attack is told."""
        return ""

    @abstractmethod
    def score(self, game: Game[C], exchange: Exchange, with_defense: bool) -> str:
        """Such as "5 hits to 2". It is empty where no dice were rolled."""


AnyHitting = Hitting[Any]
