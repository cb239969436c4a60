"""What the viewer can do now. Every move is offered only if the check that would refuse it lets it through."""

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from rules.commands import Move
from rules.kit.declarations import SAME, declaring
from rules.moves.turns import attempt
from rules.moves.whose import in_turn_order, own
from rules.names import find_owned
from rules.offer import Offer, handle
from rules.pace.queue import attempt_queue
from rules.pace.reactions import PASSES
from rules.refusal import Refusal, objection
from rules.rounds import owing
from rules.state import Combatant, Queued, Subject, Verb
from rules.system import AnySystem
from rules.view import buttons

MOST_NAMES = 25
_VERBS: tuple[Verb, ...] = ("act", "hold", "interrupt", "edge")
_ANSWERS = {"pass": "Pass", "pass all": "Pass until my turn"}


class Menu(NamedTuple):
    text: str
    buttons: list[Offer]
    lists: dict[str, list[Offer]] = {}  # by what each asks


def is_legal(game: AnySystem, who: Subject, verb: str, words: str = "") -> bool:
    """`verb` is a move, or `queue` and a move."""
    if verb.startswith("queue "):
        return not objection(attempt_queue(game, who, Queued(cast(Any, verb[6:]), words)))
    return not objection(attempt(game, who, Move(cast(Verb, verb), words=words)))


def legal_words(game: AnySystem, who: Subject, verb: str, typed: str = "") -> Iterator[str]:
    move = cast(Verb, verb.removeprefix("queue "))
    candidates = [*game.choices(move, who, typed)] if isinstance(who, Combatant) else [""]
    candidates += PASSES if move == "interrupt" else ()
    return (words for words in candidates if is_legal(game, who, verb, words))


def can(game: AnySystem, who: Subject, verb: str) -> bool:
    return next(legal_words(game, who, verb), None) is not None


def nearest(game: AnySystem) -> list[Any]:
    """The viewer's own, whoever is up first."""
    up = list(filter(game.plays, game.up()))
    return list(dict.fromkeys([*up, *in_turn_order(game, own(game))]))


def moves_of(game: AnySystem, who: Subject, verb: Verb) -> list[Offer]:
    labelled = ((_ANSWERS.get(words) if verb == "interrupt" else None, words) for words in legal_words(game, who, verb))
    return [Offer(label or game.describe(verb, words), verb, words, name=handle(who)) for label, words in labelled]


def menu(game: AnySystem, offer: Offer) -> Menu:
    if offer.verb == "more" and not offer.name:
        return everything(game)
    candidates = find_owned(game, offer.name, timers=True) if offer.name else nearest(game)
    if not candidates:
        raise Refusal("You have no combatant in this fight. Use /init join, or press Join.")
    if offer.verb == "more":
        return _moves_menu(game, candidates[0], _VERBS)
    able = [who for who in candidates if can(game, who, offer.verb)]
    if not able:
        words = next(iter(game.choices(cast(Verb, offer.verb), candidates[0], "")), "")
        raise objection(attempt(game, candidates[0], Move(cast(Verb, offer.verb), words=words))) or Refusal(_NOTHING)
    others = {"Someone else": [offer._replace(label=who.name, name=handle(who)) for who in able[1:MOST_NAMES]]}
    first = (
        _plan_menu(game, able[0], offer.words) if offer.verb == "declare" else _moves_menu(game, able[0], [offer.verb])
    )
    return first._replace(lists={**first.lists, **(others if able[1:] else {})})


_NOTHING = "There is no such move for you now. /help lists what you can do."


def _moves_menu(game: AnySystem, who: Subject, verbs: Any) -> Menu:
    offers = [offer for verb in verbs for offer in moves_of(game, who, verb)]
    if not offers:
        raise Refusal(f"{who.name} has no move to make now.")
    text = f"Choose {who.name}'s move."
    return Menu(text, offers) if len(offers) <= 10 else Menu(text, [], {f"{who.name}'s moves": offers})


