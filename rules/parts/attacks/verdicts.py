"""Attacks whose roll is a total. The target's owner says whether one hits, unless an armor class can."""

import re
from collections.abc import Callable
from typing import NamedTuple

from rules.model import limits
from rules.model.refusal import Apply, Refusal
from rules.model.state import C
from rules.model.text import listed, number, quoted, whole_number
from rules.parts.attacks.bonuses import Cause, effect_modifiers
from rules.parts.attacks.hitting import Answer, Hitting, Throw
from rules.parts.attacks.questions import Question, Reply
from rules.parts.attacks.records import Exchange, Rolled, Save
from rules.parts.attacks.totals import as_dice, expression_for, roll_damage, roll_total
from rules.play.game import Game
from rules.play.move import Move
from rules.play.moving import Request, check_request
from rules.reading.dice import read_expression
from rules.reading.macros import Macro, read_damage_terms
from rules.reading.modifiers import Modifier

HIT, MISS = "hit", "miss"
SAVES, FAILS = "saves", "fails to save"
_MARK = re.compile(r"(?:(?:a )?hit on )?([0-9]{1,4})(?: ?\+| or more| or (less))?")  # the total that it takes to hit

VERDICT = Question(
    "verdict",
    "may be hit.",
    "press Hit or Miss",
    before_detail=" by",
    answered_by=("interrupt",),
    button="Hit",
    replies=(Reply("Miss", MISS),),
)


class Remark(NamedTuple):
    """A modifier that the bot knows of, and leaves to the table to apply."""

    modifier: str
    cause: str = ""  # what the attacker does to get it


