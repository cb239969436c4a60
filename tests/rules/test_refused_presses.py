"""Someone who presses a button may never have typed a command."""

import re
from contextlib import suppress

import pytest

from rules import Refusal, all_systems, command_for
from rules.model.refusal import objection
from tests.support.random_play import RandomPlay

HAS_A_BUTTON = re.compile(r"/(act|hold|declare|defend|interrupt|init (join|begin|roll|undo))\b(?! \w+:)")


@pytest.mark.parametrize("system", all_systems())
def test_a_refused_press_names_no_command_without_its_button(system):
    play, buttons, refusals = RandomPlay(system, 0), {}, set()
    for _ in range(100):
        with suppress(Refusal):
            play.table.play(*play.next_command()[:2])
        buttons |= dict.fromkeys(play.table.view(None).board().buttons)
        for game in map(play.table.game, ("gm", "ann")):
            for offer in (offer for offer in buttons if offer.command != "more"):
                check = getattr(command_for(offer), "check" if offer.how == "play" else offer.how)
                refusals.add(str(objection(check, game)))
    assert len(refusals) > 3
    assert [text for text in refusals if HAS_A_BUTTON.search(text) and "press" not in text.casefold()] == []
