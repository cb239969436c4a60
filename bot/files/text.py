"""Turning a file's bytes into text."""

from typing import NamedTuple

from rules import Refusal


class Text(NamedTuple):
    content: str
    notes: list[str]


def read_text(data: bytes) -> Text:
    """Old encodings don't say which they are, so a file in one comes with a note that it was a guess."""
    from turbohtml.detect import detect  # Only the worker process needs to hold it.

    found = detect(data.replace(b"<", b" "))  # It would take a name such as <meta charset=…> at its word.
    text = data.decode(found.codec or "utf-8").lstrip("\ufeff")
    if not text.strip():
        raise Refusal("That file is empty. Save it again, and give the new one.")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Refusal(f"That file is not text: line {line} has a null byte. Save a spreadsheet as CSV, .xlsx or .ods.")
    remedy = "save the spreadsheet as .xlsx or as CSV UTF-8, and give it again"
    if not data.isascii() and not str(found.encoding).startswith("UTF"):
        return Text(text, [f"That file is not UTF-8, so I guessed {found.encoding}. If a name looks wrong, {remedy}."])
    if "\ufffd" in text:
        return Text(text, [f"Some letters in that file were lost when it was saved. If a name looks wrong, {remedy}."])
    return Text(text, [])
