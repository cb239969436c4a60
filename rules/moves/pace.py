"""/init pace."""

from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import replace

from rules.model.fight import Pace
from rules.model.offers import Form, Menu, Offer
from rules.model.refusal import Apply, Refusal
from rules.model.text import listed, one_of
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.play.game import Game
from rules.play.waits import restart_clock
from rules.reading.durations import DAY, read_duration, write_duration
from rules.reading.zones import describe_zone, read_zone, suggest_zones

_SPANS = {"deadline": "deadline", "remind": "reminder", "window": "window"}  # each option, and what it is called
_READY_PACES = {  # Each leaves the table's weekends and time zone as they are.
    "live": Pace(deadline=5 * 60, remind=2 * 60),
    "daily": Pace(deadline=DAY, remind=DAY // 2, blocks=True),
    "relaxed": Pace(deadline=3 * DAY, remind=2 * DAY, blocks=True),
    "off": Pace(),
}


def _span(meaning: str, box: str, example: str) -> Option:
    return Option(meaning, Shown.IF_TOLD, box=box, example=example, required=True)


def _suggest_zones(game: Game, command: Command, typed: str) -> list[str]:
    return suggest_zones(typed)


_DEADLINE = _span("The bot moves for a player after this long, such as 24h or 1d 12h; or off", "Deadline", "24h")
_REMIND = _span("Whoever is awaited is pinged once after this long; or off", "Remind after", "12h")
_WINDOW = _span("How long holders and targets have to answer a declaration; or off", "Window for answers", "4h")
_WEEKENDS = Option("False stops the clock on Saturday and Sunday", Shown.IF_TOLD, box="The clock runs on weekends")
_ZONE = Option(
    "Where those weekends are, such as Berlin or UTC+2; UTC unless given",
    Shown.IF_TOLD,
    _suggest_zones,
    box="Time zone, for weekends and dates",
    example="Berlin",
)
_READY = Option("A whole pace in one pick: live is 5m a move, daily 24h and relaxed 3d", Shown.IF_TOLD)
_BLOCKS = Option("Players whose turns are next to each other may take them in any order", Shown.IF_TOLD)


class SetPace(Command):
    """GM: set deadlines, reminders and windows for answers, for play-by-post"""

    key = "pace"
    position = 63
    form_title = "Set the pace"

    deadline: Annotated[str | None, _DEADLINE] = None
    remind: Annotated[str | None, _REMIND] = None
    window: Annotated[str | None, _WINDOW] = None
    weekends: Annotated[bool | None, _WEEKENDS] = None
    timezone: Annotated[str | None, _ZONE] = None
    blocks: Annotated[bool | None, _BLOCKS] = None
    ready: Annotated[str | None, _READY] = None

    def check(self, game: Game) -> Apply:
        game.viewer.require_gm("set the pace")
        if self == SetPace():
            text, buttons, _ = self.menu(game)
            raise Refusal(text, buttons)
        pace = self._changed(game.fight.pace)
        if pace.deadline and pace.remind and pace.remind >= pace.deadline:
            raise Refusal("The reminder has to come before the deadline. Shorten remind, or set it to off.")

        def set_pace() -> None:
            game.fight.pace, game.fight.late = pace, []
            restart_clock(game)
            game.story.announce(f"The pace is now: {describe_pace(pace)}.")

        return set_pace

    def _changed(self, old: Pace) -> Pace:
        pace = replace(old)
        if self.ready is not None:
            ready = _READY_PACES[one_of(self.ready, list(_READY_PACES), "a ready pace")]
            pace = replace(ready, weekends=old.weekends, timezone=old.timezone)
        for option, called in _SPANS.items():
            if (text := getattr(self, option)) is not None:
                setattr(pace, option, read_duration(text, called))
        if self.weekends is not None:
            pace.weekends = self.weekends
        if self.timezone is not None:
            pace.timezone = read_zone(self.timezone)
        if self.blocks is not None:
            pace.blocks = self.blocks
        return pace

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        if game.viewer.is_gm:
            yield cls().offer("Pick a ready pace…", "menu")
            yield cls().offer(cls.form_title, "form")

    def menu(self, game: Game) -> Menu:
        game.viewer.require_gm("set the pace")
        meanings = [f"{name.capitalize()}: {describe_pace(pace)}." for name, pace in _READY_PACES.items()]
        text = "\n".join([f"The pace is: {describe_pace(game.fight.pace)}. Pick another, or set your own.", *meanings])
        picks = [SetPace(ready=name).offer(name.capitalize()) for name in _READY_PACES]
        return Menu(text, [*picks, SetPace().offer("My own", "form")], {})

    def form(self, game: Game) -> Form:
        title, boxes = super().form(game)
        pace = game.fight.pace
        now = {option: write_duration(span) if (span := getattr(pace, option)) else "off" for option in _SPANS}
        now |= {"weekends": "yes" if pace.weekends else "", "timezone": pace.timezone}
        return Form(title, [box._replace(value=now[box.key]) for box in boxes])


def describe_pace(pace: Pace) -> str:
    parts = [f"{called} {write_duration(span)}" for key, called in _SPANS.items() if (span := getattr(pace, key))]
    if not pace.weekends:
        parts.append(f"no weekends ({describe_zone(pace.timezone)})")
    elif pace.timezone != Pace().timezone:
        parts.append(f"time zone {describe_zone(pace.timezone)}")
    if pace.blocks:
        parts.append("neighbouring players in any order")
    return listed(parts) or "no clock"
