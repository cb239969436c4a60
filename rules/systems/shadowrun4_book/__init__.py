"""Shadowrun 4 by the book, with passes."""

from rules.parts.acting import Act
from rules.parts.attacks.part import Attacks
from rules.parts.shadowrun import holding, wounds
from rules.parts.shadowrun.edge import EdgePoints, OtherUse
from rules.parts.shadowrun.fourth import SURPRISE_HELP, FourthPools, PaidSwitch, Runner, Surprise
from rules.parts.shadowrun.holding import Hold, JumpIn
from rules.parts.shadowrun.modes import FreeAction, Modes
from rules.parts.shadowrun.open_turns import INTERRUPTED_RULING
from rules.parts.shadowrun.passes import LATE_RULING, PassOrder
from rules.parts.shadowrun.rerolls import CloseCall, Reroll, RerollSoak
from rules.parts.shadowrun.runners import FAMILY
from rules.parts.shadowrun.sheet_rules import SHEET_RULES
from rules.parts.shadowrun.spirits import GiveTask, Spirits
from rules.parts.shadowrun.wording import FOURTH_WORDING
from rules.parts.shadowrun.wounds import Tracks
from rules.play.system import Guide, System
from rules.systems.shadowrun4_book.moves import ExtraDie, ExtraTurn, GoFirst, InterruptAction
from rules.systems.shadowrun4_book.passes import OwnPasses
from rules.systems.shadowrun4_book.scores import Scores


class Shadowrun4ByTheBook(System):
    id = "shadowrun4-book"
    title = "Shadowrun 4 by the book"
    by_the_book = True
    family = FAMILY
    combatant = Runner
    wording = FOURTH_WORDING
    sheet_rules = SHEET_RULES
    initiative = Scores()
    order = PassOrder(OwnPasses())
    harm = Tracks()
    attack = Attacks(FourthPools())
    extras = (Modes(), EdgePoints(), Spirits(), Surprise())
    moves = (
        *(Act, FreeAction, PaidSwitch, GiveTask),
        *(Hold, JumpIn, InterruptAction),
        *(Reroll, RerollSoak, CloseCall),
        *(GoFirst, ExtraTurn, ExtraDie, OtherUse),
    )
    instead = holding.INSTEAD
    guide = Guide(
        "Each round you roll your Initiative attribute, Reaction + Intuition, as a pool. Your score is the attribute "
        "plus the hits, which is what you type as a `total`, less your wound modifier. The round then has up to four "
        "passes. In each, everyone who has that many passes and a score above 0 acts, highest first. Ties go to "
        "Edge, then the attribute, then Reaction. Passes that you gain count from the next round, and those that you "
        "lose go at once.",
        notes=[
            f"{wounds.HELP} Stun beyond its track is physical.",
            "`/timer` ticks once a pass, at your score. With no pass left, it ticks at the round's end.",
            SURPRISE_HELP,
        ],
        rulings=[
            "Wounds lower the score, at once, and not the pool. A change of attribute moves the score by as much.",
            LATE_RULING,
            holding.RULING,
            INTERRUPTED_RULING,
            "An extra turn can be bought once a round, and can be a fifth pass.",
            "A timer ticks at the round's end only if it has not ticked in that round. Passes that only hidden "
            "combatants have don't count for it.",
            "In the surprise round, holds end with the round, an interrupt action takes your first turn of round 1, "
            "and Edge buys no turn.",
        ],
    )
