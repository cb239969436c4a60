"""Shadowrun 4, with the countdown house rule."""

from rules.parts.acting import Act
from rules.parts.attacks.part import Attacks
from rules.parts.shadowrun.edge import EdgePoints, OtherUse
from rules.parts.shadowrun.fourth import FourthPools, PaidSwitch, Runner, Surprise
from rules.parts.shadowrun.holding import INSTEAD, Hold
from rules.parts.shadowrun.modes import FreeAction, Modes
from rules.parts.shadowrun.rerolls import CloseCall, Reroll, RerollSoak
from rules.parts.shadowrun.runners import FAMILY
from rules.parts.shadowrun.sheet_rules import SHEET_RULES
from rules.parts.shadowrun.spirits import GiveTask, Spirits
from rules.parts.shadowrun.wording import FOURTH_WORDING
from rules.parts.shadowrun.wounds import Tracks
from rules.play.system import System
from rules.systems.shadowrun4.countdown import Countdown
from rules.systems.shadowrun4.edge import BoughtWithEdge, EdgeJumpIn, EdgeTest, ExtraDie, ExtraTurn, GoFirst
from rules.systems.shadowrun4.guide import GUIDE
from rules.systems.shadowrun4.holding import InterruptAction, JumpInBeforeDice, could_cut_in
from rules.systems.shadowrun4.scores import Scores


class Shadowrun(System):
    id = "shadowrun4"
    title = "Shadowrun 4"
    variant = "countdown house rule"
    family = FAMILY
    guide = GUIDE
    combatant = Runner
    wording = FOURTH_WORDING
    sheet_rules = SHEET_RULES
    initiative = Scores()
    order = Countdown()
    harm = Tracks()
    attack = Attacks(FourthPools(could_cut_in))
    extras = (Modes(), EdgePoints(), BoughtWithEdge(), Spirits(), Surprise())
    moves = (
        *(Act, FreeAction, PaidSwitch, GiveTask),
        *(Hold, JumpInBeforeDice, InterruptAction),
        *(Reroll, RerollSoak, CloseCall),
        *(EdgeJumpIn, EdgeTest, GoFirst, ExtraTurn, ExtraDie, OtherUse),
    )
    instead = INSTEAD
