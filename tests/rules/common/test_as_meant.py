"""The bot records what was meant."""

import pytest

from rules import Refusal, command_for
from rules.moves.declare import Declare
from tests.rules.common.fights import classic, edit, facts, gather, heal, hurt, shadowrun
from tests.rules.pace import fights as small
from tests.support.commands import Damage, End, Heal, turn_move
from tests.support.looks import board, every_offer, notes
from tests.support.table import Table


def ghouls(**totals):
    table = Table("bureau13")
    table.join("ann", "Reyes", "agility 5 attacks 3 reload 2")
    table.add("Ghoul", "agility 5 attacks 2", count=2)
    table.begin(**totals or {"Reyes": 15, "Ghoul_1": 12, "Ghoul_2": 8})
    return table


def button(table, label):
    return next(offer for offer in board(table).buttons if offer.label == label)


@pytest.mark.parametrize("defense", ["block", "dodge", "defend"])
def test_the_gms_defense_goes_to_the_target_that_the_board_names(defense):
    table = ghouls()
    table.move("ann", "declare", target="Ghoul 2")
    table.move("gm", "interrupt", defense)
    assert table.said.startswith(f"Ghoul 2 {defense}s")


def test_a_defense_that_the_target_cannot_pay_does_not_go_to_another_npc():
    table = ghouls()
    for _ in range(2):
        table.move("gm", "interrupt", "defend", name="Ghoul 2")
    table.move("ann", "declare", target="Ghoul 2")
    table.refused("gm", turn_move("interrupt", words="defend"), "Ghoul 2 has 0 left")


def test_the_gms_hold_asks_before_it_moves_an_npc_who_is_not_up():
    table = small.fight("future-imperfect")
    refusal = table.refused("gm", turn_move("hold"), "Is that for Goon?")
    assert [offer.label for offer in refusal.instead] == ["Goon"]


def test_interrupt_stays_a_menu_when_someone_holds():
    table = shadowrun(Ann=9, Bob=8, Orc=7)
    table.move("ann", "hold")
    table.play("bob", Declare(target="Orc"))
    assert (button(table, "Interrupt…").how, button(table, "Jump in").how) == ("menu", "play")


def test_no_menu_offers_to_pay_for_a_jump_in_that_is_free():
    table = shadowrun(Ann=9, Bob=8, Orc=7)
    table.move("ann", "hold")
    offered = [offer.label for offer in every_offer(table.view("ann"))]
    assert ("Jump in" in offered, "Edge: jump in" in offered) == (True, False)


@pytest.mark.parametrize(("action", "deed"), [("reload", "reloads, for 2 attacks"), ("pass", "passes")])
def test_a_plain_act_does_what_was_declared(action, deed):
    table = ghouls()
    table.move("ann", "declare", action)
    table.act("ann")
    assert table.said == f"Reyes {deed}."


def test_a_defense_against_a_rounds_last_attack_costs_nothing_of_the_next():
    table = ghouls()
    while table.round == 1:
        table.move("gm", "act", name=table.up[0])
    table.move("ann", "interrupt", "block")
    table.refused("ann", turn_move("interrupt", words="dodge"), "last round")
    assert table["Reyes"]["blocks"] == 3


def aimed(system, plan):
    """Ash is up, with a plan against Birch."""
    table = small.declaring(system, window="1h")
    table.move("ann", "declare", plan, target="Birch")
    table.move("gm", "declare", "nothing")
    table.move("bob", "declare", small.PLANS[system])
    if table.phase == "rolling":
        table.roll(Ash="9, 9 7 5 3, 9", Birch="9, 9 7 5 3, 8")
    return table


def test_a_hold_keeps_the_plans_target():
    table = aimed("future-imperfect", "attack")
    table.move("ann", "hold")
    table.act("bob")
    assert small.awaited(table) == ["defense Birch"]


