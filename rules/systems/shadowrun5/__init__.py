"""Shadowrun 5."""

from rules.parts.acting import Act
from rules.parts.attacks.part import Attacks
from rules.parts.shadowrun import holding
from rules.parts.shadowrun.edge import EdgePoints, OtherUse
from rules.parts.shadowrun.guards import Guards
from rules.parts.shadowrun.holding import Hold, JumpIn
from rules.parts.shadowrun.later import VOCABULARY, SurpriseTest
from rules.parts.shadowrun.modes import FreeAction, Modes, SwitchMode
from rules.parts.shadowrun.passes import PassOrder
from rules.parts.shadowrun.rerolls import CloseCall, Reroll, RerollSoak
from rules.parts.shadowrun.runners import FAMILY
from rules.parts.shadowrun.sheet_rules import SHEET_RULES
from rules.parts.shadowrun.spirits import GiveTask, Spirits
from rules.parts.shadowrun.wording import gear, skill, wording
from rules.parts.shadowrun.wounds import Tracks
from rules.play.system import System
from rules.reading.terms import same_as
from rules.systems.shadowrun5.attack import GUARDS, FifthPools
from rules.systems.shadowrun5.guide import GUIDE
from rules.systems.shadowrun5.moves import Blitz, GoFirst, InterruptAction
from rules.systems.shadowrun5.runner import Runner
from rules.systems.shadowrun5.scores import FallingScores, Scores

_WORDING = wording(
    "dice",
    (
        same_as("armor", "armor, armour, armor rating"),
        gear(r"(?:armor|jacket|vest|coat|clothing|suit) [(\[]([0-9]{1,2})[)\]]", "armor"),
        skill("unarmed", "unarmed, unarmed combat"),
        skill("gymnastics", "gymnastics"),
    ),
)


class Shadowrun5(System):
    id = "shadowrun5"
    title = "Shadowrun 5"
    by_the_book = True
    family = FAMILY
    guide = GUIDE
    vocabulary = VOCABULARY
    combatant = Runner
    wording = _WORDING
    sheet_rules = SHEET_RULES
    initiative = Scores()
    order = PassOrder(FallingScores())
    harm = Tracks(stun_per_physical=2)
    attack = Attacks(FifthPools())
    extras = (Modes(), EdgePoints(), Guards(GUARDS), Spirits(), SurpriseTest())
    moves = (
        *(Act, FreeAction, SwitchMode, GiveTask),
        *(Hold, JumpIn, InterruptAction),
        *(Reroll, RerollSoak, CloseCall),
        *(GoFirst, Blitz, OtherUse),
    )
    instead = holding.INSTEAD
