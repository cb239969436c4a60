"""The board: what is awaited, a page of combatants, and the buttons."""

from itertools import groupby
from typing import Literal

from msgspec import Struct

from rules.kit.declarations import Declarer
from rules.model.text import clipped, listed, number
from rules.moves.harm import describe_effect, known_effects
from rules.offer import Offer
from rules.pace import waits
from rules.pace.queue import describe_queued
from rules.pace.waits import Ask
from rules.rounds import owing, round_name
from rules.state import Combatant, Phase, Subject, Timer, Turn
from rules.system import AnySystem
from rules.view.buttons import board_buttons

PAGE = 12
_PINNED = 6
_LATER = 5
_INTENT = 80
_ORDER = "Order"

# Each is what follows one name, what follows several, and what to do about it.
_PROMPTS = {
    "roll": ("has to roll.", "have to roll.", "press Roll"),
    "declaration": ("declares next.", "declare next.", "press Declare. Others may declare early, in secret"),
    "turn": ("is up.", "are up, in any order.", "press Act to end the turn"),
    "reaction": ("may jump in first.", "may jump in first.", "press Interrupt or Pass"),
    "defense": ("has to defend.", "have to defend.", "roll a defense, or press Pass"),
    "gm": ("Waiting for the GM.", "", "press More to see what waits"),
    "skip": ("Nobody has a move this round.", "", "press Skip for the next round"),
}


class Prompt(Struct):
    names: list[str]
    text: str
    hint: str
    seats: list[int]
    addressee: str
    due: float | None


class Row(Struct):
    name: str
    number: str
    mark: Literal["", "up", "out", "timer"]
    notes: list[str]


class Board(Struct):
    title: str
    stage: str
    phase: Phase
    prompts: list[Prompt]
    sections: dict[str, list[Row]]  # by heading
    page: int
    pages: int
    chart: list[str]
    footer: list[str]
    buttons: list[Offer]


