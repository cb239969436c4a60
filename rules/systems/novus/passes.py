"""Resolving in two passes, and cancelling an action on the way."""

from collections.abc import Iterable

from rules.model.refusal import Checked, Refusal, refuse
from rules.model.text import listed
from rules.state import Subject, Turn
from rules.systems.novus import actions
from rules.systems.novus.actions import ABORT, DEFENSES, FULL, HALF, MAXIMUM, SNAP, Action, forms, parse_action
from rules.systems.novus.harm import Hero, Planned
from rules.systems.novus.plans import Plans

CANCELS_TO = {FULL: ABORT, MAXIMUM: ABORT, HALF: SNAP}


class Passes(Plans):
    def turns_for(self, who: Hero) -> Iterable[Turn]:
        parts = {planned.part for planned in who.actions if not planned.resolved}
        return [Turn(who.id, who.score, part=part) for part in sorted(parts)]

    def precedence(self, who: Hero, turn: Turn) -> tuple[float, ...]:
        return -turn.part, turn.at or 0, who.initiative

    def _in_pass(self, who: Hero, turn: Turn) -> list[Planned]:
        return [planned for planned in who.actions if planned.part == turn.part and not planned.resolved]

    def act(self, who: Hero, words: str) -> Checked:
        if words:
            raise Refusal(
                "In Novus, actions are chosen with /declare. A plain /act resolves them; action:reroll rolls again."
            )
        self.require_up(who)
        yield
        self.tell(who, f"{who.name} resolves {self._show(self._in_pass(who, self.turns_of(who)[0]))}.")
        self.finish_turn(who)

    def end_turn(self, subject: Subject) -> None:
        who = self.who[subject.id]
        for planned in self._in_pass(who, self.turns_of(who)[0]):
            planned.resolved = True
        super().end_turn(who)

    def ends_turn(self, words: str) -> bool:
        return not words

    def hold(self, who: Hero, words: str) -> Checked:
        return refuse(
            "Novus has no holding. To change a plan, cancel an action: /interrupt action:half move to snap dodge"
        )

    def interrupt(self, who: Hero, words: str) -> Checked:
        if self.fight.phase != "acting":
            raise Refusal("An action is cancelled while the round resolves. Until then, use /declare.")
        old, found, new = words.casefold().partition(" to ")
        if not found:
            raise Refusal("Say what to cancel, and for what, as in: action:half ranged to snap dodge")
        planned = self._cancellable(who, parse_action(old))
        size = CANCELS_TO[parse_action(planned.action).size]
        [action] = forms(parse_action(new), self._known, [size], cancelling=True)
        remaining = [action if other is planned else parse_action(other.action) for other in who.actions]
        actions.require_limits(remaining, who.haste)
        yield
        cancelled, planned.action = planned.action, str(action)
        planned.resolved = action.name in DEFENSES or action.name == "counterspell"
        self.tell(who, f"{who.name} cancels {cancelled} for {self._show([planned])}{', at once' * planned.resolved}.")
        for turn in self.turns_of(who):
            if not self._in_pass(who, turn):
                self.drop(turn)

    def _open_actions(self, who: Hero) -> list[Planned]:
        unresolved = (planned for turn in self.turns_of(who) for planned in self._in_pass(who, turn))
        return [planned for planned in unresolved if parse_action(planned.action).size in CANCELS_TO]

    def _cancellable(self, who: Hero, wanted: Action) -> Planned:
        still_open = self._open_actions(who)
        parsed = ((planned, parse_action(planned.action)) for planned in still_open)
        found = [
            (planned, action)
            for planned, action in parsed
            if action.name == wanted.name and wanted.size in ("", action.size)
        ]
        if len({action.size for _, action in found}) == 1:
            return next((planned for planned, action in found if action[2:] == wanted[2:]), found[0][0])
        choices = listed((planned.action for planned in still_open), "or")
        raise Refusal(f"{who.name} can cancel {choices or 'nothing: only an unresolved Full or Half can be'}.")
