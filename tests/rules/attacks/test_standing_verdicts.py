"""Saying beforehand which totals hit, in the systems that ask the target's owner."""

import pytest

from rules import command_for
from tests.rules.pace.armed import armed
from tests.rules.pace.fights import awaited
from tests.support.commands import Attack, Defend

VERDICTS = ["bureau13", "exploding-d6", "future-imperfect", "novus"]


@pytest.mark.parametrize("system", VERDICTS)
@pytest.mark.parametrize(
    ("mark", "total", "hp"),
    [("12", 12, 11), ("12+", 11, 12), ("12 or more", 30, 11), ("12 or less", 12, 11), ("12 Or Less", 13, 12)],
)
def test_the_mark_decides_at_once_and_stays_secret(system, mark, total, hp):
    table = armed(system)
    assert table.play("gm", Defend("Goon", mark, always=True)).board is None
    table.play("ann", Attack(target="Goon 2", total=total, end=True))
    assert (table["Goon 2"]["hp"], awaited(table)) == (hp, ["turn Birch"])
    assert "hit on" not in table.said + repr(table.view("ann").board())


def test_an_attack_with_no_roll_hits_and_a_save_is_still_asked():
    table = armed("exploding-d6")
    table.play("bob", Defend(with_="12", always=True))
    table.play("ann", Attack(target="Birch", damage="1"))
    table.play("ann", Attack(target="Birch", dice="dc 13", end=True))
    assert (table["Birch"]["hp"], awaited(table)) == (11, ["verdict Birch"])


def test_the_mark_can_be_set_from_a_form_and_other_words_are_refused():
    table = armed("novus")
    table.refused("bob", Defend(with_="high", always=True), "such as 12 or more")
    offer = next(one for one in table.view("bob").everything().lists["Birch's moves"] if "Hit or Miss" in one.label)
    (box,) = table.view("bob").form(command_for(offer)).boxes
    table.play("bob", command_for(offer, {box.key: "14"}))
    assert "a hit on 14 or more" in table.told("bob")
