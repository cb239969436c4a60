"""Where a row of the board is broken for a phone."""

from cogs.render.embed import _INDENT, _wrapped


def test_a_health_bar_counts_for_its_width():
    assert _wrapped(6, "▰▰▱▱▱ 6/10P", "wounds −2").endswith(f"\n{_INDENT}wounds −2")


def test_a_figure_stays_with_its_word():
    assert _wrapped(6, "declared: fires twice at old Goon 12").endswith(f"\n{_INDENT}Goon 12")
