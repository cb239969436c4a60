"""A button for several names first whoever goes first."""

from tests.rules.test_console_buttons import top_row
from tests.support.table import Table


def test_a_label_starts_with_whoever_is_up():
    table = Table("classic")
    table.add("Goblin", count=2)
    table.add("Wolf", count=2)
    table.begin(Wolf_2=20, Goblin_1=15, Wolf_1=10, Goblin_2=5)
    assert "End turn: Wolf 2 and Goblin 1" in top_row(table, "Goblin 1", "Wolf 2")
    assert "End turn: Wolf 2 and 3 more" in top_row(table, "Goblin 1", "Goblin 2", "Wolf 1", "Wolf 2")
