"""Taking an exchange as far as it goes without asking anyone."""

from itertools import takewhile

from rules.model.refusal import Apply
from rules.model.state import Combatant
from rules.parts.attacks.hitting import Answer, AnyHitting
from rules.parts.attacks.records import SETTLED, Exchange, open_attacks, unfinished
from rules.parts.attacks.telling import tell_exchange
from rules.parts.attacks.verdicts import VERDICT
from rules.play.answers import ready_holders
from rules.play.game import Game
from rules.play.harm import Strike, strike
from rules.play.people import is_absent, owner_is_away
from rules.reading.macros import NO_DAMAGE


def proceed(game: Game, hitting: AnyHitting, exchange: Exchange, start: int, rolls_all: bool = False) -> None:
    """`start` is where in the story this part of it began. With `rolls_all`, its target has asked the bot to roll."""
    has_a_score_to_tell = exchange.has_news or exchange.soak is None  # a soak alone changes no score
    while answer := automatic_answer(game, hitting, exchange, rolls_all):
        answer_for_target(game, hitting, exchange, answer)
    if has_a_score_to_tell and exchange.is_an_attack:
        tell_exchange(game, hitting, exchange, start)
    exchange.has_news = False
    if exchange.stage == "missed" and not exchange.is_an_attack:
        open_attacks(game).exchanges.remove(exchange)
    if exchange.stage == "damage" and not is_waiting(game, hitting, exchange):
        land(game, exchange)
    game.story.put_small_print_last(start)
    if game.by_id[exchange.target].owner is None and not game.viewer.is_gm:
        game.step.revealed = True  # or a player could find an NPC's armor by typing totals and undoing them


def check_answer(game: Game, hitting: AnyHitting, exchange: Exchange, answer: Answer) -> Apply:
    """The target's own answer, after which the exchange goes on as far as it can."""
    answer_it = hitting.check_answer(game, exchange, answer)

    def apply() -> None:
        start, stage = len(game.story.told), exchange.stage
        answer_it()
        if exchange.stage != stage:  # a block before a verdict leaves that still to give
            exchange.may_reconsider = True
            rolls_all = not game.fight.manual and not answer.throw.is_typed
            proceed(game, hitting, exchange, start, rolls_all)

    return apply


def automatic_answer(game: Game, hitting: AnyHitting, exchange: Exchange, rolls_all: bool = False) -> Answer | None:
    """The bot's answer for the target, if it is not to ask her. It spends nothing of hers."""
    target = game.by_id[exchange.target]
    if exchange.stage in SETTLED or not is_next_for_its_target(game, exchange):
        return None
    if hitting.leaves_no_choice(game, exchange):
        return Answer(at_any_cost=True)
    if is_absent(game, target):
        return Answer(target.always_defends or "", at_any_cost=True)
    bot_rolls = rolls_all or target.always_defends is not None or (target.owner is None and not game.fight.manual)
    if bot_rolls and hitting.can_roll_for(game, exchange):
        return Answer("" if rolls_all else target.always_defends or "", at_any_cost=True)
    return None


def answer_for_target(game: Game, hitting: AnyHitting, exchange: Exchange, answer: Answer) -> None:
    """No dice show why a verdict is a hit, so one that her owner had no say in is told as the bot's."""
    if hitting.questions[exchange.stage] is VERDICT and not hitting.can_roll_for(game, exchange):
        target = game.by_id[exchange.target]
        game.story.remark(target, f"With no verdict given, the bot answers {VERDICT.button} for {target.name}.")
    hitting.check_answer(game, exchange, answer)()


def is_next_for_its_target(game: Game, exchange: Exchange) -> bool:
    """Attacks are answered in order, as the wounds from one count against the next."""
    return next(other for other in unfinished(game) if other.target == exchange.target) is exchange


def waits_for_target(game: Game, hitting: AnyHitting, exchange: Exchange) -> bool:
    target = game.by_id[exchange.target]
    return exchange.amount > 0 and hitting.waits_for_target(game, exchange) and not is_absent(game, target)


