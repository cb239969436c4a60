"""Building a plan by picking from what is legal. The plan so far rides in each offer, so nothing is stored."""

from typing import Any

from rules.kit.declarations import NOTHING, SAME, Declarations
from rules.names import stem
from rules.offer import Menu, Offer, handle
from rules.state import Combatant
from rules.view.buttons import REPEAT
from rules.view.legal import legal_words


def plan_menu(game: Declarations[Any], who: Combatant, plan: str, others: list[Combatant]) -> Menu:
    """`others` are the rest of the viewer's own who have yet to declare."""
    name = handle(who)
    lists: dict[str, list[Offer]] = {}
    whole = [Offer("Declare this", "declare", plan, name=name, main=True)] if plan else []
    for words in legal_words(game, who, "declare", plan and f"{plan},"):
        if words in (SAME, NOTHING):
            whole.append(Offer(REPEAT.label if words == SAME else "Nothing", "declare", words, name=name))
        else:
            item = words.removeprefix(plan).strip(", ")
            lists.setdefault(game.plan_heading(item), []).append(Offer(item, "declare", words, "menu", name))
    if (band := _band(who, others)) and whole and whole[0].words != NOTHING:
        whole.insert(1, Offer(f"{'Declare' if plan else 'Same'} for all: {band}", "declare", whole[0].words, name=band))
    buttons = [*whole, Offer("Type it…", "declare", plan, "form", name)]
    if not plan:
        return Menu(f"What will {who.name} do?", buttons, lists)
    return Menu(f"{who.name}'s plan: {plan}", [*buttons, Offer("Start again", "declare", "", "menu", name)], lists)


def _band(who: Combatant, others: list[Combatant]) -> str:
    """The name of her group, or of her numbered copies, if others of them have yet to declare."""
    if who.group and any(other.group == who.group for other in others):
        return who.group
    return stem(who.name) if any(stem(other.name) == stem(who.name) != who.name for other in others) else ""