def _plan_menu(game: AnySystem, who: Combatant, plan: str) -> Menu:
    """Build a plan item by item. The plan so far rides in each offer, so nothing is stored."""
    name = handle(who)
    lists: dict[str, list[Offer]] = {}
    whole = []
    for words in legal_words(game, who, "declare", plan and f"{plan},"):
        item = words.removeprefix(plan).strip(", ")
        if words in (SAME, "nothing"):
            whole.append(Offer(buttons.REPEAT.label if words == SAME else "Nothing", "declare", words, name=name))
        else:
            heading = cast(Any, game).plan_heading(item)
            lists.setdefault(heading, []).append(Offer(item, "declare", words, "menu", name))
    typed = Offer("Type it, or add a note", "declare", plan, "form", name)
    if not plan:
        return Menu(f"What will {who.name} do?", [*whole, typed], lists)
    confirm = Offer("Declare this", "declare", plan, name=name, main=True)
    return Menu(
        f"{who.name}'s plan: {plan}", [confirm, typed, Offer("Start again", "declare", "", "menu", name)], lists
    )


def everything(game: AnySystem) -> Menu:
    """All that the viewer can do now: what the fight waits for as buttons, and the rest in lists."""
    if game.fight.phase == "ended":
        return Menu("The fight has ended. /init export has the record, and /init start opens a new one.", [])
    mine = nearest(game)
    lists = {}
    if mine and (moves := _own_moves(game, mine[0])):
        lists[f"{mine[0].name}'s moves"] = moves
    able = [who for who in mine[1:MOST_NAMES] if any(can(game, who, verb) for verb in _VERBS)]
    if able:
        lists["Move someone else"] = [Offer(who.name, "more", how="menu", name=handle(who)) for who in able]
    lists["At the table"] = list(_table_offers(game, mine))
    return Menu("", list(awaited_offers(game)), lists)


def awaited_offers(game: AnySystem) -> Iterator[Offer]:
    """What the fight is waiting for from the viewer."""
    if any(map(game.plays, owing(game))):
        yield buttons.ROLL
    who = next(filter(game.plays, game.up()), None)
    if who and declaring(game):
        yield buttons.PLAN._replace(name=handle(who))
    elif who and is_legal(game, who, "act"):
        yield buttons.ACT._replace(label=f"Act: {who.name}", name=handle(who))


def _own_moves(game: AnySystem, who: Subject) -> list[Offer]:
    offers = [offer for verb in _VERBS for offer in moves_of(game, who, verb)]
    name, up = handle(who), who in game.up()
    if can(game, who, "declare"):
        offers.append((buttons.PLAN if declaring(game) else buttons.ANNOUNCE)._replace(name=name, main=False))
    if isinstance(who, Combatant):
        if up and is_legal(game, who, "act"):
            offers.append(Offer("Act, with a note", "act", how="form", name=name))
        elif not up:
            queueable = (verb for verb in ("act", "hold") if is_legal(game, who, f"queue {verb}"))
            offers += [
                Offer(f"Queue: {verb} when the turn comes", f"queue {verb}", how="form", name=name)
                for verb in queueable
            ]
        offers += [Offer("Clear the queued move", "unqueue", name=name)] if who.queued else []
    return offers


def _table_offers(game: AnySystem, mine: list[Subject]) -> Iterator[Offer]:
    fight = game.fight
    yield buttons.DICE._replace(label="Roll dice")
    if any(map(game.plays, owing(game))):
        yield Offer("Type the table's initiative dice", "faces", how="form")
    if mine or game.is_gm:
        forms = {"Damage": "damage", "Heal": "heal", "Add an effect": "effect", "Remove an effect": "uneffect"}
        forms |= {"Edit stats": "edit", "Remove from the fight": "remove"}
        yield from (Offer(label, verb, how="form") for label, verb in forms.items())
    if game.is_gm or any(map(game.plays, game.up())):
        yield Offer("Set a timer", "timer", how="form")
    yield Offer("Join with another character" if mine else "Join", "join", how="form")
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