class ByVerdict(Hitting[C]):
    questions = {"verdict": VERDICT}
    example = "Sword d20+5 1d8+3"
    help: tuple[str, ...] = (
        "The table decides what hits. `/attack` rolls your dice, shows the modifiers that the bot knows of, and asks "
        "the target's owner. **Hit** rolls and applies the damage, and **Miss** (`/defend with:miss`) doesn't. The "
        "target can first take any defense that the system has, at its usual cost. After `/defend always:True "
        "with:12`, a total of 12 or more hits without asking.",
    )

    def __init__(
        self,
        remarks: Callable[[Game[C], C, C], list[Remark]] | None = None,
        spends_the_turn: bool = False,
        example: str = "",
    ) -> None:
        self._remarks, self.spends_the_turn = remarks, spends_the_turn
        self.example = example or self.example

    # Rolling

    def check_roll(self, roll: str) -> None:
        if roll.isdecimal():
            raise Refusal(f"{quoted(roll)} could be a bonus or a die. Type +{roll} for d20 + {roll}, or d{roll}.")
        read_expression(as_dice(roll))

    def read_save(self, macro: Macro) -> Save | None:
        return None if macro.dc is None else Save(macro.dc)

    def check_damage(self, damage: str) -> None:
        for term in read_damage_terms(damage):
            if term.track:
                raise Refusal(f"This system has no physical and stun tracks. Give the damage as {term.amount}.")

    def check_modifier(self, modifier: Modifier) -> None:
        if modifier.edge:
            raise Refusal("This system has no Edge. A modifier here is such as -2, +1d4, adv or dis.")

    def check_throw(self, game: Game[C], who: C | None, roll: str, throw: Throw) -> None:
        self.check_modifier(throw.modifier)
        if throw.total is not None:
            whole_number(throw.total, "A total", -limits.NUMBER, limits.SCORE)
        elif roll:
            self.check_roll(roll)
            read_expression(expression_for(roll, throw.modifier, self.modifiers(game, who)))
        elif throw.faces or throw.modifier != Modifier():
            raise Refusal("This attack has no roll for those to go with. Give dice, or the finished total.")

    def roll(self, game: Game[C], who: C | None, roll: str, throw: Throw) -> tuple[Rolled, str]:
        return roll_total(game, roll, throw, self.modifiers(game, who))

    def modifiers(self, game: Game[C], who: C | None) -> list[Cause]:
        """What goes on every roll of hers."""
        return effect_modifiers(who)

    # Hitting

    def remarks(self, game: Game[C], attacker: C, target: C, with_causes: bool) -> list[str]:
        remarks = self._remarks(game, attacker, target) if self._remarks else []
        return [f"{size} for {cause}" if cause and with_causes else size for size, cause in remarks]

    def begin(self, game: Game[C], exchange: Exchange) -> None:
        exchange.stage = "verdict"
        if exchange.save:  # it is kept in the exchange, and serves for the other targets too
            roll_damage(game, exchange)

    def can_roll_for(self, game: Game[C], exchange: Exchange) -> bool:
        stance = game.by_id[exchange.target].always_defends
        return stance is not None and not (stance and exchange.save)  # a mark says nothing of a save

    def check_answer(self, game: Game[C], exchange: Exchange, answer: Answer) -> Apply:
        words, target = answer.words.casefold(), game.by_id[exchange.target]
        if answer.throw != Throw():
            raise Refusal("This attack waits for a verdict, not for dice. /defend is a hit, and with:miss a miss.")
        if words in ("", HIT, MISS):
            return lambda: self.decide(game, exchange, is_hit=words != MISS)
        if mark := _MARK.fullmatch(words):
            return lambda: self.decide(game, exchange, is_hit=_reaches(exchange.roll, int(mark[1]), bool(mark[2])))
        moves = _own_defenses(game, target)
        named = [move for move in moves if move.words == words] or [
            move for move in moves if move.words.endswith(f" {words}")
        ]
        if not named:
            choices = listed(self.defenses(game, target), "or")
            raise Refusal(f"{quoted(answer.words)} is not an answer that {target.name} can give. Use {choices}.")
        return check_request(game, target, Request(named[0].verb, named[0].words))

    def decide(self, game: Game[C], exchange: Exchange, is_hit: bool) -> None:
        exchange.is_hit = is_hit
        if exchange.save:
            exchange.outcome = FAILS if is_hit else SAVES
        if not is_hit and not exchange.half_on_a_miss:
            exchange.stage = "missed"
            return
        damage = min(sum(roll_damage(game, exchange)), limits.SCORE)
        exchange.amount = damage if is_hit else damage // 2
        exchange.kind, exchange.stage = game.system.harm.kinds[0], "damage"

    def defenses(self, game: Game[C], who: C) -> list[str]:
        return [HIT, MISS, *(move.words for move in _own_defenses(game, who))]

    def read_stance(self, words: str) -> str:
        if mark := _MARK.fullmatch(words.casefold()):
            return f"a hit on {int(mark[1])} or {mark[2] or 'more'}"
        if words.casefold() not in ("", HIT):
            raise Refusal("Say which totals hit, such as 12 or more, or 12 or less. With none, every attack hits.")
        return ""

    def standing_reply(self, who: C) -> Reply | None:
        """Her owner can say beforehand which totals hit."""
        return Reply("Answer Hit or Miss for me", how="form")

    def describe(self, game: Game[C], exchange: Exchange) -> str:
        """The modifiers are repeated, as the story that told of them may be several messages back by now."""
        attack = super().describe(game, exchange)
        if exchange.save:
            return f"{attack}. A made save is a Miss" if exchange.stage == "verdict" else attack
        return f"{attack} {self.aside(exchange)}".strip()

    def score(self, game: Game[C], exchange: Exchange, with_defense: bool) -> str:
        total = number(exchange.roll.total) if exchange.roll else ""
        return "; ".join(filter(None, [total, exchange.remarks])) if exchange.save else total

    def aside(self, exchange: Exchange) -> str:
        return f"(left to the table: {exchange.remarks})" if exchange.remarks else ""


class ByArmorClass(ByVerdict[C]):
    """`armor_class` gives a combatant's, if she has one."""

    example = "Longsword +5 1d8+3 slashing"
    help = (
        "`/attack` hits at once if its total is at least the target's `ac`, or if it has no roll. `+5` means d20 + 5. "
        "With no `ac`, or against a macro's `dc`, the target's owner is asked: **Hit** (`/defend`) or **Miss** "
        "(`with:miss`).",
    )

    def __init__(self, armor_class: Callable[[C], int | None]) -> None:
        super().__init__()
        self._armor_class = armor_class

    def begin(self, game: Game[C], exchange: Exchange) -> None:
        armor_class = self._armor_class(game.by_id[exchange.target])
        if exchange.roll is None and not exchange.remarks:
            self.decide(game, exchange, is_hit=True)
        elif exchange.roll is not None and armor_class is not None:
            self.decide(game, exchange, is_hit=exchange.roll.total >= armor_class)
            exchange.outcome = "a hit" if exchange.is_hit else "a miss"
        else:
            super().begin(game, exchange)

    def standing_reply(self, who: C) -> Reply | None:
        return super().standing_reply(who) if self._armor_class(who) is None else None


def _reaches(roll: Rolled | None, mark: int, rolls_under: bool) -> bool:
    return roll is None or (roll.total <= mark if rolls_under else roll.total >= mark)


def _own_defenses(game: Game, who: C) -> list[Move]:
    return [move for move in game.system.choices(game, who, "interrupt") if move.is_defense]
