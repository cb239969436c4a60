"""An order that was dropped, and the form that offers it again."""

from tests.support.commands import Damage, QueueAttack, QueueForm
from tests.support.table import Table


def test_the_boards_form_has_the_lost_order_of_the_npc_that_is_up():
    table = Table("classic")
    table.join("ann", "Tor", "hp 30")
    table.add("Orc", "hp 30", count=2, macros="Axe +5 1d6")
    table.begin(Tor=20, Orc_2=15, Orc_1=10)
    table.play("gm", QueueAttack("Orc", "Tor", repeat=True))
    table.play("gm", Damage("Orc 2", 1))
    table.act("ann")
    values = {box.key: box.value for box in table.view().form(QueueForm()).boxes}
    assert (values["name"], values["target"], values["span"]) == ("Orc 2", "Tor", "Every turn, until hurt")
