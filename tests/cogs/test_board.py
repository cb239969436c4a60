"""What the channel shows after a move."""

import pytest

from rules.systems import all_systems
from tests.support.room import text


async def test_a_move_is_told_as_a_story_and_pings_whoever_is_next(room):
    await room.shadowrun()
    await room.type(room.ann, "hold")
    assert room.board.content == f"Wisp holds.\n**Rook** is up at 15. {room.bob.mention}"
    assert room.pinged == {room.bob}
    assert room.board.embeds[0].title == "Rook is up at 15"


async def test_the_board_before_shrinks_to_its_narration(room):
    await room.shadowrun()
    await room.type(room.ann, "act", note="kicks the door in")
    await room.type(room.bob, "act")
    before = room.public[-2]
    assert before.content == "Wisp acts.\n> kicks the door in"
    assert (before.embeds, before.components) == ([], [])


async def test_nobody_is_pinged_by_their_own_move(room):
    await room.shadowrun()
    await room.type(room.gm, "init edit", name="Wisp", score=40)
    await room.type(room.ann, "act")
    assert "**Wisp** is up at 30" in room.board.content
    assert room.pinged == set()


async def test_a_move_costs_two_calls_to_discord(room):
    await room.shadowrun()
    before = len(room.env.http_requests)
    await room.press(room.ann, "End turn")
    assert [request.method for request in room.env.http_requests[before:]] == ["POST", "PATCH"]


async def test_the_board_shows_holds_wounds_edge_and_effects_but_no_npc_facts(room):
    await room.shadowrun()
    await room.type(room.ann, "hold")
    await room.type(room.gm, "damage", name="Wisp, Goon", amount=3)
    await room.type(room.gm, "effect add", name="Goon", label="Prone")
    shown = text(room.board)
    assert all(note in shown for note in ("holding", "▰▰▰▰▱ 3/10P", "wounds −1", "Edge 3", "Prone"))
    assert shown.count("3/10P") == 1
    assert text((await room.type(room.gm, "init status")).response).count("3/10P") == 2


@pytest.mark.parametrize("name", ["@everyone", "<@1> <#2> <t:3>", "[a](https://x.io)", "# **b** `c`", "discord.gg/x"])
async def test_users_text_stays_text(room, name):
    await room.type(room.gm, "init start", system="classic")
    await room.type(room.ann, "init join", name=name, stats="bonus 1")
    sent = room.board.content + room.board.embeds[0].fields[0].value
    assert name not in sent
    assert not [live for live in ("@e", "<@", "<#", "<t", "](", "://", "**b", " `c", "discord.gg") if live in sent]
    assert text(room.board).startswith(f"{name} joins the fight.")


async def test_a_command_with_a_secret_is_answered_privately_and_the_board_follows(room):
    await room.shadowrun()
    result = await room.type(room.gm, "damage", name="Goon", amount=7)
    assert result.ephemeral
    assert "Goon takes 7 physical damage" in result.response.content
    assert room.board.content.startswith("Goon is hit. Goon's score is now 10.")
    assert room.board.interaction_metadata is None


async def test_a_hidden_turn_waits_for_the_gm_who_is_told_whose_it_is(room):
    await room.shadowrun()
    await room.type(room.gm, "init add", name="Sniper", stats="rea 5 int 5", hidden=True)
    told = (await room.type(room.gm, "init roll", name="Sniper", total=30)).response
    assert "Sniper is up at 30." in told.content
    assert room.board.embeds[0].title == "Waiting for the GM"
    for _ in range(2):
        told = (await room.press(room.gm, "End turn", told)).response
    assert "**Wisp** is up" in room.board.content
    assert not [message for message in room.public if "Sniper" in text(message)]


async def test_a_gm_with_attacks_to_answer_is_called_once_and_hears_of_a_hidden_turn_after_the_last(room):
    await room.type(room.gm, "init start", system="exploding-d6")
    await room.type(room.ann, "init join", name="Mara", stats="dex 30 per 30")
    await room.type(room.gm, "init add", name="Lurker", stats="dex 15 per 15", hidden=True)
    await room.type(room.gm, "init add", name="Guard", count=2, stats="dex 1 per 1")
    await room.type(room.gm, "init begin")
    await room.type(room.ann, "attack", target="Guard", dice="4d6", damage="2", end=True)
    assert "Waiting for the GM" not in text(room.board)
    assert "press Hit or Miss. Then press More to see what else waits." in text(room.board)
    assert not (await room.press(room.gm, "Miss")).followups
    [told] = (await room.press(room.gm, "Miss")).followups
    assert "Lurker is up" in told.content
    assert room.board.embeds[0].title == "Waiting for the GM"


@pytest.mark.parametrize("system", all_systems())
async def test_two_hundred_long_names_with_many_effects_fit_and_page(room, system):
    await room.type(room.gm, "init start", system=system)
    await room.type(room.gm, "init add", name="*_" * 18, count=200, stats=all_systems()[system].sheet.example)
    for number in range(4):
        await room.type(room.gm, "effect add", name="*_" * 18, label=f"{number}{'~' * 39}")
    await room.type(room.gm, "init begin")
    assert room.board.embeds[0].footer.text.endswith("Page 1 of 17")
    assert text(room.board).count("*_" * 18) >= 12
    page = (await room.press(room.ann, "Next page")).response
    assert page.ephemeral
    assert "Page 2 of 17" in text(page)
    assert "Page 1 of 17" in text((await room.press(room.ann, "Previous page", page)).response)


async def test_in_a_crowd_a_slow_player_still_sees_her_row_and_her_dice(room):
    await room.type(room.gm, "init start", system="classic")
    await room.type(room.gm, "init add", name="Wolf", count=60, stats="bonus 50")
    assert room.board.content == "Wolf 1 to Wolf 60 join the fight."
    await room.type(room.ann, "init join", name="Ash", stats="bonus 0")
    await room.type(room.gm, "init begin")
    assert room.board.content.startswith("**Round 1**\n-# Ash rolls")
    last = room.board.embeds[0].fields[-1]
    assert (last.name, last.value.split()[-1]) == ("Further down", "**Ash**")


async def test_long_notes_that_play_together_are_all_told(room):
    await room.shadowrun()
    await room.type(room.bob, "queue act", note="*" * 500)
    await room.type(room.gm, "queue act", note="_" * 500)
    await room.type(room.ann, "act", note="~" * 500)
    told = "".join(map(text, room.public))
    assert all(mark * 500 in told for mark in "*_~")
    assert room.board == room.public[-1]


async def test_a_public_status_brings_the_board_to_the_bottom_without_secrets(room):
    await room.shadowrun()
    await room.type(room.gm, "effect add", name="Wisp", label="Cursed", hidden=True)
    await room.type(room.gm, "init status", public=True)
    assert room.board == room.public[-1]
    assert "Cursed" not in text(room.board)


async def test_who_is_up_is_called_out_when_it_changes_and_leaves_with_the_board(room):
    await room.shadowrun()
    await room.type(room.ann, "hold")
    await room.type(room.gm, "damage", name="Wisp", amount=1)
    held, hurt = room.public[-2:]
    assert held.content == "Wisp holds."
    assert hurt.content == "Wisp takes 1 physical damage.\n-# Still waiting for Rook."


async def test_a_board_with_no_story_leaves_nothing_behind(room):
    await room.shadowrun()
    await room.type(room.gm, "init status", public=True)
    reposted = room.board
    await room.type(room.ann, "act")
    assert reposted not in room.public
