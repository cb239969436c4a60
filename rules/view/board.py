"""The board: what is awaited, a page of combatants, and the buttons."""

from math import ceil

from msgspec import Struct

from rules.model.offers import MOST_CHOICES, Offer
from rules.model.state import Combatant, Phase, Subject, Turn
from rules.model.text import counted
from rules.moves.more import More
from rules.moves.next_fight import EXPORT, NEXT_FIGHT, REST_FIRST
from rules.moves.steering import rounds_played
from rules.moves.undo import Undo
from rules.play import waits
from rules.play.game import Game
from rules.play.page import ORDER, Page, Row
from rules.play.part import Part
from rules.play.picture import Picture
from rules.play.rounds import round_name
from rules.play.turns import who_is_up
from rules.play.waits import Ask
from rules.view.absence import GmAway, gm_away
from rules.view.buttons import board_buttons
from rules.view.final_board import final_pages, summary
from rules.view.prompts import Prompt, prompts
from rules.view.rows import RowWriter

PAGE = 12
_PINNED = 6

Place = tuple[Subject, Turn | None]


class _Pinned(Struct):
    """The first few players among `places` get a row under this heading, if the page has none for them."""

    heading: str
    places: list[Place]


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
    gm_away: GmAway | None
    summary: str = ""  # of an ended fight

    @property
    def page_buttons(self) -> list[Offer]:
        pages = {"Previous page": self.page - 1, "Next page": self.page + 1}
        return [More(page=page).offer(label, "menu") for label, page in pages.items() if 0 <= page < self.pages]


def build_board(game: Game, page: int = 0, awaited: list[Ask] | None = None) -> Board:
    picture = Picture(game, waits.asks(game) if awaited is None else awaited, rows=PAGE * max(1, page + 1))
    if picture.phase == "ended":
        return _final_board(game, picture, page)
    places = _places(game, picture)
    board, _ = _page_of(game, picture, places, page, PAGE, _Pinned("Further down", places[PAGE:] if page <= 0 else []))
    return board


def build_gms_page(game: Game, page: int) -> tuple[Board, list[Subject]]:
    """A page as long as a list to pick from, and who is on it. In a crowd, each has a row only for her next turn."""
    picture = Picture(game, waits.asks(game))
    places = _places(game, picture)
    if len(places) > MOST_CHOICES:
        next_turns: dict[Subject, Turn | None] = {}
        for subject, turn in places:
            next_turns.setdefault(subject, turn)
        places = list(next_turns.items())
    party = [place for place in places if place[0].owner is not None][:_PINNED] if len(places) > MOST_CHOICES else []
    pinned = _Pinned("On other pages", party)  # so that the party can always be picked together
    board, shown = _page_of(game, picture, places, page, MOST_CHOICES - len(party), pinned)
    return board, list(dict.fromkeys(subject for subject, _ in (*shown, *party)))


def _final_board(game: Game, picture: Picture, page: int) -> Board:
    pages = final_pages(game, picture.combatants)
    page = min(max(page, 0), len(pages) - 1)
    return Board(
        title=game.fight.title,
        stage=_stage(game),
        phase="ended",
        prompts=[],
        sections=pages[page],
        page=page,
        pages=len(pages),
        chart=[],
        footer=[game.system.title],
        buttons=[NEXT_FIGHT, REST_FIRST, EXPORT, Undo().offer("Undo")],
        gm_away=None,
        summary=summary(picture.combatants),
    )


def _page_of(
    game: Game, picture: Picture, places: list[Place], number: int, size: int, pinned: _Pinned
) -> tuple[Board, list[Place]]:
    fight = game.fight
    pages = max(1, ceil(len(places) / size))
    number = min(max(number, 0), pages - 1)
    shown = places[number * size : (number + 1) * size]
    turns = [turn for _, turn in shown if turn]
    page = Page(turns, pages == 1, _sections(game, shown, turns), [game.system.title])
    if pinned.places and (rows := _players_further_down(game, shown, pinned.places)):
        page.sections[pinned.heading] = rows
    for part in game.system.parts_with(Part.add_to_page):
        part.add_to_page(game, page)
    if fight.paused and game.running:
        page.footer.append("The clock is paused")
    if game.running and _are_all_npcs_out(picture):
        page.footer.append("No NPC is left in sight. A GM can end the fight under More…")
    board = Board(
        title=fight.title,
        stage=_stage(game),
        phase=fight.phase,
        prompts=prompts(game, picture.asks),
        sections=page.sections,
        page=number,
        pages=pages,
        chart=page.chart,
        footer=page.footer,
        buttons=board_buttons(picture),
        gm_away=gm_away(game),
    )
    return board, shown


