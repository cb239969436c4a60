"""The deck that the bot draws from: the table's own, or the stand-in."""

from typing import Annotated

from msgspec import Meta

from rules.model.refusal import Apply, Refusal, ensure
from rules.model.state import Record
from rules.model.text import counted
from rules.parts.optional import TableReader
from rules.play.game import Game
from rules.play.page import Page
from rules.reading.tables import Table
from rules.systems.future_imperfect import cards
from rules.systems.future_imperfect.cards import MOST_CARDS, Card
from rules.systems.future_imperfect.crewmate import Crewmate

FROM_DECK = "deck"  # the formula of a roll whose total is a card's place in the deck


class Cards(Record, tag="cards"):
    own: Annotated[list[Card], Meta(max_length=MOST_CARDS)] = []  # the table's deck, if one was loaded
    drawn: list[int] = []


class Deck(TableReader):
    record = Cards
    columns = cards.COLUMNS

    def read_table(self, rows: Table) -> list[Card]:
        return cards.read_deck(rows)

    def check_table(self, game: Game[Crewmate], entries: list[Card]) -> Apply:
        stored = game.stored(Cards)
        if game.fight.phase == "rolling" and stored.drawn:
            raise Refusal("Cards are being drawn from the present deck. Load the new one once everyone has drawn.")

        def load() -> None:
            stored.own, stored.drawn = entries, []
            game.story.announce(f"The GM loads the table's deck, of {counted(len(entries), 'card')}.")

        return load

    def round_ends(self, game: Game[Crewmate]) -> None:
        game.stored(Cards).drawn = []

    def carry_over(self, game: Game[Crewmate], ended: Game[Crewmate]) -> None:
        game.stored(Cards).own = ended.stored(Cards).own

    def add_to_page(self, game: Game[Crewmate], page: Page) -> None:
        page.footer.append(self._source_in_use(game))

    def _source_in_use(self, game: Game[Crewmate]) -> str:
        deck = "the table's deck" if game.stored(Cards).own else "the bot's stand-in deck"
        formulas = {who.roll.formula for who in game.fight.combatants if who.roll and not who.hidden}
        if not formulas:
            return f"Cards: typed in, or from {deck}" if game.fight.manual else f"Cards: {deck}"
        if FROM_DECK not in formulas:
            return "Cards: typed in"
        return f"Cards: {deck}" if formulas == {FROM_DECK} else f"Cards: typed in and {deck}"

    def audit(self, game: Game[Crewmate]) -> None:
        stored, size = game.stored(Cards), len(deck_in_use(game))
        rows = [list(cards.COLUMNS), *(card.split("|") for card in stored.own)]
        ensure(not stored.own or stored.own == cards.read_deck(dict(enumerate(rows, 1))))
        ensure(len(set(stored.drawn) & set(range(size))) == len(stored.drawn))
        if game.fight.phase == "rolling":  # a card is read again only for a member of a group who has yet to draw
            rolls = (who.roll for who in game.fight.combatants if who.roll)
            ensure(all(roll.total in range(size) for roll in rolls if roll.formula == FROM_DECK))


def deck_in_use(game: Game) -> list[Card]:
    return game.stored(Cards).own or cards.stand_in_deck()


def draw_card(game: Game) -> int:
    """The place in the deck of a card that has not been drawn this round."""
    drawn, size = game.stored(Cards).drawn, len(deck_in_use(game))
    if len(drawn) >= size:  # there are more combatants than cards
        drawn.clear()
    remaining = sorted(set(range(size)) - set(drawn))
    drawn.append(remaining[game.dice(len(remaining)) - 1])
    return drawn[-1]
