"""A channel in which people type commands, press buttons and fill in forms."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from tests.support.standin.api import FORM
from tests.support.standin.client import command_data, form_data, labelled, post_menu_data
from tests.support.standin.limits import Json
from tests.support.standin.model import Channel, Failure, Interaction, Message, Post, TypingRefused, snowflake
from tests.support.standin.process import Bot
from tests.support.standin.server import Discord

SLASH, COMPONENT, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5


@dataclass
class Table:
    """Each move waits for its answer and fails without one. With `wait=False`, ask the interaction's `answered()`."""

    discord: Discord
    channel: Channel
    files: Path = Path()  # the folder that `file:` options name files in
    bot: Bot | None = None

    def via(self, bot: Bot) -> Self:
        """The same table, with its interactions sent to one of several processes."""
        return replace(self, bot=bot)

    @property
    def messages(self) -> list[Message]:
        return self.channel.messages

    def boards(self) -> list[Message]:
        """The live boards, oldest first."""
        return [message for message in self.messages if message.is_board]

    async def board(self) -> Message:
        """The newest live board, once there is one."""
        if not await self.discord.until(self.boards):
            raise Failure("the channel has no board with buttons")
        return self.boards()[-1]

    async def type(self, user: str, line: str, *, wait: bool = True) -> Interaction:
        """Run a line such as `/init join name:Wisp stats:"rea 5 int 4"`."""
        return await self._send(SLASH, user, command_data(self.discord, line, self.files), None, wait)

    def post(self, user: str, text: str) -> Post:
        return Post(self.channel, user, text)

    async def use_on(self, user: str, entry: str, post: Post) -> Interaction:
        """Pick an entry from a post's context menu."""
        return await self._send(SLASH, user, post_menu_data(self.discord, entry, post), None, True)

    async def complete(self, user: str, line: str) -> list[Json]:
        """The choices offered for the line's last option."""
        data = command_data(self.discord, line, self.files, focus=True)
        call = await self._send(AUTOCOMPLETE, user, data, None, True)
        assert call.answer
        return call.answer["data"]["choices"]

    async def press(self, user: str, label: str, on: Message | None = None, *, wait: bool = True) -> Interaction:
        """Press the button whose label starts so, by default on the newest board.

        A `copy.copy` of a message keeps its buttons, like a screen that has not caught up. The bot is sent the
        message as it is now.
        """
        on = on or await self.board()
        data = {"custom_id": labelled(on.buttons, label)["custom_id"], "component_type": 2}
        return await self._send(COMPONENT, user, data, self._live(on), wait)

    async def choose(self, user: str, label: str, on: Message, *, wait: bool = True) -> Interaction:
        """Pick the option whose label starts so, in whichever of a message's menus has it."""
        option = labelled([{**o, "menu": menu["custom_id"]} for menu in on.menus for o in menu["options"]], label)
        if on.picked.get((user, option["menu"])) == option["value"]:
            raise TypingRefused(f"the list still shows {label}, so picking it sends nothing")
        on.picked[user, option["menu"]] = option["value"]
        data = {"custom_id": option["menu"], "component_type": 3, "values": [option["value"]]}
        return await self._send(COMPONENT, user, data, self._live(on), wait)

    async def submit(self, opened: Interaction, fields: dict[str, str], *, wait: bool = True) -> Interaction:
        """Fill in the form that answered `opened`, naming fields by the start of their labels."""
        if not opened.answer or opened.answer["type"] != FORM:
            raise Failure(f"no form was opened; the reply was: {opened.text[:300]}")
        return await self._send(
            SUBMIT, opened.user, form_data(self.discord, opened.answer["data"], fields), opened.source, wait
        )

    async def export(self, user: str) -> Json | None:
        """The board as this user may see it, or None where the channel has no fight."""
        call = await self.type(user, "/init export format:json")
        await self.discord.until(lambda: call.replies and not call.replies[0].thinking, 5)
        files = [data for message in call.replies for data in message.files.values()]
        return json.loads(files[0])["board"] if files else None

    def _live(self, shown: Message) -> Message:
        return next((message for message in reversed(self.messages) if message.id == shown.id), shown)

    async def _send(self, kind: int, user: str, data: Json, source: Message | None, wait: bool) -> Interaction:
        if self.channel.archived or (self.channel.guild and not self.channel.guild.available):
            raise TypingRefused("nothing can be sent in an archived thread, or during a server's outage")
        call = Interaction(kind, user, self.channel, data, source, id=snowflake(self.discord.clock_ahead))
        await self.discord.deliver(call, self.bot and self.bot.pid)
        if wait and not await call.answered():
            raise Failure("no answer within 3 seconds")
        return call
