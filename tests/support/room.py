"""A channel in simcord, in which a GM and two players use the real cogs."""

import json

import discord

from tests.support.standin.limits import message_faults


def components(message):
    """Every button and list in a message, as Discord's JSON."""
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [item for row in rows for item in row["components"]]


def labels(message):
    return [item["label"] for item in components(message) if "label" in item]


def choices(message):
    return [option["label"] for item in components(message) for option in item.get("options", [])]


def picker(console):
    """The GM's list to pick from."""
    return next(item for item in components(console) if item["custom_id"].startswith("pick"))


def text(message):
    """All that can be read in a message, less markdown's escapes."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.author.name, embed.title, embed.description, embed.footer.text]
        parts += [f"{field.name}\n{field.value}" for field in embed.fields]
    return "\n".join(filter(None, parts)).replace("\\", "").replace("\u200b", "")


class Room:
    def __init__(self, table):
        self.env, self.channel, self.gm = table.env, table.channel, table.gm
        self.ann, self.bob = table.players
        self.presses = 0

    async def type(self, user, command, /, **options):
        return self._checked(await user.slash(self.channel, command, **options))

    async def end_turn_with(self, user, post):
        return self._checked(await user.context_menu(self.channel, "End my turn with this", post))

    async def refused(self, user, command, /, **options):
        result = await self.type(user, command, **options)
        assert result.ephemeral
        return text(result.response)

    async def press(self, user, label, message=None):
        """Press the button whose label starts so, on the live board unless another message is given."""
        message = message or self.board
        [custom_id, *_] = [item["custom_id"] for item in components(message) if item.get("label", "").startswith(label)]
        self.presses += 1
        return self._checked(await user.click(message, custom_id=custom_id))

    async def pick(self, user, label, message):
        """Choose the list entry whose label starts so."""
        entries = ((item, option) for item in components(message) for option in item.get("options", []))
        item, option = next((item, option) for item, option in entries if option["label"].startswith(label))
        self.presses += 1
        return self._checked(await user.select(message, [option["value"]], custom_id=item["custom_id"]))

    async def tick(self, user, console, *names):
        """Pick just these in the GM's console."""
        values = [option["value"] for option in picker(console)["options"] if option["label"] in names]
        assert len(values) == len(names)
        result = self._checked(await user.select(console, values, custom_id=picker(console)["custom_id"]))
        assert result.response.id == console.id

    async def fill(self, user, shown, **values):
        """A box for a stat is `stat_reaction`. For a list, give one entry or several."""
        lists = {row["component"]["custom_id"] for row in shown.modal["components"] if "options" in row["component"]}
        boxes = {
            key.replace("stat_", "stat "): [value] if key in lists and isinstance(value, str) else value
            for key, value in values.items()
        }
        return self._checked(await user.submit_modal(shown, boxes))

    async def more(self, user, label):
        return await self.pick(user, label, (await self.press(user, "More…")).response)

    async def suggested(self, user, command, option, typed="", **filled):
        return [choice["value"] for choice in await user.autocomplete(self.channel, command, option, typed, **filled)]

    async def export(self, user=None):
        result = await self.type(user or self.gm, "init export", format="json")
        return json.loads(await result.response.attachments[0].read())["board"]

    async def shadowrun(self):
        """Wisp (Ann's) is up at 17, then Rook (Bob's) at 15 and the GM's Goon at 12."""
        await self.type(self.gm, "init start", system="shadowrun4", rolls="manual")
        await self.type(self.ann, "init join", name="Wisp", stats="rea 5 int 5 edge 3")
        await self.type(self.bob, "init join", name="Rook", stats="rea 4 int 5")
        await self.type(self.gm, "init add", name="Goon", stats="rea 4 int 4 body 3")
        await self.type(self.gm, "init begin")
        for name, total in {"Wisp": 17, "Rook": 15, "Goon": 12}.items():
            await self.type(self.gm, "init roll", name=name, total=total)

    @property
    def public(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    @property
    def live_boards(self):
        return [message for message in self.public if message.components]

    @property
    def board(self) -> discord.Message:
        [board] = self.live_boards
        return board

    @property
    def pinged(self):
        """Whom the latest public message notified."""
        bodies = [request.json.get("data", request.json) for request in self._sent()]
        last = next(body for body in reversed(bodies) if body and not body.get("flags") and body.get("content"))
        allowed = {str(user) for user in last["allowed_mentions"].get("users", [])}
        assert not last["allowed_mentions"]["parse"]
        return {
            user
            for user in (self.gm, self.ann, self.bob)
            if str(user.id) in allowed and user.mention in last["content"]
        }

    def _sent(self):
        return [request for request in self.env.http_requests if request.method == "POST" and request.json]

    def _checked(self, result):
        assert result.acknowledged
        for request in self._sent()[-3:]:
            assert not list(message_faults(request.json.get("data", request.json) or {}))
        return result
