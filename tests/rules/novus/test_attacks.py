"""An attack needs a plan that has one, in the pass that is being resolved."""

from msgspec.structs import replace

from tests.rules.novus.fights import declaring, resolving
from tests.support.commands import Attack, Damage, Edit, turn_move

SWING = Attack(target="Orc", dice="2d10", damage="4", total=15)


def buttons(table):
    return [offer.label for offer in table.outcome.board.buttons]


def test_a_half_melee_waits_for_the_main_pass():
    table = resolving(bran="half melee, snap move", orc="nothing")
    assert "Attack" not in buttons(table)
    table.refused("ann", SWING, "Bran has declared no attack for this turn")
    table.move("ann", "act")
    assert "Attack" in buttons(table)
    table.play("ann", SWING)
    assert "15 (left to the table: −4 for half melee)" in table.said


def test_a_plan_with_no_attack_allows_none():
    table = resolving(bran="half dodge, half move", orc="nothing")
    table.refused("ann", SWING, "no attack")


def test_the_form_leaves_the_turn_open_where_the_plan_has_more_attacks():
    def ends_turn(plan, **options):
        form = resolving(bran=plan, orc="nothing", **options).view("ann").form(Attack())
        return next(box.value for box in form.boxes if box.key == "end") == "yes"

    assert ends_turn("half melee, half move")
    assert ends_turn("full melee", options="maximum actions")
    assert not ends_turn("full melee")
    assert not ends_turn("full melee, half melee", stats="haste")
    assert not ends_turn("maximum multiple attacks", options="maximum actions")


def test_an_action_that_she_has_attacked_with_cannot_be_cancelled():
    table = resolving(bran="half ranged, half move", orc="nothing")
    table.play("ann", SWING)
    table.refused("ann", turn_move("interrupt", words="half ranged to snap dodge"), "can cancel half move")


def test_a_players_daze_is_not_told_as_damage():
    table = resolving(bran="full melee", orc="nothing")
    table.play("ann", Damage("Orc", 3, "dazed"))
    assert table.said.startswith("Bran inflicts dazed 3 on Orc. Orc is dazed for 3 rounds")


def test_an_action_that_she_has_attacked_with_is_too_late_to_cancel():
    table = resolving(bran="half melee", orc="nothing")
    table.play("ann", SWING)
    table.refused(
        "ann", turn_move("interrupt", words="half melee to snap dodge"), "already attacked with the half melee"
    )


def test_an_attack_that_ends_the_turn_tells_of_her_other_action():
    table = resolving(bran="half melee, half move", orc="nothing")
    table.play("ann", replace(SWING, end=True))
    assert "Bran also resolves half move (3×)." in table.said
    assert "resolves half melee" not in table.said


def test_the_form_ticks_a_hidden_target_that_the_plan_named():
    table = declaring()
    table.play("gm", Edit("Lyra", hidden=True))
    table.move("ann", "declare", "nothing")
    table.move("gm", "declare", "full melee", target="Lyra")
    table.move("bob", "declare", "nothing")
    assert table.view().form(Attack()).boxes[0].value == "Lyra"
