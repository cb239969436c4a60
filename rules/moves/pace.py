"""/init pace."""

from collections.abc import Iterable
from typing import Annotated

from msgspec.structs import replace

from rules.model.offers import Form, Offer
from rules.model.refusal import Apply, Refusal
from rules.model.state import Pace
from rules.model.text import listed
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.play.game import Game
from rules.play.waits import restart_clock
from rules.reading.durations import read_duration, write_duration
from rules.reading.zones import describe_zone, read_zone, suggest_zones

_SPANS = {"deadline": "deadline", "remind": "reminder", "window": "window"}  # each option, and what it is called


def _span(meaning: str, box: str, example: str) -> Option:
    return Option(meaning, Shown.IF_TOLD, box=box, example=example, required=True)


def _suggest_zones(game: Game, command: Command, typed: str) -> list[str]:
    return suggest_zones(typed)


_DEADLINE = _span("The bot moves for a player after this long, such as 24h or 1d 12h; or off", "Deadline", "24h")
_REMIND = _span("Whoever is awaited is pinged once after this long; or off", "Remind after", "12h")
_WINDOW = _span("How long holders and targets have to answer a declaration; or off", "Window for answers", "4h")
_ZONE = Option("Where those weekends are, such as Berlin or UTC+2; UTC unless given", Shown.IF_TOLD, _suggest_zones)
_BLOCKS = Option("Players whose turns are next to each other may take them in any order", Shown.IF_TOLD)


class SetPace(Command):
    """GM: set deadlines, reminders and windows for answers, for play-by-post"""

    key = "pace"
    position = 63
    form_title = "Set the pace"

    deadline: Annotated[str | None, _DEADLINE] = None
    remind: Annotated[str | None, _REMIND] = None
    window: Annotated[str | None, _WINDOW] = None
    weekends: Annotated[bool | None, Option("False stops the clock on Saturday and Sunday", Shown.IF_TOLD)] = None
    timezone: Annotated[str | None, _ZONE] = None
    blocks: Annotated[bool | None, _BLOCKS] = None

    def check(self, game: Game) -> Apply:
        game.viewer.require_gm("set the pace")
        if self == SetPace():
            now = describe_pace(game.fight.pace)
            raise Refusal(f"The pace is: {now}. Give an option to change it, such as deadline:24h.")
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
        return [cls().offer(cls.form_title, "form")] if game.viewer.is_gm else []

    def form(self, game: Game) -> Form:
        title, boxes = super().form(game)
        spans = ((box, getattr(game.fight.pace, box.key)) for box in boxes)
        return Form(title, [box._replace(value=write_duration(span) if span else "off") for box, span in spans])


def describe_pace(pace: Pace) -> str:
    parts = [f"{called} {write_duration(span)}" for key, called in _SPANS.items() if (span := getattr(pace, key))]
    if not pace.weekends:
        parts.append(f"no weekends ({describe_zone(pace.timezone)})")
    elif pace.timezone != Pace().timezone:
        parts.append(f"time zone {describe_zone(pace.timezone)}")
    if pace.blocks:
        parts.append("neighbouring players in any order")
    return listed(parts) or "no clock"
