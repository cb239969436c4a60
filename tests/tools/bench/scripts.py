"""Playing a line of a script through any interface. A refusal would be quick, so none passes for an answer.

    /act                    a slash command
    complete /act name:     its suggestions
    post She leaps.         a post, and then the entry in its context menu
    press More              a button on the board
    click Damage            a button on the latest private message
    pick Goon 1             an entry in one of its lists
    submit Amount=3         the form that was opened last

A line has to make a step of the fight, unless it opens a form, or ends with `-> words` that its answer has to have.
"""

from tests.support.standin import Failure, Interaction, Message, Table
from tests.support.standin.api import FORM
from tests.tools.bench.rig import Rig

POST_MENU = "End my turn with this"
PATIENCE = 30  # seconds


class Script:
    def __init__(self, rig: Rig, table: Table) -> None:
        self.rig, self.table = rig, table
        self._latest: Interaction | None = None
        self._private: Message | None = None
        self._steps = 0

    async def play(self, user: str, line: str) -> None:
        """Returns with the full answer. A file that comes with it is kept, for a later line to upload."""
        action = line.partition(" -> ")[0]
        if action.startswith("complete "):
            if not await self.table.complete(user, action.removeprefix("complete ")):
                raise Failure(f"{line} suggested nothing")
            return
        call = self._latest = await self._send(user, action)
        await self.table.discord.until(lambda: not any(reply.thinking for reply in call.replies), PATIENCE)
        for reply in call.replies:
            if not reply.public and (reply.buttons or reply.menus):
                self._private = reply
            for name, data in reply.files.items():
                (self.table.files / name).write_bytes(data)

    def check(self, line: str) -> None:
        """Call this after each line, once the measuring is over."""
        call, expected = self._latest, line.partition(" -> ")[2]
        before, self._steps = self._steps, self.rig.steps_in(self.table)
        if line.startswith("complete ") or call is None or (call.answer and call.answer["type"] == FORM):
            return
        answer = call.text or (call.source.text if call.source else "")
        is_done = expected in answer if expected else self._steps > before
        if not is_done:
            raise Failure(f"{line[:100]} was refused: {answer[:300]} … {answer[-300:]}")

    async def _send(self, user: str, action: str) -> Interaction:
        table, (verb, _, rest) = self.table, action.partition(" ")
        if verb == "post":
            return await table.use_on(user, POST_MENU, table.post(user, rest))
        if verb == "press":
            return await table.press(user, rest)
        if verb == "submit" and self._latest:
            return await table.submit(self._latest, dict(box.split("=") for box in rest.split("; ")))
        if verb == "click" and self._private:
            return await table.press(user, rest, self._private)
        if verb == "pick" and self._private:
            return await table.choose(user, rest, self._private)
        return await table.type(user, action)
