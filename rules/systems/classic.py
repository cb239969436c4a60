"""One turn each, highest first: the plain system for every other game."""

import re
from typing import Annotated

from rules.model import limits
from rules.model.offers import Box
from rules.model.refusal import Refusal
from rules.model.state import Combatant, Roll, Tally
from rules.model.text import quoted
from rules.parts import held_turns
from rules.parts.acting import Act
from rules.parts.attacks.part import Attacks
from rules.parts.attacks.verdicts import ByArmorClass
from rules.parts.common_terms import attributes
from rules.parts.d20.attack_columns import join_attack_columns
from rules.parts.d20.sheet_rules import ARMOR_AND_INITIATIVE
from rules.parts.d20.strikes import read_strikes
from rules.parts.d20.terms import D20_TERMS, DEXTERITY_MODIFIER
from rules.parts.held_turns import HeldTurns, Hold, HoldUntil, JumpIn
from rules.parts.hit_points import HitPoints, Hp
from rules.parts.optional import OptionReader
from rules.parts.turn_list import TurnList
from rules.play.game import Game
from rules.play.initiative import Initiative
from rules.play.system import Guide, System
from rules.reading.dice import read_expression
from rules.reading.rosters.layout import Layout
from rules.reading.stats import Stat
from rules.reading.terms import Term, Texts, Wording, prose, unused, words

REROLL = "reroll"


class Fighter(Combatant):
    bonus: Annotated[
        int, Stat("Added to the roll; 0 unless given.", "init", "2", least=-limits.NUMBER, title="Initiative bonus")
    ] = 0
    ac: Annotated[int | None, Stat("Armor class. An attack of at least this hits.", example="13", title="AC")] = None
    hp: Hp = None

    damage: Tally = 0
    temp: Tally = 0


class DicePlusBonus(Initiative[Fighter], OptionReader):
    group_stats = ("bonus",)
    faces_example = "14"
    option_examples = ("d20", "2d6", "d10", "d20 reroll")

    def read_option(self, words: str) -> str:
        try:
            labels = read_expression(words).labels
        except Refusal as refusal:
            raise Refusal(f"The options here are reroll, health, and dice such as 2d6. {refusal}") from None
        if labels:
            raise Refusal(f"The options here are reroll, health, and dice such as 2d6. Leave out {quoted(labels[0])}.")
        return words

    def formula(self, game: Game[Fighter], who: Fighter) -> str:
        return f"{_dice(game)}{who.bonus:+}"

    def boxes(self, game: Game[Fighter], faces: Box, total: Box) -> list[Box]:
        return [faces if _dice(game) == "d20" else faces._replace(example=f"Each die of {_dice(game)}"), total]

    def tiebreak(self, who: Fighter) -> tuple[float, ...]:
        return (who.bonus,)

    def shares(self, game: Game[Fighter], who: Fighter, roll: Roll) -> bool:
        return True  # a group has one bonus, even if that was edited after its roll

    def is_kept(self, game: Game[Fighter], who: Fighter) -> bool:
        return REROLL not in game.fight.options


def _dice(game: Game[Fighter]) -> str:
    return next((option for option in game.fight.options if option not in game.system.all_options), "d20")


def _printed_modifier(text: str) -> Texts:
    """Games differ in what a score is worth, so only a signed modifier counts, as in +2 or 14 (+2)."""
    modifier = re.fullmatch(r"[0-9]* ?\(([+-][0-9]+)\)|([+-][0-9]+)(?: ?\([^()]*\))?", text)
    return {"bonus": modifier[1] or modifier[2]} if modifier else {}


def _dexterity_scores(layout: Layout) -> None:
    """A GM would expect them to give initiative, where nothing else does."""
    field = layout.find("dex")
    has_initiative = layout.scores or any(map(layout.cells, ("initiative", "initiative bonus", "bonus", "dex mod")))
    if field and not has_initiative and not any(map(_printed_modifier, field.cells.values())):
        layout.pass_over(field, "only a modifier with its sign, such as +2, gives initiative")


_WORDING = Wording(
    (
        *D20_TERMS,
        *attributes("dexterity"),
        Term(words("dex, dexterity"), guesses=_printed_modifier),
        DEXTERITY_MODIFIER,
        unused("fort, fortitude, ref, reflex, touch, flat footed, bab, cmb, cmd, morale"),
        unused("thac0, thaco"),
        prose("saving throws, saves, resistances, immunities, vulnerabilities, weaknesses"),
        prose("damage resistances, damage immunities, damage vulnerabilities"),
    ),
    attacks=read_strikes,
)
_SHEET_RULES = (
    *ARMOR_AND_INITIATIVE,
    _dexterity_scores,
    join_attack_columns,
)


class Classic(System):
    id = "classic"
    title = "Classic"
    combatant = Fighter
    wording = _WORDING
    sheet_rules = _SHEET_RULES
    initiative = DicePlusBonus()
    order = TurnList()
    harm = HitPoints[Fighter]()
    attack = Attacks(ByArmorClass[Fighter](lambda who: who.ac))
    extras = (HeldTurns(),)
    moves = (Act, Hold, HoldUntil, JumpIn)
    options = {REROLL: "Roll again each round. Otherwise the order is kept."}
    instead = {"act": "In Classic, /act takes no action. Describe what happens in note."}
    guide = Guide(
        "A plain system for any game: everyone has one turn a round, highest initiative first. The roll is d20 + "
        "bonus, unless the GM gives other dice, as in `/init start options:2d6`. Ties go to the higher bonus.",
        rulings=[held_turns.RULING],
    )
