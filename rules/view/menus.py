"""The private menus behind the board's buttons."""

from collections.abc import Iterable, Iterator
from typing import cast

from rules.kit.declarations import declaring
from rules.model.refusal import Refusal
from rules.moves.buttons import OVER
from rules.moves.whose import NO_COMBATANT
from rules.names import find_subjects, owned
from rules.offer import Menu, Offer, handle
from rules.rounds import owing
from rules.state import Combatant, Subject, Verb
from rules.system import AnySystem
from rules.view import buttons
from rules.view.legal import can, candidate_words, legal_words, nearest, why_not
from rules.view.plan_menu import plan_menu

MOST_NAMES, _MOST_BUTTONS = 25, 6
_VERBS = ("act", "hold", "interrupt", "edge")
_ANSWERS = {("interrupt", "pass"): "Pass", ("interrupt", "pass all"): "Pass until my turn"}


def menu(game: AnySystem, offer: Offer) -> Menu:
    """The moves of one kind, for the combatant that the offer names or else for the viewer's nearest."""
    if offer.verb not in (*_VERBS, "declare", "more"):
        raise Refusal(OVER)
    mine = nearest(game)
    candidates = owned(game, find_subjects(game, offer.name)) if offer.name else mine
    if not candidates:
        raise Refusal(NO_COMBATANT)
    if offer.verb == "more":
        return _choose(candidates[0], _own_moves(game, candidates[0]))
    who = next((who for who in candidates if can(game, who, offer.verb)), None)
    if who is None:
        words = next(iter(candidate_words(game, candidates[0], offer.verb)), "")
        raise why_not(game, candidates[0], offer.verb, words) or Refusal("There is no such move for you now.")
    others = [other for other in mine[:MOST_NAMES] if other is not who and can(game, other, offer.verb)]
    if offer.verb == "declare" and isinstance(who, Combatant) and (declarations := declaring(game)):
        found = plan_menu(declarations, who, offer.words, others)
    else:
        found = _choose(who, list(_moves(game, who, [offer.verb])))
    if others:
        found.lists["Someone else"] = [Offer(other.name, offer.verb, "", "menu", handle(other)) for other in others]
    return found


def _moves(game: AnySystem, who: Subject, verbs: Iterable[str]) -> Iterator[Offer]:
    for verb in verbs:
        for words in legal_words(game, who, verb):
            yield Offer(
                _ANSWERS.get((verb, words)) or game.describe(cast(Verb, verb), words), verb, words, name=handle(who)
            )


def _choose(who: Subject, offers: list[Offer]) -> Menu:
    if not offers:
        raise Refusal(f"{who.name} has no move to make now.")
    text = f"Choose {who.name}'s move."
    return Menu(text, offers, {}) if len(offers) <= _MOST_BUTTONS else Menu(text, [], {f"{who.name}'s moves": offers})


def everything(game: AnySystem) -> Menu:
    """All that the viewer can do now: what the fight waits for as buttons, and the rest in lists."""
    if game.fight.phase == "ended":
        return Menu("The fight has ended. /init export has the record, and /init start opens a new one.", [], {})
    mine = nearest(game)
    lists = {}
    if mine and (moves := _own_moves(game, mine[0])):
        lists[f"{mine[0].name}'s moves"] = moves
    if others := [who for who in mine[1:MOST_NAMES] if not (isinstance(who, Combatant) and who.out)]:
        lists["Move someone else"] = [Offer(who.name, "more", how="menu", name=handle(who)) for who in others]
    lists["At the table"] = list(_table_offers(game, mine))
    return Menu("", list(awaited_offers(game)), lists)


def awaited_offers(game: AnySystem) -> Iterator[Offer]:
    """What the fight is waiting for from the viewer."""
    if any(map(game.plays, owing(game))):
        yield from (buttons.ROLL, buttons.FACES)
    who = next(filter(game.plays, game.up()), None)
    if who and declaring(game):
        yield buttons.PLAN._replace(name=handle(who))
    elif who and not why_not(game, who, "act"):
        yield buttons.ACT._replace(label=f"Act: {who.name}", name=handle(who))


def _own_moves(game: AnySystem, who: Subject) -> list[Offer]:
    offers = list(_moves(game, who, _VERBS))
    name = handle(who)
    if can(game, who, "declare"):
        offers.append((buttons.PLAN if declaring(game) else buttons.ANNOUNCE)._replace(name=name, main=False))
    if isinstance(who, Combatant):
        if not why_not(game, who, "act"):
            offers.append(Offer("Act, with a note", "act", how="form", name=name))
        else:
            queueable = (verb for verb in ("act", "hold") if not why_not(game, who, f"queue {verb}"))
            offers += [
                Offer(f"Queue: {verb} when the turn comes", f"queue {verb}", how="form", name=name)
                for verb in queueable
            ]
        offers += [Offer("Clear the queued move", "unqueue", name=name)] if who.queued else []
    return offers


def _table_offers(game: AnySystem, mine: list[Subject]) -> Iterator[Offer]:
    fight = game.fight
    yield buttons.DICE._replace(label="Roll dice")
    if mine or game.is_gm:
        forms = {"Damage": "damage", "Heal": "heal", "Add an effect": "effect", "Remove an effect": "uneffect"}
        forms |= {"Edit stats": "edit", "Remove from the fight": "remove"}
        yield from (Offer(label, verb, how="form") for label, verb in forms.items())
    if game.is_gm or any(map(game.plays, game.up())):
        yield Offer("Set a timer", "timer", how="form")
    yield Offer("Join with another combatant" if mine else "Join", "join", how="form")
    if game.seat in fight.away:
        yield Offer("I'm back", "back")
    elif any(who.owner == game.seat for who in mine):
        yield Offer("Go away for a while", "away", how="form")
    if game.is_gm:
        yield buttons.ADD
        yield Offer("Set the pace", "pace", how="form")
        if game.running:
            yield buttons.SKIP._replace(label="Skip: move on without them")
        elif game.has_surprise and fight.combatants:
            yield Offer("Begin with a surprise round", "begin", "surprise")
        yield Offer("End the fight", "end")
