"""The second edition of Pathfinder."""

from rules.parts.acting import Act
from rules.parts.attacks.part import Attacks
from rules.parts.d20.dying import Dying
from rules.parts.d20.harm import HitPointsToZero
from rules.parts.d20.hitting import AttacksAndSaves
from rules.parts.d20.order import D20Order
from rules.parts.d20.reactions import React, Reactions, UseReadied
from rules.play.system import System, Vocabulary
from rules.systems.pathfinder2.character import DAMAGE_KINDS, Character
from rules.systems.pathfinder2.checks import AttacksThisTurn, DegreesOfSuccess
from rules.systems.pathfinder2.conditions import Conditions
from rules.systems.pathfinder2.delaying import Delay, Delays, ReadyAnAction, Return
from rules.systems.pathfinder2.guide import GUIDE
from rules.systems.pathfinder2.places import PerceptionCheck, among_equals
from rules.systems.pathfinder2.recovery import RecoveryChecks
from rules.systems.pathfinder2.wording import SHEET_RULES, WORDING


class Pathfinder2(System):
    id = "pathfinder2"
    title = "Pathfinder 2e"
    by_the_book = True
    guide = GUIDE
    vocabulary = Vocabulary("delay", "Delaying or ready", jump_in="Readied action")
    combatant = Character
    wording = WORDING
    sheet_rules = SHEET_RULES
    initiative = PerceptionCheck()
    order = D20Order(among_equals)
    harm = HitPointsToZero(DAMAGE_KINDS)
    attack = Attacks(AttacksAndSaves(DegreesOfSuccess()))
    extras = (Dying(RecoveryChecks()), Conditions(), Delays(), Reactions(), AttacksThisTurn())
    moves = (Act, Delay, Return, ReadyAnAction, UseReadied, React)
    instead = {"hold": "In Pathfinder 2e you don't name a number. A plain /hold delays, and /interrupt returns."}
