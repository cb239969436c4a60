"""Turning a file's bytes into text."""

from math import inf

from charset_normalizer import from_bytes

from rules import Refusal

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_text(data: bytes) -> str:
    # This takes the first encoding that fits. Left to judge by the look of the text, the library garbles short files.
    decoded = from_bytes(
        data, steps=1, chunk_size=1, threshold=inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    text = str(decoded or "").lstrip("\ufeff")
    if "\0" in text or not text.strip():
        raise Refusal("That file is empty, or is not text. Save a spreadsheet as CSV, or use a fight's JSON export.")
    return text