def build_board(game: AnySystem, page: int = 0, awaited: list[Ask] | None = None) -> Board:
    fight = game.fight
    awaited = awaited or waits.asks(game)
    lineup = [turn for turn in game.lineup() if game.sees(game.subject(turn.who))] if game.running else []
    places = _places(game, lineup)
    pages = max(1, -(-len(places) // PAGE))
    page = min(max(page, 0), pages - 1)
    shown = places[page * PAGE : (page + 1) * PAGE]
    up = set(game.up())
    headings = game.headings if fight.phase == "acting" and pages == 1 else ()
    sections: dict[str, list[Row]] = {heading: [] for heading in (_ORDER, *headings)}
    seen = set()
    for subject, turn in shown:
        heading = (game.section(turn) or _ORDER) if turn else _bench(game, subject)
        row = _row(game, subject, turn, first=subject not in seen, up=subject in up and subject not in seen)
        row.notes = [note for note in row.notes if note != heading.casefold()]
        sections.setdefault(heading, []).append(row)
        seen.add(subject)
    if page == 0:  # in a crowd of NPCs, players still find themselves
        further = {who: turn for who, turn in reversed(places[PAGE:]) if who.owner is not None and who not in seen}
        sections["Further down"] = [_row(game, who, further[who], True, False) for who in [*further][::-1][:_PINNED]]
    footer = [game.title, game.footer(), "The clock is paused" if fight.paused and game.running else ""]
    return Board(
        title=fight.title,
        stage=stage(game),
        phase=fight.phase,
        prompts=prompts(game, awaited),
        sections={heading: rows for heading, rows in sections.items() if rows or heading in headings},
        page=page,
        pages=pages,
        chart=game.chart([turn for _, turn in shown if turn]) if fight.phase == "acting" else [],
        footer=list(filter(None, footer)),
        buttons=board_buttons(game, awaited, lineup),
    )


def stage(game: AnySystem) -> str:
    fight = game.fight
    if fight.phase == "setup":
        return "Getting ready"
    return f"{round_name(fight.round)}, {fight.phase}" if game.running or fight.round else "Ended"


def prompts(game: AnySystem, awaited: list[Ask]) -> list[Prompt]:
    return [_prompt(game, list(alike)) for _, alike in groupby(awaited, key=lambda ask: ask.what)]


def _prompt(game: AnySystem, asks: list[Ask]) -> Prompt:
    names = list(dict.fromkeys(ask.who.name for ask in asks if ask.who))
    one, several, hint = _PROMPTS[asks[0].what]
    if asks[0].what == "turn" and len(names) == 1 and (turn := game.current()):
        if isinstance(asks[0].who, Timer):
            hint = "enter what it does, then press Act"
        if asks[0].who and turn.who == asks[0].who.id:
            one = f"is up {game.place(turn)}."
    seats = list(dict.fromkeys(seat for ask in asks for seat in waits.seats_for(game, ask)))
    due = min(filter(None, (waits.deadline(game, ask) for ask in asks)), default=None)
    addressee = f"{names[0]}'s player" if len(names) == 1 else "Each of you"
    if all(ask.who is None or ask.who.owner is None for ask in asks):
        addressee = "GM"
    return Prompt(names, several if len(names) > 1 else one, hint, seats, addressee, due)


def _places(game: AnySystem, lineup: list[Turn]) -> list[tuple[Subject, Turn | None]]:
    """Those with a turn to come, in order; then everyone else."""
    listed = {turn.who for turn in lineup}
    others = [who for who in game.fight.combatants if who.id not in listed and game.sees(who)]
    if game.fight.phase == "rolling":
        others.sort(key=lambda who: (who.out, not game.owes_roll(who), -(who.score or 0)))
    else:
        others.sort(key=lambda who: (who.out, not who.holding))
    timers = [timer for timer in game.fight.timers if timer.id not in listed and game.sees(timer)]
    return [*((game.subject(turn.who), turn) for turn in lineup), *((subject, None) for subject in (*others, *timers))]


def _row(game: AnySystem, subject: Subject, turn: Turn | None, first: bool, up: bool) -> Row:
    notes = ["hidden"] if subject.hidden else []
    if subject.renamed_from:
        notes.append(f"renamed from {subject.renamed_from}")
    at = "" if turn is None or turn.at is None else game.figure(turn)
    if isinstance(subject, Timer):
        return Row(subject.name, at, "up" if up else "timer", [*notes, game.timer_note(subject)])
    assert isinstance(subject, Combatant)
    if turn and (later := game.later(turn)):
        notes.append(f"then {', '.join(map(number, later[:_LATER]))}{', …' * (len(later) > _LATER)}")
    if not at and game.fight.phase in ("rolling", "declaring") and subject.score is not None:
        at = number(subject.score)
    mark: Literal["", "up", "out"] = "out" if subject.out else "up" if up else ""
    if game.running and not subject.out:
        notes += game.notes(subject, turn)
    return Row(subject.name, at, mark, notes + _notes(game, subject) if first else notes)


def _bench(game: AnySystem, who: Subject) -> str:
    if not isinstance(who, Combatant):
        return "Timers"
    if who.out:
        return "Out"
    if game.fight.phase == "acting":
        return "Holding" if who.holding else "No turn left"
    if game.fight.phase == "rolling":
        return "To roll" if game.owes_roll(who) else "Ready"
    return {"setup": "In the fight", "declaring": "Declared", "ended": "Still standing"}[game.fight.phase]


def _notes(game: AnySystem, who: Combatant) -> list[str]:
    notes = []
    if who.intent and game.running:
        notes.append(f"declared: {clipped(who.intent.text, _INTENT)}" if who.intent.text else "declared")
    if who.effects:
        notes += map(describe_effect, known_effects(game, who))
    if game.sees_details(who):
        notes += game.details(who)
        if who.roll and who.roll.shown and (game.fight.phase == "rolling" or game.seat is not None):
            notes.append(f"🎲 {clipped(who.roll.shown, _INTENT)}")
    if who.owner in game.fight.away:
        notes.append("away")
    if game.seat is not None and game.owns(who):
        notes += [f"queued: {describe_queued(who.queued)}"] if who.queued else []
        notes += [f"sealed: {who.sealed.plan}"] if isinstance(who, Declarer) and who.sealed else []
    return notes


def secret_prompt(game: AnySystem) -> str:
    """What "Waiting for the GM" stands for, to a GM or to the player of whoever is hidden."""
    turn = game.current() if game.running else None
    if turn and (subject := game.subject(turn.who)).hidden and game.owns(subject):
        return f"{subject.name} {'declares next' if game.fight.phase == 'declaring' else 'is up ' + game.place(turn)}."
    hidden = listed(who.name for who in owing(game) if who.hidden and game.owns(who))
    return hidden and f"Still to roll: {hidden}."
