"""Shadowrun 6."""

from rules.parts.acting import Act
from rules.parts.attacks.part import Attacks
from rules.parts.held_turns import Hold, HoldUntil
from rules.parts.shadowrun.edge import EdgePoints, OtherUse
from rules.parts.shadowrun.guards import Guards
from rules.parts.shadowrun.later import VOCABULARY, SurpriseTest
from rules.parts.shadowrun.modes import Modes, SwitchMode
from rules.parts.shadowrun.runners import FAMILY
from rules.parts.shadowrun.sheet_rules import SHEET_RULES
from rules.parts.shadowrun.spirits import GiveTask, Spirits
from rules.parts.shadowrun.wording import skill, wording
from rules.parts.shadowrun.wounds import Tracks
from rules.play.system import System
from rules.reading.terms import same_as, unused
from rules.systems.shadowrun6.actions import GUARDS, Actions, BookAction, DefensiveAction
from rules.systems.shadowrun6.attack import SixthPools
from rules.systems.shadowrun6.edge import BoostInitiative, BoostRoll, EarnedEdge, HealBox
from rules.systems.shadowrun6.guide import GUIDE
from rules.systems.shadowrun6.runner import Runner
from rules.systems.shadowrun6.turns import HoldsAndSpirits, JumpInIfTasked, OneTurnEach, Scores

_WORDING = wording(
    "dice",
    (
        same_as("logic", "logic, log, l"),
        unused("ac, actions", "a[0-9]+,? ?i[0-9]+"),
        skill("athletics", "athletics, gymnastics"),
        skill("close_combat", "close combat"),
    ),
)


class Shadowrun6(System):
    id = "shadowrun6"
    title = "Shadowrun 6"
    by_the_book = True
    family = FAMILY
    guide = GUIDE
    vocabulary = VOCABULARY
    combatant = Runner
    wording = _WORDING
    sheet_rules = SHEET_RULES
    initiative = Scores()
    order = OneTurnEach()
    harm = Tracks()
    attack = Attacks(SixthPools())
    extras = (
        *(Modes(), Actions(), EdgePoints(), EarnedEdge(), Guards(GUARDS)),
        *(Spirits(), HoldsAndSpirits(), SurpriseTest()),
    )
    moves = (
        *(Act, BookAction, SwitchMode, GiveTask),
        *(Hold, HoldUntil, JumpInIfTasked, DefensiveAction),
        *(BoostRoll, BoostInitiative, HealBox, OtherUse),
    )
