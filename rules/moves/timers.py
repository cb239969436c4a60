"""/timer. The system's order decides what a tick is."""

from collections.abc import Iterable
from typing import Annotated

from rules.model import limits
from rules.model.offers import Form, Offer
from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant, Timer
from rules.model.text import whole_number
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.parts.optional import ScoredTimers
from rules.play.game import Game
from rules.play.naming import claim, free_name
from rules.play.turns import is_own_hidden_turn, who_is_up
from rules.reading.spelling import read_name

_LABEL = Option("What it is", Shown.IF_TOLD, box="Label", example="Grenade", required=True, limit=limits.NAME)
_TICKS = Option(
    "When it goes off; 1 unless given. In most systems a tick is a round", Shown.IF_TOLD, box="Ticks", example="1"
)
_HIDDEN = Option(
    "Players see nothing of a hidden timer. On a hidden turn that is the default", box="Hidden from players"
)


class SetTimer(Command):
    """Set a timed item, such as a grenade, on your turn or as the GM"""

    key = "timer"
    position = 57
    form_title = "Set a timer"

    label: Annotated[str, _LABEL] = ""
    ticks: Annotated[int, _TICKS] = 1
    at: Annotated[int | None, Option("GM: its score, in a system that counts down", Shown.IF_TOLD)] = None
    hidden: Annotated[bool | None, _HIDDEN] = None

    def check(self, game: Game) -> Apply:
        setter = _setter(game)
        if setter is None:
            game.viewer.require_gm("set a timer out of turn")
        scored = game.system.part(ScoredTimers)
        if self.at is not None:
            game.viewer.require_gm("choose a timer's score with at")
            if scored is None:
                raise Refusal(f"In {game.system.title} a timer counts rounds, so it has no score. Use ticks, not at.")
            whole_number(self.at, "A timer's score", -limits.NUMBER)
        if len(game.fight.timers) >= limits.TIMERS:
            raise Refusal(f"A fight can have at most {limits.TIMERS} timers. Remove one with /init remove.")
        hidden = is_own_hidden_turn(game) if self.hidden is None else self.hidden
        label, ticks = free_name(game, read_name(self.label, "A label"), hidden), whole_number(self.ticks, "Ticks")

        def set_timer() -> None:
            claim(game, label, hidden)
            seat, set_in = game.viewer.seat, game.fight.round
            timer = Timer(game.new_id(), label, hidden=hidden, setter=seat, ticks=ticks, set_in=set_in)
            if scored:
                scored.start_timer(game, timer, setter if self.at is None else None, self.at)
            game.fight.timers.append(timer)
            by = setter.name if setter and setter.owner is not None and not setter.hidden else "The GM"
            game.story.remark(timer, f"{by} sets a timer: {label}, {game.order.describe_timer(game, timer)}.")

        return set_timer

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return [cls().offer(cls.form_title, "form")] if game.viewer.is_gm or _setter(game) else []

    def form(self, game: Game) -> Form:
        title, (*boxes, hidden) = super().form(game)
        return Form(title, [*boxes, hidden._replace(value="yes" if is_own_hidden_turn(game) else "")])


def _setter(game: Game) -> Combatant | None:
    return next((who for who in who_is_up(game) if isinstance(who, Combatant) and game.viewer.plays(who)), None)
