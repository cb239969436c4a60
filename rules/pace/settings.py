"""/init pace."""

from msgspec.structs import asdict

from rules.commands import SetPace
from rules.model.refusal import Refusal
from rules.model.text import listed
from rules.pace import waits
from rules.reading.durations import read_duration, write_duration
from rules.reading.zones import read_zone
from rules.state import Pace
from rules.system import AnySystem

_DURATIONS = {"deadline": "deadline", "remind": "reminder", "window": "window"}


def set_pace(game: AnySystem, command: SetPace) -> None:
    game.require_gm("set the pace")
    pace = game.fight.pace
    given = {option: value for option, value in asdict(command).items() if value is not None}
    if not given:
        raise Refusal(f"The pace is: {describe_pace(pace)}. Give an option to change it, such as deadline:24h.")
    for option, value in given.items():
        if option in _DURATIONS:
            value = read_duration(value, _DURATIONS[option])
        setattr(pace, option, read_zone(value) if option == "timezone" else value)
    if pace.deadline and pace.remind and pace.remind >= pace.deadline:
        raise Refusal("The reminder has to come before the deadline. Shorten remind, or set it to off.")
    waits.restart(game)
    game.tell(None, f"The pace is now: {describe_pace(pace)}.")


def describe_pace(pace: Pace) -> str:
    parts = [f"{noun} {write_duration(getattr(pace, key))}" for key, noun in _DURATIONS.items() if getattr(pace, key)]
    parts += [] if pace.weekends else [f"no weekends ({pace.timezone})"]
    parts += ["neighbouring players in any order"] if pace.blocks else []
    return listed(parts) or "no clock"
