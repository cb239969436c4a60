"""Discord's documented limits. Each function yields what a payload gets wrong."""

from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]


def _longer(what: str, text: str | None, limit: int) -> Iterator[str]:
    if len(text or "") > limit:
        yield f"{what} has {len(text or '')} characters; the limit is {limit}"


def leaves(components: list[Json]) -> Iterator[Json]:
    """Every button, menu and text input in a component tree."""
    for item in components:
        inner = item.get("components") or ([item["component"]] if "component" in item else None)
        yield from leaves(inner) if inner else [item]


def message_faults(message: Json) -> Iterator[str]:
    yield from _longer("content", message.get("content"), 2000)
    yield from _longer("nonce", str(message.get("nonce", "")), 25)
    if len((message.get("allowed_mentions") or {}).get("users", [])) > 100:
        yield "more than 100 people are allowed to be pinged"
    total = 0
    for embed in message.get("embeds") or []:
        fields = embed.get("fields", [])
        parts = [
            ("embed title", embed.get("title"), 256),
            ("embed description", embed.get("description"), 4096),
            ("embed footer", embed.get("footer", {}).get("text"), 2048),
            ("embed author", embed.get("author", {}).get("name"), 256),
            *(("field name", field["name"], 256) for field in fields),
            *(("field value", field["value"], 1024) for field in fields),
        ]
        for what, text, limit in parts:
            total += len(text or "")
            yield from _longer(what, text, limit)
        if len(fields) > 25:
            yield "an embed has more than 25 fields"
    if total > 6000:
        yield f"the embeds have {total} characters; the limit is 6000"
    rows = message.get("components") or []
    if len(rows) > 5 or any(len(row.get("components", [])) > 5 for row in rows):
        yield "more than 5 rows, or more than 5 components in a row"
    ids = [item["custom_id"] for item in leaves(rows) if "custom_id" in item]
    if len(ids) != len(set(ids)):
        yield "two components share a custom_id"
    for item in leaves(rows):
        yield from _longer("custom_id", item.get("custom_id"), 100)
        yield from _longer("label", item.get("label"), 80)
        if len(item.get("options", [])) > 25:
            yield "a menu has more than 25 options"


def choice_faults(choices: list[Json]) -> Iterator[str]:
    if len(choices) > 25:
        yield "more than 25 choices"
    for choice in choices:
        yield from _longer("choice name", choice["name"], 100)
        yield from _longer("choice value", str(choice["value"]), 100)


def command_faults(command: Json) -> Iterator[str]:
    def nodes(node: Json) -> Iterator[Json]:
        yield node
        for option in node.get("options", []):
            yield from nodes(option)

    if command.get("type", 1) != 1:  # an entry in a context menu
        yield from _longer(f"the name {command['name']}", command["name"], 32)
        if command.get("description") or command.get("options"):
            yield f"{command['name']} is in a context menu, and can have no description or options"
    size = 0
    for node in nodes(command):
        where = f"/{command['name']}: {node['name']}"
        choices = node.get("choices", [])
        size += len(node["name"]) + len(node.get("description", ""))
        size += sum(len(choice["name"]) + len(str(choice["value"])) for choice in choices)
        yield from _longer(f"{where}: description", node.get("description"), 100)
        yield from choice_faults(choices)
        if len(node.get("options", [])) > 25:
            yield f"{where}: more than 25 options"
    if size > 8000:
        yield f"/{command['name']} has {size} characters; the limit is 8000"


def form_faults(form: Json) -> Iterator[str]:
    yield from _longer("form title", form["title"], 45)
    yield from _longer("custom_id", form["custom_id"], 100)
    if not 1 <= len(form["components"]) <= 5:
        yield "a form needs 1 to 5 fields"
    for item in [*form["components"], *leaves(form["components"])]:
        yield from _longer("field label", item.get("label"), 45)
        yield from _longer("field description", item.get("description"), 100)
        yield from _longer("placeholder", item.get("placeholder"), 100 if item["type"] == 4 else 150)
        yield from _longer("field value", item.get("value"), item.get("max_length") or 4000)
        yield from _longer("custom_id", item.get("custom_id"), 100)
        if len(item.get("options", [])) > 25:
            yield "a menu has more than 25 options"
