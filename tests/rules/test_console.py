"""The GM's console and its picks, in random fights of every system."""

from contextlib import suppress

import pytest

from cogs.render.console import console_embeds, console_rows
from rules import Refusal, Screen, all_systems, command_for
from rules.model.offers import handle
from rules.play.picks import read_pick, write_pick
from tests.support.commands import Damage, Remove
from tests.support.random_play import RandomPlay
from tests.support.standin.limits import message_faults
from tests.support.table import Table


@pytest.mark.parametrize("system", all_systems())
def test_any_console_fits_discord_and_its_blue_button_works(system):
    play = RandomPlay(system, 0)
    for step in range(200):
        with suppress(Refusal):
            play.table.play(*play.next_command()[:2])
        view, game = play.table.view(), play.table.game()
        if step % 3 or not view.has_console:
            continue
        picked = play.random.sample(game.subjects(), min(step % 4, len(game.subjects())))
        console = view.console(Screen().ticking(handle(subject.name) for subject in picked))
        assert set(console.screen.picked(game)) == set(picked)
        rows = console_rows(console, 2**52).to_components()
        embeds = [embed.to_dict() for embed in console_embeds(console, "")]
        assert not list(message_faults({"embeds": embeds, "components": rows}))
        assert sum(len(row["components"][0].get("options", ())) for row in rows) == len(console.entries + console.more)
        in_the_list = [(offer, False) for offer in console.more]
        for offer, is_greyed in [*console.above, *console.below[0], *console.below[1], *in_the_list]:
            if offer.how == "form" and not is_greyed:
                with suppress(Refusal):
                    assert 1 <= len(view.form(command_for(offer)).boxes) <= 5
            elif offer.how == "play" and offer.main:
                command_for(offer).check(game)


def crowd():
    table = Table("classic")
    table.add("Lurker", hidden=True)
    table.add("Goon", count=198)
    table.join("ann", "Wisp")
    return table


def test_a_pick_of_everyone_fits_a_button():
    game = crowd().game()
    pick = write_pick(game, game.subjects())
    assert read_pick(game, pick) == game.subjects()
    assert Damage(pick, 999, "temporary").offer("").fits


def test_a_pick_never_comes_to_mean_someone_else():
    table = crowd()
    game = table.game()
    pick = write_pick(game, game.subjects()[5:7])
    table.play("gm", Remove("Goon 100"))
    assert [who.name for who in read_pick(table.game(), pick)] == ["Goon 5", "Goon 6"]
    table.play("gm", Remove("Goon 1"))
    table.refused("gm", Remove(pick), "Pick again")


def test_a_players_pick_is_the_same_whoever_is_hidden():
    table = crowd()
    game = table.game("ann")
    pick = write_pick(game, game.subjects())
    table.play("gm", Remove("Lurker"))
    game = table.game("ann")
    assert write_pick(game, game.subjects()) == pick


def test_with_two_npc_holders_the_console_has_jump_in_which_asks_which():
    table = Table("classic")
    table.join("ann", "Ash", "hp 9")
    table.add("Goon", count=2)
    table.begin(**{"Goon 1": 20, "Goon 2": 19, "Ash": 1})
    table.move("gm", "hold", name="Goon")
    (jump_in,) = [offer for offer, _ in table.view().console(Screen()).above if offer.label == "Jump in"]
    assert [offer.label for offer in table.refused("gm", command_for(jump_in)).instead] == ["Goon 1", "Goon 2"]


@pytest.mark.parametrize("hidden", [False, True])
def test_the_consoles_hold_is_for_all_who_are_picked(hidden):
    table = Table("classic")
    table.join("ann", "Ash", "hp 9")
    table.add("Goon", count=2, hidden=hidden)
    table.begin(**{"Goon 1": 20, "Goon 2": 19, "Ash": 1})
    console = table.view().console(Screen().ticking([handle("Goon 1"), handle("Goon 2")]))
    (hold,) = [offer for offer, _ in console.above if offer.command == "hold"]
    assert hold.label == "Hold: Goon 1 and Goon 2"
    table.play("gm", command_for(hold))
    assert [who.name for who in table.game().fight.combatants if who.holding] == ["Goon 1", "Goon 2"]
