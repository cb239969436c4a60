"""/defend: answering whatever an attack asks of its target."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Annotated

from rules.model import limits
from rules.model.offers import Form, How, Menu, Offer, handle
from rules.model.refusal import Apply, Refusal, objection
from rules.model.state import Combatant, Subject
from rules.model.text import clean, listed
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.moves.common.suggestions import matching, names_option
from rules.moves.common.throws import FACES, MODIFIER, TOTAL, dice_boxes, read_throw
from rules.moves.common.together import merged, naming
from rules.moves.common.whose import NO_COMBATANT, check_each, in_her_place, own
from rules.parts.attacks import exchanges
from rules.parts.attacks.hitting import Answer, Throw
from rules.parts.attacks.part import attacks_of
from rules.parts.attacks.questions import Question, Reply
from rules.parts.attacks.records import SETTLED, Exchange, oldest_on_each_target
from rules.play.game import Game, Weight
from rules.play.names import find_each_own, find_own
from rules.play.naming import roll_call
from rules.play.picks import is_pick
from rules.play.picture import Picture
from rules.play.waits import Ask

TYPE_THE_DICE = "Type the dice"


def _suggest_defenses(game: Game, command: Command, typed: str) -> list[str]:
    mine = targets_asked(game) or own(game)
    return matching(attacks_of(game).hitting.defenses(game, mine[0]) if mine else [], typed)


_WITH = Option(
    "One of this system's defenses, or miss. With always, it can be the total that hits you",
    Shown.IF_TOLD,
    _suggest_defenses,
    box="The totals that hit",
    example="12 or more",
    required=True,
)
_ALWAYS = Option("True: the bot defends you at once from now on, and never spends your Edge. False: it asks again")


class Defend(Command):
    """Answer an attack: roll the defense or the soak, say whether it hits, or take the damage"""

    key = "defend"
    position = 12
    form_title = "Defend"
    tells_its_dice = True

    name: Annotated[str, names_option("Who; whoever of yours is asked unless given", box="")] = ""
    with_: Annotated[str, _WITH] = ""
    total: Annotated[int | None, TOTAL] = None
    faces: Annotated[str, FACES] = ""
    modifier: Annotated[str, MODIFIER] = ""
    always: Annotated[bool | None, _ALWAYS] = None

    @property
    def answer(self) -> Answer:
        return Answer(clean(self.with_, "A defense", limits.WORDS), read_throw(self.modifier, self.faces, self.total))

    def check(self, game: Game) -> Apply:
        answer = self.answer
        if self.always is not None:
            return self._check_stance(game, answer)
        if not self.name.strip():
            return _check_answer(game, answer, game.by_id[self._oldest_asked_of_viewer(game, "play").target])
        meanings = find_each_own(game, self.name, game.fight.combatants)
        return check_each(game, meanings, partial(_check_answer, game, answer))

    def _check_stance(self, game: Game, answer: Answer) -> Apply:
        if answer.throw != Throw():
            raise Refusal("always takes no dice and no modifier. Give it alone, or with with.")
        named = find_own(game, self.name) if self.name.strip() else own(game)
        if not named:
            raise Refusal(NO_COMBATANT)
        mine = list(filter(game.viewer.may_change, named))
        if not mine or (self.name.strip() and mine != named):  # a stand-in's choice would outlast the absence
            other = next(who for who in named if who not in mine)
            raise Refusal(f"Only {other.name}'s own player or a GM can change that. A stand-in answers each attack.")
        stance = attacks_of(game).hitting.read_stance(answer.words) if self.always else None

        def take_stance() -> None:
            game.step.weight = Weight.LASTING  # it is a standing instruction
            for who in mine:
                who.always_defends = stance
            names, how = listed(who.name for who in mine), f", with {stance}" if stance else ""
            if stance is None:
                game.story.tell_caller(f"The bot no longer defends {names} without asking.")
            else:
                game.story.tell_caller(f"The bot now defends {names} at once{how}.")
                game.story.advise("/defend always:False ends that.")

        return take_stance

    def outlasts(self, game: Game, then: Game) -> bool:
        """Several targets may press the same button, each for as long as the same thing is asked of her.

        One that names nobody is the board's, which doesn't ask the hidden.
        """
        if self.always is not None:
            return True
        if self.name:
            named = {who.id for who in find_own(game, self.name)}
            shown, now = _asked(then), [one for one in _asked(game) if one.target in named]
        else:
            shown = [one for one in _asked_of_viewer(then) if not then.by_id[one.target].hidden]
            now = _asked_of_viewer(game)[:1]
        return {(one.id, one.stage) for one in now} <= {(one.id, one.stage) for one in shown}

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        """Each button serves everyone who is asked, so it is named for all that it may do."""
        asked = [(ask.what, ask.needs_dice) for ask in picture.asks if isinstance(ask.what, Question)]
        if not asked:
            return
        questions = [question for question, needs_dice in asked if not needs_dice]
        if questions:
            yield cls().offer(_label_for_all(question.button for question in questions), main=True)
        for reply in dict.fromkeys(reply for ask in picture.asks for reply in _useful_replies(ask)):
            yield _as_command(reply).offer(reply.label, reply.how)
        forms = [question.form_button for question in questions if question.form_button]
        if any(needs_dice or (picture.manual and question.is_a_roll) for question, needs_dice in asked):
            forms.insert(0, TYPE_THE_DICE)
        if forms:
            yield cls().offer(_label_for_all(forms), "form", main=not questions)

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        if not isinstance(subject, Combatant):
            return
        name = handle(subject.name)
        yield from answer_offers(game, subject)
        if not game.viewer.may_change(subject):
            return
        if subject.always_defends is not None:
            yield cls(name, always=False).offer("Ask me when I am attacked")
        elif reply := attacks_of(game).hitting.standing_reply(subject):
            yield cls(name, always=True).offer(reply.label, reply.how)

    def _exchange(self, game: Game, how: How) -> Exchange:
        if not self.name:
            return self._oldest_asked_of_viewer(game, how)
        named = find_own(game, self.name)
        return _asked_of(game, (asked_among(game, named) or named)[0])

    def _oldest_asked_of_viewer(self, game: Game, how: How) -> Exchange:
        if mine := _asked_of_viewer(game):
            return mine[0]
        seen = next((who for one in _asked(game) if game.viewer.sees(who := game.by_id[one.target])), None)
        if seen and game.viewer.is_gm:
            ways = f"To answer for them, pick them under More, or add name:{seen.name}. /init skip moves on."
            raise Refusal(f"{seen.name} is asked, and is a player's. {ways}", in_her_place(self, seen, how))
        if seen:
            raise Refusal(f"That answer is {seen.name}'s to give. Nothing waits for yours.")
        raise Refusal("No attack waits for your answer. Whatever was asked may have been answered already.")

    def menu(self, game: Game) -> Menu:
        """For all of a pick who are asked the same."""
        who = game.by_id[self._exchange(game, "menu").target]
        alike = asked_alike(game, who, find_own(game, self.name) if is_pick(self.name) else [])
        boosts = merged(game, {one: _ways_to_defend(game, one) for one in alike})
        plain = merged(game, {one: ways_to_answer(game, one) for one in alike})
        offers = [*boosts, *(offer._replace(label="Plain defense") if offer.main else offer for offer in plain)]
        for_all = f" for {roll_call(one.name for one in alike)}" if alike[1:] else ""
        advice = f"Choose the defense{for_all}." if boosts or for_all else "Nothing would add to this roll."
        if boosts and game.fight.manual:
            advice += f" The bot then rolls. With dice of your own, press {TYPE_THE_DICE} and choose it there."
        return Menu(f"{what_is_asked(game, who)} {advice}", offers, {})

    def form(self, game: Game) -> Form:
        _, (mark, *others) = super().form(game)
        if self.always:
            return Form("The bot answers from now on", [mark])
        return attacks_of(game).hitting.form(game, self._exchange(game, "form"), dice_boxes(game, others))

    def check_form(self, boxes: Mapping[str, str]) -> None:
        """An empty one would have the bot roll, which can't be taken back."""
        if not self.always and not any(value.strip() for value in boxes.values()):
            raise Refusal("The form was empty, so nothing was done. Fill in one of its boxes.")