@pytest.mark.parametrize("system", small.DECLARING)
def test_same_as_last_round_keeps_the_plans_target(system):
    table = aimed(system, small.PLANS[system])
    table.move("bob", "interrupt", "pass")
    table.act("ann", "bob")
    for user in ("gm", "bob", "ann"):
        table.move(user, "declare", "same")
    assert "against Birch" in table.said


def test_cancelling_an_attack_frees_its_target():
    table = aimed("novus", "full melee")
    table.move("ann", "interrupt", "full melee to abort move")
    assert small.awaited(table) == ["turn Ash"]


@pytest.mark.parametrize("system", small.DECLARING)
def test_no_second_plan_can_be_declared_while_resolving(system):
    small.fight(system).refused("ann", turn_move("declare", words=small.PLANS[system]), "plan for this round is fixed")


def test_a_long_plans_menu_still_offers_every_legal_choice():
    table = Table("novus")
    table.join("ann", "Ash", "initiative 1 haste")
    table.begin(Ash=9)
    view, menu = table.view("ann"), table.view("ann").menu(turn_move("declare"))
    for item in ("half control mount", "half quick cast bolt", "half control mount"):
        menu = view.menu(
            command_for(next(offer for offers in menu.lists.values() for offer in offers if offer.label == item))
        )
    offers = [offer for offers in menu.lists.values() for offer in offers]
    assert "snap pick up" in [offer.label for offer in offers]
    assert all(offer.fits for offer in offers)


def test_cancel_with_nothing_to_cancel_says_so():
    table = small.fight("novus")
    table.act("ann")
    with pytest.raises(Refusal, match="Ash can cancel nothing"):
        table.view("ann").menu(turn_move("interrupt"))


def test_with_no_kind_physical_is_healed_before_stun_and_nothing_is_refused():
    table = shadowrun(Ann=9)
    hurt(table, "Ann", 2, "physical")
    hurt(table, "Ann", 3, "stun")
    heal(table, "Ann", 4)
    assert table.said.startswith("Ann heals 2 physical and 2 stun.")
    table.refused("gm", Heal("Ann", 1, "physical"), "no physical damage")
    heal(table, "Ann", 9)
    table.refused("gm", Heal("Ann", 1), "no damage to heal")


@pytest.mark.parametrize("kind", ["physical", "stun"])
def test_a_shadowrun_npc_with_no_body_or_willpower_is_out_at_ten_boxes(kind):
    table = gather("shadowrun4", Orc="rea 3 int 3")
    hurt(table, "Orc", 9, kind)
    assert not table["Orc"]["out"]
    hurt(table, "Orc", 1, kind)
    assert table["Orc"]["out"]


@pytest.mark.parametrize(("maximum", "left"), [(10, 8), (5, 5)])
def test_a_lower_maximum_only_caps_the_hit_points(maximum, left):
    table = gather("classic", Orc="hp 20")
    hurt(table, "Orc", 12)
    edit(table, "Orc", f"hp {maximum}")
    assert facts(table, "Orc", "hp", "out") == (left, False)


def test_a_round_counts_once_someone_has_moved_in_it():
    for acts, rounds, more in ((6, "3 rounds", ", at the start of round 4"), (7, "4 rounds", "")):
        table = classic(Orc=9, Elf=8)
        table.act(*["gm"] * acts)
        table.play("gm", End())
        assert table.said == f"The fight ends after {rounds}{more}."
        assert board(table).stage == f"Ended after {rounds}"


def test_a_round_counts_if_a_player_only_dealt_damage_in_it():
    table = classic(Ann=9, Orc=8)
    table.act("ann", "gm")
    table.play("ann", Damage("Orc", 5))
    table.play("gm", End())
    assert table.said == "The fight ends after 2 rounds."


def test_a_lost_hold_is_told():
    table = shadowrun(Ann=15, Orc=8)
    table.move("ann", "hold")
    table.act("gm")
    assert "Ann loses the held turn, as their next turn has come" in table.said
    assert "holding" not in notes(table, "Ann")