def _are_all_npcs_out(picture: Picture) -> bool:
    if any(not who.out for who in picture.combatants if who.owner is None):
        return False
    return any(who.owner is None for who in picture.combatants)


def _stage(game: Game) -> str:
    fight = game.fight
    if fight.phase == "setup":
        return "Getting ready"
    if fight.phase == "ended":
        rounds = rounds_played(game)  # It may be one less than the last board's round, so it is given as a count.
        return f"Ended after {counted(rounds, 'round')}" if rounds else "Ended"
    return f"{round_name(game, fight.round)}, {fight.phase}"


def _places(game: Game, picture: Picture) -> list[Place]:
    """Those with a turn to come, in order; and then everyone else."""
    in_order = {turn.who_id for turn in picture.lineup}
    others = [who for who in picture.combatants if who.id not in in_order]
    if picture.phase == "rolling":
        others.sort(key=lambda who: (who.out, not game.system.initiative.is_owed(game, who), -(who.score or 0)))
    elif picture.phase == "declaring":
        others.sort(key=lambda who: (who.out, who.score is None, who.score or 0))
    elif aside := [who for who in others if who.out or who.holding]:
        holders, fallen = [who for who in aside if not who.out], [who for who in aside if who.out]
        others = [*holders, *[who for who in others if not who.out and not who.holding], *fallen]
    timers = [timer for timer in picture.timers if timer.id not in in_order]
    places: list[Place] = [(game.by_id.get(turn.who_id) or game.subject(turn.who_id), turn) for turn in picture.lineup]
    return places + [(subject, None) for subject in (*others, *timers)]


def _sections(game: Game, shown: list[Place], turns: list[Turn]) -> dict[str, list[Row]]:
    order, up, writer = game.order, set(who_is_up(game)), RowWriter(game)
    sections: dict[str, list[Row]] = {ORDER: []}
    later, has_a_row = order.later(game, turns), set()
    for subject, turn in shown:
        heading = (order.section(turn) or ORDER) if turn else _bench(game, subject)
        is_first = subject not in has_a_row
        row = writer.row(subject, turn, later.get(subject.id, ()), is_first, is_first and subject in up)
        sections.setdefault(heading, []).append(row)
        has_a_row.add(subject)
    return {heading: rows for heading, rows in sections.items() if rows}


def _players_further_down(game: Game, shown: list[Place], rest: list[Place]) -> list[Row]:
    """So that in a crowd of NPCs, players still find themselves on the first page."""
    on_the_page = {subject for subject, _ in shown}
    further: dict[Subject, Turn | None] = {}
    for subject, turn in rest:
        if subject.owner is not None and subject not in on_the_page and len(further) < _PINNED:
            further.setdefault(subject, turn)
    later = game.order.later(game, [turn for turn in further.values() if turn])
    writer = RowWriter(game)
    return [writer.row(subject, turn, later.get(subject.id, ())) for subject, turn in further.items()]


def _bench(game: Game, subject: Subject) -> str:
    """The heading for someone with no turn to come."""
    if not isinstance(subject, Combatant):
        return "Timers"
    if subject.out:
        return "Out"
    if game.fight.phase in ("rolling", "acting") and game.system.initiative.is_owed(game, subject):
        return "To roll"
    if game.fight.phase == "acting":
        return game.system.vocabulary.holders if subject.holding else "No turn left"
    if game.fight.phase == "rolling":
        return "Rolled"
    return game.order.bench(game, subject)
