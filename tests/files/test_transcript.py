"""The Markdown transcript."""

import pytest
from markdown_it import MarkdownIt

from rules.systems import all_systems
from rules.view.transcript import transcript
from tests.files.loading import log, play_on
from tests.support import commands as c
from tests.support.random_play import RandomPlay
from tests.support.table import HOUR, PEOPLE, Table

STORY = """\
# A fight

Played by the rules of Classic, with Splitsecond.

The GM opens a fight in Classic.

Wisp joins the fight.

Orc joins the fight.

## Round 1

- Wisp rolls 17: [15] + 2.
- Orc rolls 9.

Wisp acts.

> kicks the lantern over

~~Orc acts.~~

Undone: ~~Orc acts.~~

The fight ends after 1 round.

Still standing: Wisp and Orc.
"""


def story(table, user=None):
    return transcript(table.game(user), log(table))


def test_a_fight_reads_as_a_story():
    table = Table("classic")
    table.join("ann", "Wisp", "bonus 2")
    table.add("Orc")
    table.add("Lurker", hidden=True)
    table.begin(Wisp="15", Orc="9", Lurker="1")
    table.move("ann", "act", note="kicks the lantern over")
    table.act("gm")
    table.play("gm", c.Undo())
    table.play("gm", c.End())
    assert story(table) == story(table, "bob") == STORY.replace("Classic", table.game().system.title)
    assert "a GM's copy" in story(table, "gm")
    assert "*(Lurker joins the fight, hidden.)*" in story(table, "gm")


def test_people_go_by_their_parts_and_reminders_are_left_out():
    table = Table("classic")
    table.join("ann", "Wisp")
    table.add("Dog")
    table.play("gm", c.Edit("Dog", player=PEOPLE["bob"]))
    table.play("gm", c.SetGm(PEOPLE["cat"]))
    table.play("ann", c.Away(standin=PEOPLE["gm"]))
    table.play("gm", c.SetPace(remind="1h"))
    table.begin(Wisp=9, Dog=5)
    table.wait(2 * HOUR)
    for words in ("Dog is now played by a player.", "A co-GM is now a GM.", "Wisp's player is away"):
        assert words in story(table)
    assert story(table).endswith("- Dog rolls 5.\n")


def test_a_player_is_warned_when_their_copy_holds_a_secret_of_their_own():
    table = Table("classic")
    table.join("ann", "Wisp")
    table.play("ann", c.RollDice("d20", note="picks a pocket", secret=True))
    assert "pocket" in story(table, "ann")
    assert "their own secrets" in story(table, "ann")
    assert "pocket" not in story(table, "bob")


@pytest.mark.parametrize("system", all_systems())
def test_a_public_copy_has_no_line_that_was_told_in_private(system):
    table = play_on(RandomPlay(system, 0), 80)
    public = story(table, "onlooker")
    for entry in table.entries:
        entry.lines = [type(line)(line.public, line.kind) for line in entry.lines if line.public]
    assert public == story(table, "onlooker")


@pytest.mark.parametrize(
    "typed",
    ["**a** _b_ ~~c~~ `d`", "# a #", "- a", "+ a", "> a", "1. a", "100) a", "---", "===", "[a](b) ![c](d)", "[a]: b",
     "<b>a</b> <!--", "&amp; &#65;", "a\\", "https://a.example www.a.example", "a@b.example", "a | b", "```"],
)  # fmt: skip
def test_what_users_typed_stays_text(typed):
    def tokens(text):
        table = Table("classic")
        table.join("ann", text)
        table.play("gm", c.Begin())
        table.play("ann", c.RollInitiative(total=5))
        table.move("ann", "act", note=text)
        markdown = MarkdownIt("gfm-like")
        markdown.linkify.set({"fuzzy_link": False})
        return [inner for token in markdown.parse(story(table)) for inner in token.children or [token]]

    expected = [(token.type, token.content.replace("Wisp", typed)) for token in tokens("Wisp")]
    assert [(token.type, token.content.replace("\u200b", "")) for token in tokens(typed)] == expected


def test_no_mention_or_invite_survives_posting_on_discord():
    table = Table("classic")
    table.join("ann", "@everyone <@101> discord.gg/a")
    assert not any(live in story(table) for live in ("@everyone", "@101", "discord.gg"))


def test_the_dying_are_not_listed_as_standing():
    table = Table("dnd5e")
    table.join("ann", "Tor", "hp 30")
    table.add("Drake", "hp 30")
    table.begin(Drake=20, Tor=5)
    table.play("gm", c.Damage("Tor", 30))
    table.play("gm", c.End())
    assert table.view().as_markdown([]).endswith("Still standing: Drake.\n")
