"""Bureau 13: a combatant's attacks are spread evenly from her Initiative down to zero."""

from rules.parts.attacks.part import Attacks
from rules.parts.attacks.verdicts import ByVerdict
from rules.parts.hit_points import HitPoints
from rules.play.initiative import KEEP
from rules.play.system import System
from rules.systems.bureau13.agent import Agent, AgilityRoll
from rules.systems.bureau13.defenses import Defend
from rules.systems.bureau13.guide import GUIDE
from rules.systems.bureau13.moves import GiveUpTheRound, Spend
from rules.systems.bureau13.spread import Spread, opening_bonus


class Bureau13(System):
    id = "bureau13"
    title = "Bureau 13"
    guide = GUIDE
    combatant = Agent
    initiative = AgilityRoll()
    order = Spread()
    harm = HitPoints()
    attack = Attacks(ByVerdict(opening_bonus, spends_the_turn=True))
    moves = (Spend, GiveUpTheRound, Defend)
    options = {KEEP: "The first roll serves the whole fight. Otherwise each round is rolled anew."}
    instead = {"hold": "In Bureau 13 a hold gives up the whole round, so it takes no number. Use a plain /hold."}
