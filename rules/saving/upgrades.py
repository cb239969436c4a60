"""Turning a state of an older format into the next.

An upgrade reads only plain JSON, and imports nothing of the game, so that later changes can't alter what it does.
Format 1 is what version 1.0 stored.
"""

import re
from collections.abc import Callable
from typing import Any

import msgspec

Json = dict[str, Any]

_TURN = ("who", "at", "kind", "part")
_OPEN_TURN = (*_TURN, "begun", "rolled", "had_hold", "had_free", "tested", "score_before")
_STAGES = {"opening attack": 1, "last call": -1}
_MOST_COMBATANTS, _MOST_RECORDS = 200, 200_000  # version 1.0 could store no more
_BUREAU_13_ACTION = re.compile(
    "attack|draw|draw and shoot|switch target|pass|reload|clear jam|cost ?[1-9][0-9]{0,2}", re.IGNORECASE
)


def _from_format_1(state: bytes | msgspec.Raw) -> bytes:
    fight = msgspec.json.decode(state)
    try:
        _require_a_possible_size(fight)
        _upgrade_fight(fight)
    except (TypeError, AttributeError, KeyError, ValueError) as error:  # only an edited export can be of another shape
        raise msgspec.ValidationError("its state is not as version 1.0 wrote it") from error
    return msgspec.json.encode(fight)


def _require_a_possible_size(fight: Json) -> None:
    """A record grows as it is upgraded, so an edited export with millions of them would fill the memory."""
    combatants = fight.get("combatants", [])
    if len(combatants) > _MOST_COMBATANTS:
        raise ValueError("too many combatants")
    values = [value for record in (fight, *combatants) for value in record.values()]
    if sum(len(value) for value in values if isinstance(value, list | dict)) > _MOST_RECORDS:
        raise ValueError("too many records")


def _upgrade_fight(fight: Json) -> None:
    if fight.get("phase") == "ended":
        fight["ended_in"] = _phase_before_the_end(fight)
    # Format 1 didn't note whether a round had had a move, and counted every round that had started.
    fight["round_begun"] = "acting" in (fight.get("phase"), fight.get("ended_in"))
    fight["parts"] = _parts(fight)
    fight["waits"] = {key: _keyed(wait, "since", "reminded") for key, wait in fight.get("waits", {}).items()}
    if last := fight.get("last"):
        del last["summary"]
        last["revealed"] = bool(last.pop("dequeued", None))
    for timer in fight.get("timers", []):
        if fight["system"] != "shadowrun4":  # there, `next_at` was a number in the count, and elsewhere a round
            timer["set_in"] = timer.get("next_at", 0) - timer.get("ticks", 1)
        for field in ("at", "next_at", "first"):
            timer.pop(field, None)
    for who in fight.get("combatants", []):
        _upgrade_combatant(fight, who)


def _phase_before_the_end(fight: Json) -> str:
    """Format 1 didn't note it, so it is told from what the fight had got done."""
    combatants = fight.get("combatants", [])
    standing = [who for who in combatants if not who.get("out")]
    if fight.get("turns") or fight.get("open_turns") or fight.get("stalled"):
        return "acting"
    if not fight.get("round") and not any(who.get("roll") for who in combatants):
        return "setup"
    if fight["system"] == "future-imperfect":
        has_drawn = any(who.get("roll") for who in combatants)
        return "rolling" if has_drawn or all(who.get("plan") for who in standing) else "declaring"
    if fight["system"] == "novus":
        has_declared = any(who.get("plan") or who.get("sealed") for who in combatants)
        return "declaring" if has_declared or all(who.get("score") is not None for who in standing) else "rolling"
    return "rolling"


def _parts(fight: Json) -> list[Json]:
    """The fields that each order kept in the fight itself become records of their own."""
    if fight["system"] == "shadowrun4":
        fuses = {
            timer["id"]: {"score": timer.get("at", 0), "next_at": timer.get("next_at", 0), "first": "first" in timer}
            for timer in fight.get("timers", [])
        }
        open_turns = [_keyed(turn, *_OPEN_TURN) for turn in fight.pop("open_turns", [])]
        return [{"type": "count", "open_turns": open_turns, "fuses": fuses}]
    turns = [_keyed(turn, *_TURN) for turn in fight.pop("turns", [])]
    parts = [{"type": "turns", "turns": [turn | {"stage": _STAGES.get(turn.get("kind", ""), 0)} for turn in turns]}]
    if fight["system"] in ("classic", "exploding-d6"):
        held = [{"who": who["id"], "at": at} for who in fight.get("combatants", []) for at in who.pop("held", [])]
        parts.append({"type": "holds", "turns": held})
    if fight["system"] == "future-imperfect":
        parts.append({"type": "cards", "own": fight.pop("deck", []), "drawn": fight.pop("drawn", [])})
    return parts


def _upgrade_combatant(fight: Json, who: Json) -> None:
    who["roll_off"] = who.pop("lot", 0)
    if who.get("roll"):
        who["roll"] = _keyed(who["roll"], "formula", "total", "faces", "shown")
    if who.get("queued"):
        who["queued"]["seat"] = _seat_that_moves(fight, who)
    if who.get("sealed"):
        who["sealed"] |= {"round": fight.get("round", 0), "seat": _seat_that_moves(fight, who)}
    if fight["system"] == "novus":
        who["actions"] = [_keyed(planned, "text", "part", "resolved") for planned in who.get("actions", [])]
    if who.get("intent"):
        _upgrade_intent(fight, who, who["intent"])
    if fight["system"] == "exploding-d6":
        who.pop("actions", None)


def _seat_that_moves(fight: Json, who: Json) -> int | None:
    """Format 1 didn't note who gave an instruction.

    During an absence it counts as the stand-in's. At worst the player is then told on her return that it was dropped,
    which is better than having somebody else's move played for her.
    """
    absence = fight.get("away", {}).get(str(who.get("owner")), {})
    seat: int | None = absence.get("standin") or who.get("owner")
    return seat


def _upgrade_intent(fight: Json, who: Json, intent: Json) -> None:
    """Format 1 kept the action, and the targets who were not being waited for, only in the text for the board."""
    action, _, names = f" {intent.get('text', '')}".partition(" against ")
    named = set(re.split(", | and ", names))
    defenders = set(intent.get("defenders", []))
    intent["targets"] = [
        other["id"] for other in fight["combatants"] if other["id"] in defenders or other["name"] in named
    ]
    if fight["system"] == "bureau13" and _BUREAU_13_ACTION.fullmatch(action.strip()):
        intent["words"] = action.strip()
    if fight["system"] == "exploding-d6" and "actions" in who:
        intent["words"] = f"{who['actions']} actions"
    if who.get("plan") and not who.get("against"):  # a plan's targets were cleared once they had been asked
        who["against"] = intent["targets"]


def _keyed(values: list[Any], *keys: str) -> Json:
    """Format 1 stored some records as lists, and left out their last values where those were the defaults."""
    return dict(zip(keys[: len(values)], values, strict=True))


UPGRADES: dict[int, Callable[[bytes | msgspec.Raw], bytes]] = {1: _from_format_1}
"""By the format that each one reads."""