def _label_for_all(labels: Iterable[str]) -> str:
    return " / ".join(dict.fromkeys(labels))


def what_is_asked(game: Game, who: Combatant) -> str:
    """A sentence for whoever plays her."""
    hitting, exchange = attacks_of(game).hitting, _asked_of(game, who)
    return f"{who.name} {hitting.question(game, exchange).text_about(hitting.describe_to_target(game, exchange))}"


def missing_stats(game: Game, who: Combatant) -> list[str]:
    """Those for want of which the bot can't make the roll that is asked of her, as they are typed."""
    exchange = _attack_on(game, who)
    if exchange is None or exchange.stage in SETTLED:
        return []
    return [field.replace("_", " ") for field in attacks_of(game).hitting.missing_stats(game, exchange)]


def answer_offers(game: Game, who: Combatant) -> list[Offer]:
    """For a private menu: the ways to answer the attack that waits for her, if one does."""
    return [naming(offer, [who]) if offer.how == "play" else offer for offer in ways_to_answer(game, who)]


def ways_to_answer(game: Game, who: Combatant, with_stances: bool = False) -> list[Offer]:
    """The same, with no name in their labels. Beside a roll, the stances are the board's buttons for a better one."""
    exchange = _attack_on(game, who)
    if exchange is None:
        return []
    plain, hitting = Defend(handle(who.name)), attacks_of(game).hitting
    question = hitting.question(game, exchange)
    main = plain.offer(question.button, main=True)
    replies = [_as_command(reply, who).offer(reply.label, reply.how) for reply in question.replies]
    if not question.is_a_roll:
        return [main, *replies, *([plain.offer(question.form_button, "form")] if question.form_button else [])]
    if hitting.can_roll_for(game, exchange):
        stances = [offer for offer in replies if with_stances and _is_open_to(game, offer)]
        return [main, *stances, plain.offer(f"{TYPE_THE_DICE}, or a modifier", "form")]
    outcomes = (Defend(plain.name, words).offer(words.capitalize()) for words in question.outcomes)
    return [plain.offer(TYPE_THE_DICE, "form"), *outcomes]


