"""Turning a state of an older format into the next.

An upgrade reads only plain JSON, and imports nothing of the game, so that later changes can't alter what it does.
Format 1 is what version 1.0 stored.
"""

from collections.abc import Callable
from typing import Any

import msgspec

Json = dict[str, Any]

_TURN = ("who", "at", "kind", "part")
_OPEN_TURN = (*_TURN, "begun", "rolled", "had_hold", "had_free", "tested", "score_before")
_STAGES = {"opening attack": 1, "last call": -1}


def _from_format_1(state: bytes | msgspec.Raw) -> bytes:
    fight = msgspec.json.decode(state)
    try:
        _upgrade_fight(fight)
    except (TypeError, AttributeError, KeyError, ValueError) as error:  # only an edited export can be of another shape
        raise msgspec.ValidationError("its state is not as version 1.0 wrote it") from error
    return msgspec.json.encode(fight)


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
    combatants = fight.get("combatants", [])
    if fight.get("turns") or fight.get("open_turns"):
        return "acting"
    if not fight.get("round") and not any(who.get("roll") for who in combatants):
        return "setup"
    return "declaring" if fight["system"] == "future-imperfect" else "rolling"  # the first, from which play goes on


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
    if who.get("sealed"):
        who["sealed"]["round"] = fight.get("round", 0)
    if intent := who.get("intent"):
        intent["targets"] = intent.get("defenders", [])
    if fight["system"] == "novus":
        who["actions"] = [_keyed(planned, "text", "part", "resolved") for planned in who.get("actions", [])]
    if fight["system"] == "exploding-d6" and (declared := who.pop("actions", None)) and intent:
        intent["words"] = f"{declared} actions"


def _keyed(values: list[Any], *keys: str) -> Json:
    """Format 1 stored some records as lists, and left out their last values where those were the defaults."""
    return dict(zip(keys[: len(values)], values, strict=True))


UPGRADES: dict[int, Callable[[bytes | msgspec.Raw], bytes]] = {1: _from_format_1}
"""By the format that each one reads."""
