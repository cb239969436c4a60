"""A deck gives the same cards however it was saved."""

import pytest

from rules.model.refusal import Refusal
from rules.systems.future_imperfect.deck import Cards
from tests.files.loading import upload

CARDS = [
    "7|CF 1 2 3 4|2 3 4 5 6|3 4 5 6 7|4 5 6 7 8|5 6 7 8 12|5 3 2 1|7 5 3 1|8 6 4 2|10 7 5 3",
    "31|1 1 2 3 4|CF CF 4 5 6|3 4 5 6 8|4 5 6 7 9|5 6 7 8 11|6 4 3 2|8 6 4 2|9 7 5 3|11 8 6 4",
]
PIPED = "\n".join(["impulse|d4|d6|d8|d10|d12|fast|normal|slow|very slow", *CARDS, ""])
CLEAN = PIPED.replace("|", ",")
SAVED_AS = {
    "clean": CLEAN,
    "Excel's Unicode text": PIPED.replace("|", "\t").replace("\n", "\r\n").encode("utf-16"),
    "semicolons, with commas in the cells": PIPED.replace("|", ";").replace(" ", ", ").replace("y, s", "y s"),
    "slashes in the cells": CLEAN.replace(" ", "/").replace("y/s", "y_s"),
    "capitals": CLEAN.upper(),
    "small letters": CLEAN.lower(),
    "a title and blank rows": "Our deck\n\n" + CLEAN.replace("\n", "\n,,,\n"),
    "formatted numbers": CLEAN.replace("\n7,", "\n7.0,").replace("\n31,", "\n3.1E+01,"),
    "more columns": "".join(
        f"{start},{line}\n" for start, line in zip(["#,Card", "1,Ace", "2,"], CLEAN.splitlines(), strict=True)
    ),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_every_way_of_saving_gives_the_same_cards(way):
    assert upload("future-imperfect", SAVED_AS[way]).game().stored(Cards).own == CARDS


@pytest.mark.parametrize(
    ("data", "saying"),
    [
        (CLEAN.replace("CF CF", "CF"), "Row 3, column d6"),
        (CLEAN.replace("5 3 2 1", "5 3 2 CF"), "Row 2, column fast"),
        (CLEAN.replace("very slow", "slowest"), "very slow"),
    ],
    ids=["too few results", "a CF as a target", "a missing column"],
)
def test_a_bad_card_is_named(data, saying):
    with pytest.raises(Refusal, match=saying):
        upload("future-imperfect", data)


def test_a_deck_is_refused_in_a_system_without_cards():
    with pytest.raises(Refusal, match="is for Future Imperfect"):
        upload("novus", CLEAN)


def test_a_roster_is_not_taken_for_a_deck():
    assert upload("future-imperfect", "name,reflex,quick draw\nPirate,2D8,d10\n")["Pirate"]