def _is_open_to(game: Game, offer: Offer) -> bool:
    return offer.how != "play" or not objection(Defend.from_values(offer.values).check, game)


def _ways_to_defend(game: Game, who: Combatant) -> list[Offer]:
    """Of the ways to better her roll, only those that help, and that she can pay for, show."""
    hitting, exchange = attacks_of(game).hitting, _asked_of(game, who)
    return [
        _as_command(boost, who).offer(boost.label)
        for boost in hitting.boosts(game, who)
        if not objection(exchanges.check_answer, game, hitting, exchange, _as_command(boost).answer)
    ]


def _useful_replies(ask: Ask) -> list[Reply]:
    replies = ask.what.replies if isinstance(ask.what, Question) and not ask.needs_dice else ()
    return [reply for reply in replies if reply.words not in ask.pointless]


def _as_command(reply: Reply, who: Combatant | None = None) -> Defend:
    return Defend(handle(who.name) if who else "", reply.words, modifier=reply.modifier)


def targets_asked(game: Game) -> list[Combatant]:
    """Those of the viewer's own who have an attack to answer."""
    return [game.by_id[exchange.target] for exchange in _asked_of_viewer(game)]


def asked_among(game: Game, subjects: Sequence[Subject]) -> list[Combatant]:
    """Those of them who have an attack to answer, whoever plays them."""
    return [who for one in _asked(game) if (who := game.by_id[one.target]) in subjects] if subjects else []


def asked_alike(game: Game, who: Combatant, subjects: Sequence[Subject]) -> list[Combatant]:
    """Her, and those of them who have the same answers. One press must not take damage for one who was to soak it."""

    def answers_of(one: Combatant) -> list[str]:
        return [offer.label for offer in ways_to_answer(game, one)]

    hers = answers_of(who)
    return [who, *(one for one in asked_among(game, subjects) if one is not who and answers_of(one) == hers)]


def hidden_targets_asked(game: Game) -> list[Combatant]:
    """Those of the viewer's own that the board can't ask, as it doesn't show them."""
    return [who for who in targets_asked(game) if who.hidden]


def _asked(game: Game) -> list[Exchange]:
    hitting = attacks_of(game).hitting
    return [one for one in oldest_on_each_target(game) if exchanges.asks_its_target(game, hitting, one)]


def _asked_of_viewer(game: Game) -> list[Exchange]:
    """Those that the board shows come first, as an answer that names nobody is to what it shows."""
    mine = (exchange for exchange in _asked(game) if game.viewer.plays(game.by_id[exchange.target]))
    return sorted(mine, key=lambda exchange: game.by_id[exchange.target].hidden)


def _attack_on(game: Game, who: Combatant) -> Exchange | None:
    return next((one for one in _asked(game) if one.target == who.id), None)


def _asked_of(game: Game, who: Combatant) -> Exchange:
    exchange = _attack_on(game, who)
    if exchange is None:
        raise Refusal(f"No attack waits for {who.name}'s answer.")
    return exchange


def _check_answer(game: Game, answer: Answer, who: Combatant) -> Apply:
    exchange = _asked_of(game, who)
    try:
        return exchanges.check_answer(game, attacks_of(game).hitting, exchange, answer)
    except Refusal as refusal:
        raise Refusal(str(refusal), () if exchange.stage in SETTLED else answer_offers(game, who)) from None
