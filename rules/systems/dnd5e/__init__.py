"""The fifth edition of D&D, by its rules of 2024 or of 2014."""

from rules.parts.acting import Act
from rules.parts.attacks.part import Attacks
from rules.parts.d20.dying import Dying
from rules.parts.d20.harm import HitPointsToZero
from rules.parts.d20.hitting import AttacksAndSaves
from rules.parts.d20.order import D20Order
from rules.parts.d20.reactions import React, Reactions, Ready, UseReadied
from rules.play.system import System, Vocabulary
from rules.systems.dnd5e.adventurer import DAMAGE_KINDS, OPTIONS, Adventurer
from rules.systems.dnd5e.checks import FifthEditionChecks
from rules.systems.dnd5e.concentration import Concentration
from rules.systems.dnd5e.conditions import Conditions
from rules.systems.dnd5e.death_saves import DeathSaves
from rules.systems.dnd5e.guide import GUIDE
from rules.systems.dnd5e.initiative import DexterityCheck, Surprise
from rules.systems.dnd5e.legendary import LegendaryAction, LegendaryUses
from rules.systems.dnd5e.wording import SHEET_RULES, WORDING


class Dnd5e(System):
    id = "dnd5e"
    title = "D&D 5e"
    by_the_book = True
    guide = GUIDE
    vocabulary = Vocabulary("ready", "Ready", "concentration by", jump_in="Readied action")
    combatant = Adventurer
    wording = WORDING
    sheet_rules = SHEET_RULES
    initiative = DexterityCheck()
    order = D20Order()
    harm = HitPointsToZero(DAMAGE_KINDS)
    attack = Attacks(AttacksAndSaves(FifthEditionChecks()))
    extras = (Dying(DeathSaves()), Concentration(), Conditions(), Reactions(), LegendaryUses(), Surprise())
    moves = (Act, Ready, UseReadied, LegendaryAction, React)
    options = OPTIONS
    instead = {
        "act": "In D&D 5e, /act takes no action. /hold readies one, and note says what happens.",
        "hold": "In D&D 5e nobody changes their place in the order. A plain /hold readies an action.",
    }