def asks_its_target(game: Game, hitting: AnyHitting, exchange: Exchange) -> bool:
    return exchange.stage not in SETTLED or waits_for_target(game, hitting, exchange)


def holders_who_may_cut_in(game: Game, hitting: AnyHitting, exchange: Exchange) -> list[Combatant]:
    """Those on the other side who could still stop the damage, by putting the attacker out."""
    attacker = game.by_id.get(exchange.attacker)
    if attacker is None or attacker.out or game.by_id[exchange.target].hidden:
        return []
    holders = (who for who in ready_holders(game) if (who.owner is not None) != exchange.by_a_player)
    present = (who for who in holders if not who.hidden and not is_absent(game, who) and not owner_is_away(game, who))
    return [who for who in present if who.id not in exchange.passed and hitting.could_cut_in(game, who)]


def is_interrupted(game: Game, exchange: Exchange) -> bool:
    """Whether someone who cut in is still in that turn, or the attacker has yet to take what it did to her."""
    if not exchange.cut_in_by:
        return False
    if any(who in game.by_id and exchange.is_cut_into_by(game.by_id[who]) for who in exchange.cut_in_by):
        return True
    ahead = takewhile(lambda other: other is not exchange, unfinished(game))
    return any(other.target == exchange.attacker and other.attacker in exchange.cut_in_by for other in ahead)


def is_waiting(game: Game, hitting: AnyHitting, exchange: Exchange) -> bool:
    """Whether the damage waits, as someone still has a choice."""
    if not is_next_for_its_target(game, exchange):
        return True
    if not exchange.amount:
        return False
    has_a_choice = waits_for_target(game, hitting, exchange) or holders_who_may_cut_in(game, hitting, exchange)
    return bool(has_a_choice) or is_interrupted(game, exchange)


def land(game: Game, exchange: Exchange) -> None:
    open_attacks(game).exchanges.remove(exchange)
    target = game.by_id[exchange.target]
    if exchange.amount:
        amounts = exchange.by_kind or {exchange.kind: exchange.amount}
        strike(game, target, Strike(amounts, exchange.is_critical, exchange.during))
    elif not (exchange.save and exchange.damage == NO_DAMAGE):  # or a spell that has worked would seem to have failed
        game.story.tell(target, "takes no damage")


def land_after_waiting(game: Game, exchange: Exchange) -> None:
    """Other things have been told since, so it has to be said whose damage this is."""
    _tell_of(game, exchange, f"on {game.by_id[exchange.target].name} lands")
    land(game, exchange)


def wind_up(game: Game, exchange: Exchange) -> None:
    """The fight is ending. Damage that is known lands, or the party would go on without it."""
    if why_it_lapses(game, exchange):
        return
    if exchange.stage == "damage":
        land_after_waiting(game, exchange)
    elif exchange.is_an_attack:
        _tell_of(game, exchange, f"on {game.by_id[exchange.target].name} is left unanswered")


def why_it_lapses(game: Game, exchange: Exchange) -> str:
    target, attacker = game.by_id.get(exchange.target), game.by_id.get(exchange.attacker)
    if target is None or target.out:
        return "as its target is out"
    if exchange.cut_in_by and (attacker is None or attacker.out):
        return "as the attacker was put out first"
    return ""


def lapse(game: Game, exchange: Exchange, why: str) -> None:
    open_attacks(game).exchanges.remove(exchange)
    target = game.by_id.get(exchange.target)
    _tell_of(game, exchange, f"on {target.name} lapses, {why}" if target else f"lapses, {why}")


def _tell_of(game: Game, exchange: Exchange, news: str) -> None:
    target = game.by_id.get(exchange.target)
    gist = "" if target is None or target.hidden else f"{exchange.attacker_in_public}'s attack {news}."
    game.story.tell_in_part(f"{exchange.attacker_name}'s attack {news}.", gist)
