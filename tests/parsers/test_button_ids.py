"""A button's id comes back from outside, perhaps from an older version of the bot."""

from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.render.components import decode, encode
from rules import How, Offer, all_commands, all_systems, command_for
from tests.parsers.inputs import QUICK, or_refused, typed
from tests.support.table import Table

WORDS = typed("Wisp", "Goon", "#1", "attack", "half melee", "yes", "2d6", "24h") | st.sampled_from(["", "2", "Wisp"])
NAMES = st.sampled_from(["", "Wisp", "Goon", "Nobody", "#0"])
VALUES = st.just(()) | st.tuples(NAMES, WORDS) | st.tuples(NAMES, WORDS, WORDS)
KEYS = st.sampled_from([*all_commands(), "unknown"])
OFFERS = st.builds(Offer, st.just(""), KEYS, VALUES, st.sampled_from(get_args(How)), st.just(False))


@QUICK
@given(OFFERS, st.integers(0, 2**59))
def test_an_offer_comes_back_from_its_id(offer, as_of):
    assert decode(encode(offer, as_of)) == (offer, as_of)


@QUICK
@given(typed("play|", "menu|1f|", "form|f|act|", "|", "act", "f" * 16))
def test_any_id_is_an_offer_or_nothing(custom_id):
    decoded = decode(custom_id)
    assert decoded is None or decode(encode(*decoded)) == decoded


@settings(QUICK, max_examples=200)
@given(st.sampled_from(list(all_systems())), st.sampled_from(["gm", "ann"]), OFFERS, st.data())
def test_any_offer_and_any_filled_form_is_answered_or_refused(system, user, offer, data):
    table = Table(system, manual=False)
    table.join("ann", "Wisp", table.game().system.sheet.example)
    table.add("Goon", table.game().system.sheet.example)
    table.begin()
    offer = offer._replace(values=tuple(value[:100] for value in offer.values))  # all that an id can hold
    with or_refused():
        view = table.view(user)
        if offer.how == "menu":
            view.menu(command_for(offer))
        else:
            boxes = view.form(command_for(offer)).boxes if offer.how == "form" else []
            table.play(user, command_for(offer, {box.key: data.draw(WORDS)[: box.limit] for box in boxes}))
