"""Slow fights through the real cogs, on simcord's clock, which starts on Thursday 1 January 2026 at 00:00 UTC."""

import re
from datetime import UTC, datetime

from bot.app.client import Splitsecond
from tests.support.room import choices, labels, text

HOUR = 3600
DAY = 24 * HOUR


async def wait(room, seconds):
    for _ in range(seconds // (6 * HOUR)):  # simcord gives each advance only five real seconds
        await room.env.advance_time(6 * HOUR)
    await room.env.advance_time(seconds % (6 * HOUR))


async def restart(room, down_for=0):
    old = room.env.bot
    old.alarm.stop()
    await wait(room, down_for)
    await room.env.restart_bot(Splitsecond(old.settings, old.database, old.referee.dice))
    await wait(room, 1)


async def fight(room, **pace):
    """Wisp is up, then Rook, then the Goon."""
    await room.shadowrun()
    if pace:
        await room.type(room.gm, "init pace", **pace)


def times_said(room, words):
    """As news. A reminder's small print tells some of it again."""
    lines = (line for message in room.public for line in message.content.splitlines())
    return sum(words in line for line in lines if not line.startswith("-# •"))


def due(message):
    return datetime.fromtimestamp(int(re.search(r"<t:(\d+)", text(message))[1]), UTC)


def january(day, hour):
    return datetime(2026, 1, day, hour, tzinfo=UTC)


async def turns(room, user):
    result = await room.type(user, "turns")
    assert result.ephemeral
    return result.response


async def test_over_days_players_are_reminded_and_moved_for_but_the_gm_is_only_reminded(room):
    await fight(room, deadline="24h", remind="12h")
    assert due(room.board) == january(2, 0)
    await wait(room, 12 * HOUR + 1)
    assert (times_said(room, "reminder for Wisp"), room.pinged) == (1, {room.ann})
    await wait(room, 12 * HOUR - 2)
    assert (await room.export())["up"] == ["Wisp"]
    await wait(room, 2)
    assert (room.pinged, due(room.board)) == ({room.bob}, january(3, 0))
    await wait(room, 4 * DAY)
    assert (await room.export())["up"] == ["Goon"]
    assert (times_said(room, "reminder for"), times_said(room, "Time is up"), room.pinged) == (3, 2, {room.gm})


async def test_with_weekends_off_36_hours_from_friday_evening_is_tuesday_morning(room):
    await wait(room, DAY + 17 * HOUR)  # 18:00 in Berlin
    await fight(room, deadline="36h", weekends=False, timezone="Europe/Berlin")
    assert "Europe/Berlin" in await room.suggested(room.gm, "init pace", "timezone", "berl")
    assert due(room.board) == january(6, 5)
    await wait(room, 84 * HOUR - 1)
    assert times_said(room, "Time is up") == 0
    await wait(room, 2)
    assert times_said(room, "Time is up") == 1


async def test_a_reminder_and_a_timeout_each_happen_once_across_restarts(room):
    await fight(room, deadline="4h", remind="2h")
    await restart(room)
    await wait(room, 2 * HOUR)
    await restart(room)
    assert (times_said(room, "reminder for"), times_said(room, "Time is up")) == (1, 0)
    await wait(room, 2 * HOUR)
    await restart(room)
    assert (times_said(room, "reminder for"), times_said(room, "Time is up")) == (1, 1)
    await room.press(room.bob, "End turn")
    assert (await room.export())["up"] == ["Goon"]


async def test_after_an_outage_one_timeout_fires_and_the_next_is_timed_from_then(room):
    await fight(room, deadline="24h", remind="12h")
    await restart(room, down_for=5 * DAY)
    assert (times_said(room, "reminder for"), times_said(room, "Time is up")) == (0, 1)
    assert (room.pinged, due(room.board)) == ({room.bob}, january(7, 0))


async def test_three_timeouts_pause_the_clock_through_a_restart_until_someone_moves(room):
    await fight(room)
    await room.type(room.gm, "init remove", name="Goon")
    await room.type(room.gm, "init pace", deadline="1h")
    await wait(room, 6 * HOUR)
    await restart(room, down_for=DAY - 1)
    assert (times_said(room, "Time is up"), "paused" in text(room.board)) == (3, True)
    await room.type(room.gm, "init skip")
    assert due(room.board) == january(2, 7)


async def test_turns_lists_the_fights_that_wait_for_the_caller_with_the_most_urgent_first(room):
    await fight(room, deadline="24h")
    slow, room.channel = room.channel, room.channel.guild.create_text_channel("urgent")
    await fight(room, deadline="2h")
    listed = await turns(room, room.ann)
    first, second = listed.content.splitlines()
    assert (str(room.channel.id) in first, str(slow.id) in second, due(listed)) == (True, True, january(1, 2))
    assert "No fight" in (await turns(room, room.bob)).content
    await room.type(room.gm, "init end")
    assert str(room.channel.id) not in (await turns(room, room.ann)).content


async def test_turns_follows_a_defense_and_a_stand_in(room):
    await fight(room, window="4h")
    await room.type(room.ann, "declare", target="Rook")
    assert "defend" in (await turns(room, room.bob)).content
    assert "No fight" in (await turns(room, room.ann)).content
    await room.type(room.bob, "away", standin=room.gm)
    assert due(await turns(room, room.gm)) == january(1, 4)
    assert "No fight" in (await turns(room, room.bob)).content


async def test_after_three_days_status_tells_what_was_missed_and_what_can_be_done(room):
    await fight(room, deadline="24h")
    await room.type(room.ann, "effect add", name="Wisp", label="Prone")
    await wait(room, DAY + 1)
    await room.type(room.gm, "init add", name="Ghost", stats="rea 1 int 1", hidden=True)
    await room.type(room.gm, "queue hold", name="Goon", note="lies in wait")
    await room.type(room.gm, "damage", name="Wisp", amount=1)
    await room.type(room.gm, "init pace", deadline="off")
    await wait(room, 2 * DAY)
    status = (await room.type(room.ann, "init status")).response
    assert status.ephemeral
    assert re.search("Since your last move.*Wisp holds.*Wisp takes 1", status.content, re.DOTALL)
    assert "Prone" not in status.content
    assert not re.search("Ghost|lies in wait", text(status))
    assert "Jump in" in [*labels(status), *choices(status)]


async def test_the_pass_button_lets_a_waiting_act_play(room):
    await fight(room, window="4h")
    await room.press(room.ann, "Hold")
    await room.press(room.bob, "End turn")
    assert room.pinged == {room.ann}
    assert (await room.press(room.gm, "Pass")).ephemeral
    await room.press(room.ann, "Pass")
    assert ((await room.export())["up"], room.pinged) == (["Goon"], {room.gm})


async def test_a_move_queued_under_more_is_secret_and_plays_after_a_restart(room):
    await fight(room, remind="1h")
    posted = len(room.public)
    queued = await room.fill(room.bob, await room.more(room.bob, "Queue: act"), note="kicks the lantern")
    assert (queued.ephemeral, len(room.public)) == (True, posted)
    await restart(room, down_for=2 * HOUR)
    assert not any("lantern" in text(message) for message in room.public)
    await room.press(room.ann, "End turn")
    assert ("lantern" in room.board.content, room.pinged) == (True, {room.gm})


async def test_status_warns_of_a_spoiled_move_and_her_turn_pings_her(room):
    await fight(room)
    await room.type(room.bob, "queue act")
    await room.type(room.gm, "damage", name="Rook", amount=1)
    assert "spoiled by a hit" in text((await room.type(room.bob, "init status")).response)
    await room.press(room.ann, "End turn")
    assert (room.pinged, "dropped" in text(room.board)) == ({room.bob}, True)
    assert "dropped" in (await room.type(room.bob, "init status")).response.content


async def test_away_under_more_has_the_bot_move_until_its_time_is_over(room):
    await fight(room)
    await room.fill(room.bob, await room.more(room.bob, "Go away"), until="1d")
    await room.press(room.ann, "End turn")
    assert ("Rook holds" in room.board.content, room.pinged) == (True, {room.gm})
    await wait(room, DAY + 1)
    assert "is back" in room.board.content
    await room.press(room.gm, "End turn")
    await room.press(room.ann, "End turn")
    assert room.pinged == {room.bob}


async def test_back_under_more_ends_a_stand_ins_turn(room):
    await fight(room)
    await room.type(room.ann, "away", standin=room.bob)
    assert room.pinged == {room.bob}
    await room.more(room.ann, "I'm back")
    assert (await room.press(room.bob, "End turn")).ephemeral
    assert (await room.export())["up"] == ["Wisp"]
