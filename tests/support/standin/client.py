"""What Discord's own client makes of typing: the data of a command or a form, or a refusal to send it."""

import re
import shlex
from pathlib import Path
from typing import Any

from tests.support.standin.limits import Json
from tests.support.standin.model import MEMBER, Failure, Message, Post, TypingRefused
from tests.support.standin.server import Discord

INTEGER, BOOLEAN, USER, NUMBER, ATTACHMENT = 4, 5, 6, 10, 11
ROW, TEXT_INPUT, USER_LIST, LABEL, CHECKBOX = 1, 4, 5, 18, 23
MESSAGE_COMMAND = 3


def command_data(discord: Discord, line: str, files: Path, focus: bool = False) -> Json:
    """With `focus`, the last option is still being typed."""
    words = shlex.split(line.removeprefix("/"))
    node: Json = {"options": discord.commands}
    path: list[Json] = []
    while words and ":" not in words[0]:
        node = _child(node, words.pop(0))
        path.append(node)
    given = dict(word.split(":", 1) for word in words)
    missing = [o["name"] for o in node.get("options", []) if o.get("required") and o["name"] not in given]
    if missing and not focus:
        raise TypingRefused(f"the command requires {missing}")
    resolved: Json = {}
    options = []
    for name, text in given.items():
        spec = _child(node, name)
        options.append({"name": name, "type": spec["type"], "value": _value(discord, spec, text, files, resolved)})
    if focus:
        if not _child(node, options[-1]["name"]).get("autocomplete"):
            raise Failure(f"{options[-1]['name']} has no autocomplete")
        options[-1]["focused"] = True
    for group in reversed(path[1:]):
        options = [{"name": group["name"], "type": group["type"], "options": options}]
    return {"id": path[0]["id"], "name": path[0]["name"], "type": 1, "options": options, "resolved": resolved}


def post_menu_data(discord: Discord, name: str, post: Post) -> Json:
    """An entry of a message's context menu. The bot is sent the message as it reads at that moment."""
    command = _child({"options": [each for each in discord.commands if each["type"] == MESSAGE_COMMAND]}, name)
    message = Message(post.channel, {"content": post.text}, {}, None, set(), post.id).payload()
    resolved = {"messages": {post.id: {**message, "author": discord.user(post.user)}}}
    return {"id": command["id"], "name": name, "type": MESSAGE_COMMAND, "target_id": post.id, "resolved": resolved}


def _child(node: Json, name: str) -> Json:
    for child in node.get("options", []):
        if child["name"] == name:
            return child
    raise Failure(f"the bot has no command or option called {name}")


def _value(discord: Discord, spec: Json, text: str, files: Path, resolved: Json) -> Any:
    kind = spec["type"]
    if choices := spec.get("choices"):
        matches = [c["value"] for c in choices if text.lower() in (c["name"].lower(), str(c["value"]).lower())]
        if not matches:
            raise TypingRefused(f"{text} is not one of the choices for {spec['name']}")
        return matches[0]
    if kind in (INTEGER, NUMBER):
        number = int(text) if kind == INTEGER else float(text)
        if not spec.get("min_value", number) <= number <= spec.get("max_value", number):
            raise TypingRefused(f"{text} is out of range for {spec['name']}")
        return number
    if kind == BOOLEAN:
        return text.lower() == "true"
    if kind == USER:
        user = discord.user(text)
        resolved.setdefault("users", {})[user["id"]] = user
        resolved.setdefault("members", {})[user["id"]] = MEMBER
        return user["id"]
    if kind == ATTACHMENT:
        file = discord.upload(Path(text).name, (files / text).read_bytes())
        resolved.setdefault("attachments", {})[file["id"]] = file
        return file["id"]
    if len(text) > spec.get("max_length", 6000):
        raise TypingRefused(f"the text is too long for {spec['name']}")
    return re.sub(r"<@([a-z]+)>", lambda name: f"<@{discord.user(name[1])['id']}>", text)


def form_data(discord: Discord, form: Json, typed: dict[str, str]) -> Json:
    """Fields are named by the start of their labels. The others keep what the form came with."""
    typed = dict(typed)
    rows = []
    for row in form["components"]:
        if row["type"] not in (ROW, LABEL):
            continue
        field = row["component"] if row["type"] == LABEL else row["components"][0]
        label = row.get("label") or field.get("label") or ""
        name = next((name for name in typed if label.casefold().startswith(name.casefold())), None)
        entry = _entry(discord, field, label, None if name is None else typed.pop(name))
        rows.append(
            {"type": row["type"], **({"component": entry} if row["type"] == LABEL else {"components": [entry]})}
        )
    if typed:
        raise Failure(f"the form has no field for {list(typed)}")
    return {"custom_id": form["custom_id"], "components": rows}


def _entry(discord: Discord, field: Json, label: str, text: str | None) -> Json:
    entry = {"type": field["type"], "custom_id": field["custom_id"]}
    if field["type"] == CHECKBOX:
        return {**entry, "value": field.get("default", False) if text is None else text == "yes"}
    if field["type"] == USER_LIST:
        defaults = [str(user["id"]) for user in field.get("default_values", [])]
        filled = entry["values"] = defaults if text is None else [discord.user(text)["id"]]
    elif field["type"] == TEXT_INPUT:
        filled = entry["value"] = field.get("value") or "" if text is None else text
        if len(filled) > (field.get("max_length") or 4000):
            raise TypingRefused(f"the text is too long for {label}")
    else:
        defaults = [option["value"] for option in field.get("options", []) if option.get("default")]
        filled = entry["values"] = defaults if text is None else [labelled(field["options"], text)["value"]]
    if field.get("required", True) and not filled:
        raise TypingRefused(f"the form requires {label}")
    return entry


def labelled(items: list[Json], start: str) -> Json:
    """The first button or menu option whose label starts so."""
    for item in items:
        if (item.get("label") or "").casefold().startswith(start.casefold()):
            return item
    raise Failure(f"no {start} among {[item.get('label') for item in items]}")
