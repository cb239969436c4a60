"""The buttons under the public board. They depend only on what everyone sees; pressing one checks the rest."""

from rules.kit.declarations import SAME
from rules.offer import Offer
from rules.pace.waits import Ask
from rules.state import Combatant, Turn
from rules.system import AnySystem

MORE = Offer("More…", "more", how="menu")
UNDO = Offer("Undo", "undo")
JOIN = Offer("Join", "join", main=True)
ADD = Offer("Add NPCs", "add", how="form")
ACT = Offer("Act", "act", main=True)
ROLL = Offer("Roll", "roll", main=True)
FACES = Offer("Type the dice", "faces", how="form")
SKIP = Offer("Skip", "skip")
PASS = Offer("Pass", "interrupt", "pass")
PLAN = Offer("Declare…", "declare", how="menu", main=True)
REPEAT = Offer("Same as last round", "declare", SAME)
ANNOUNCE = Offer("Declare", "declare", how="form")
QUEUE = Offer("Queue", "queue act", how="form")
DICE = Offer("Dice", "dice", how="form")


def board_buttons(game: AnySystem, awaited: list[Ask], lineup: list[Turn]) -> list[Offer]:
    phase = game.fight.phase
    if phase == "ended":
        return []
    if phase == "setup":
        return [JOIN, ADD, Offer("Begin", "begin", main=True), MORE, UNDO]
    kinds = {ask.what for ask in awaited}
    offers = [ROLL, FACES] if "roll" in kinds or phase == "rolling" else []
    if phase == "declaring":
        offers += [PLAN, REPEAT] if game.fight.round > 1 else [PLAN]
    elif "skip" in kinds:
        offers.append(SKIP._replace(main=True))
    elif phase == "acting":
        offers += [ACT] if kinds & {"turn", "gm"} else []
        offers += game.buttons(lineup)
        offers += [PASS._replace(main=True)] if kinds & {"reaction", "defense"} else []
        actors = [ask.who for ask in awaited if ask.what == "turn" and isinstance(ask.who, Combatant)]
        offers += [DICE] if "defense" in kinds or any(actor.intent for actor in actors) else []
        offers += [ANNOUNCE] if any(not actor.intent for actor in actors) and "declaring" not in game.phases else []
    pace = game.fight.pace
    offers += [QUEUE] if pace.deadline or pace.remind else []  # posting ahead is what speeds up a slow fight
    return [*offers, MORE, UNDO]  # Undo last, away from a finger that keeps pressing Act
