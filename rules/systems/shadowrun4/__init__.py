"""Shadowrun 4, with the countdown house rule."""

from rules.parts.acting import Act
from rules.parts.attacks.part import Attacks
from rules.parts.edge import CloseCall, EdgePoints, Reroll, RerollSoak
from rules.parts.wounds import Tracks
from rules.play.system import System
from rules.systems.shadowrun4.countdown import Countdown
from rules.systems.shadowrun4.edge import BoughtWithEdge, EdgeJumpIn, EdgeTest, ExtraDie, ExtraTurn, GoFirst, OtherUse
from rules.systems.shadowrun4.guide import GUIDE
from rules.systems.shadowrun4.holding import Hold, InterruptAction, JumpIn
from rules.systems.shadowrun4.modes import FreeAction, SwitchMode
from rules.systems.shadowrun4.runner import Runner
from rules.systems.shadowrun4.scores import Scores
from rules.systems.shadowrun4.spirits import GiveTask, Spirits
from rules.systems.shadowrun4.surprise import Surprise, SurprisePools


class Shadowrun(System):
    id = "shadowrun4"
    title = "Shadowrun 4"
    guide = GUIDE
    combatant = Runner
    initiative = Scores()
    order = Countdown()
    harm = Tracks()
    attack = Attacks(SurprisePools())
    extras = (EdgePoints(), BoughtWithEdge(), Spirits(), Surprise())
    moves = (
        *(Act, FreeAction, SwitchMode, GiveTask),
        *(Hold, JumpIn, InterruptAction),
        *(Reroll, RerollSoak, CloseCall),
        *(EdgeJumpIn, EdgeTest, GoFirst, ExtraTurn, ExtraDie, OtherUse),
    )
    instead = {"hold": "In Shadowrun a hold has no number. Use a plain /hold, and /interrupt when the moment comes."}
