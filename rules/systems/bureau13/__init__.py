"""Bureau 13: a combatant's attacks are spread evenly from her Initiative down to zero."""

from rules.parts.attacks.part import Attacks
from rules.parts.attacks.verdicts import ByVerdict
from rules.parts.common_terms import DESCRIPTION, HIT_POINTS, attributes
from rules.parts.hit_points import HitPoints
from rules.play.initiative import KEEP
from rules.play.system import System
from rules.reading.terms import Wording, same_as, unused
from rules.systems.bureau13.agent import Agent, AgilityRoll
from rules.systems.bureau13.defenses import Defend, early_defense
from rules.systems.bureau13.guide import GUIDE
from rules.systems.bureau13.moves import GiveUpTheRound, Spend
from rules.systems.bureau13.spread import Spread, opening_bonus

_WORDING = Wording(
    (
        *HIT_POINTS,
        *DESCRIPTION,
        *attributes("agility"),
        same_as("agility", "agl"),
        same_as("hp", "hpt"),
        unused("lck, luck, crz, thr, throw, dod, dodge, acc, accuracy, stb, stability, pie, piety, sns, mag, psi"),
    )
)


class Bureau13(System):
    id = "bureau13"
    title = "Bureau 13"
    guide = GUIDE
    combatant = Agent
    wording = _WORDING
    initiative = AgilityRoll()
    order = Spread()
    harm = HitPoints[Agent]()
    attack = Attacks(ByVerdict(opening_bonus, spends_the_turn=True), early_defense)
    moves = (Spend, GiveUpTheRound, Defend)
    options = {KEEP: "The first roll serves the whole fight. Otherwise each round is rolled anew."}
    instead = {"hold": "In Bureau 13 a hold gives up the whole round, so it takes no number. Use a plain /hold."}
