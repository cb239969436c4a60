"""Resolving her actions, and cancelling one on the way."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal
from rules.model.text import listed
from rules.parts.turn_list import drop_turn, next_turn_of, turns_of
from rules.play.game import Game
from rules.play.move import Move
from rules.play.picture import Picture
from rules.play.turns import finish_turn, require_up
from rules.systems.novus import actions
from rules.systems.novus.actions import ABORT, DEFENSES, FULL, HALF, MAXIMUM, SNAP, Action, forms, parse_action
from rules.systems.novus.hero import Hero, Planned
from rules.systems.novus.plans import known_actions, show_actions

_CANCELS_TO = {FULL: ABORT, MAXIMUM: ABORT, HALF: SNAP}


class Resolve(Move[Hero]):
    help = "`/act` resolves all your actions in this pass."
    button_label = "Resolve"
    ends_turn = True

    def check(self, game: Game[Hero], who: Hero) -> Apply:
        require_up(game, who)

        def resolve() -> None:
            planned = who.unresolved(next_turn_of(game, who).part)
            # An attack that ends the turn is told in place of the first line, so her other actions need their own.
            has_attacked = who.has_attacked and any(item.action.is_aimed for item in planned)
            besides = [item for item in planned if has_attacked and not item.action.is_aimed]
            game.story.tell(who, f"resolves {show_actions(game, (one for one in planned if one not in besides))}")
            if besides:
                game.story.tell(who, f"also resolves {show_actions(game, besides)}")
            finish_turn(game, who)

        return resolve


@dataclass(frozen=True)
class Cancel(Move[Hero]):
    verb = "interrupt"
    phrase = "OLD to NEW"
    help = (
        "`/interrupt action:half ranged to snap dodge` cancels an action that you haven't resolved or attacked with, "
        "and takes a smaller one in its place. A Full or Maximum becomes an Abort, and a Half becomes a Snap. The "
        "limits on attacks, castings and defenses hold for what remains."
    )

    old: Action
    new: Action

    @classmethod
    def read(cls, game: Game[Hero], who: Hero, words: str) -> Self | None:
        old, found, new = words.casefold().partition(" to ")
        if found:
            return cls(parse_action(old), parse_action(new))
        if not words:  # say why she can't cancel at all, before saying how it is typed
            _cancellable(game, who)
        return None

    @classmethod
    def choices(cls, game: Game[Hero], who: Hero) -> Iterable[Self]:
        olds = dict.fromkeys(planned.action for planned in _open_actions(game, who))
        for old in olds:
            # A button has little room, so `bolt` and `defensively` are named only to tell two actions apart.
            is_alone = sum(other.name == old.name and other.size == old.size for other in olds) == 1
            size = _CANCELS_TO[old.size]
            for name in known_actions(game)[size]:
                yield cls(Action(old.size, old.name) if is_alone else old, Action(size, name))

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        is_of_use = picture.holds_for_anyone(_open_actions)
        return [Offer("Cancel…", cls.verb, how="menu")] if is_of_use else []

    @property
    def words(self) -> str:
        return f"{self.old} to {self.new}"

    @property
    def is_defense(self) -> bool:
        return self.new.defends or self.new.name == "counterspell"

    def check(self, game: Game[Hero], who: Hero) -> Apply:
        planned = self._find(who, _cancellable(game, who))
        [action] = forms(self.new, known_actions(game), [_CANCELS_TO[planned.action.size]], cancelling=True)
        actions.require_limits([action if other is planned else other.action for other in who.actions], who.haste)

        def cancel() -> None:
            cancelled, planned.text = planned.action, str(action)
            planned.resolved = action.name in DEFENSES or action.name == "counterspell"
            when = ", at once" if planned.resolved else ""
            game.story.tell(who, f"cancels {cancelled} for {show_actions(game, [planned])}{when}")
            if cancelled.is_aimed and not any(item.action.is_aimed and not item.resolved for item in who.actions):
                who.against, who.intent = [], None  # so that her target no longer waits to defend
            for turn in turns_of(game, who):
                if not who.unresolved(turn.part):
                    drop_turn(game, turn)

        return cancel

    def _find(self, who: Hero, still_open: list[Planned]) -> Planned:
        wanted = self.old
        named = [item for item in still_open if item.action.name == wanted.name]
        found = [item for item in named if wanted.size in ("", item.action.size)]
        if len({item.action.size for item in found}) != 1:
            raise Refusal(f"{who.name} can cancel {listed((item.text for item in still_open), 'or')}.")
        return next((item for item in found if item.action == wanted._replace(size=item.action.size)), found[0])


def early_defense(game: Game[Hero], who: Hero) -> str:
    return "press Cancel to trade an action for a defense, or Pass" if _open_actions(game, who) else ""


def _open_actions(game: Game[Hero], who: Hero) -> list[Planned]:
    unresolved = (planned for turn in turns_of(game, who) for planned in who.unresolved(turn.part))
    used = _attacked_with(game, who)
    return [planned for planned in unresolved if planned.action.size in _CANCELS_TO and planned is not used]


def _attacked_with(game: Game[Hero], who: Hero) -> Planned | None:
    """Its dice have fallen, though she has yet to press Resolve. Of two in a pass, the bot can't tell which it was."""
    if not (who.has_attacked and turns_of(game, who)):
        return None
    aimed = [planned for planned in who.unresolved(next_turn_of(game, who).part) if planned.action.is_aimed]
    return aimed[0] if len(aimed) == 1 else None


def _cancellable(game: Game[Hero], who: Hero) -> list[Planned]:
    if game.fight.phase != "acting":
        raise Refusal("An action is cancelled while the round resolves. Until then, press Declare, or use /declare.")
    if still_open := _open_actions(game, who):
        return still_open
    if (used := _attacked_with(game, who)) and used.action.size in _CANCELS_TO:
        raise Refusal(f"{who.name} has already attacked with the {used.text}, so it is too late to cancel it.")
    raise Refusal(f"{who.name} can cancel nothing: only an unresolved Full or Half can be.")
