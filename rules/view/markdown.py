"""Users' text stays text. The rules write plain text, and this makes it safe for Discord and for a Markdown file."""

import re
from functools import lru_cache

# Marks that format text anywhere, that start a heading, a list or a quote, and the dot or bracket of a numbered list.
_FORMATTING = re.compile(r"[\\`*_~|]|^[#>+=\[-]", re.MULTILINE)
_NUMBERED = re.compile(r"^([0-9]+)([.)])", re.MULTILINE)
# A backslash stops no mention, tag, link, entity or bare address, but a zero-width space does.
_BREAKS = re.compile(r"[<@$]|&(?=[#\w]+;)|\](?=[(\[:])|:(?=//)|(?:www|discord(?:app)?)(?=\.\w)", re.IGNORECASE)


def escape_prose(text: str) -> str:
    """For text that is long, and seldom comes twice."""
    escaped = _NUMBERED.sub(r"\1\\\2", _FORMATTING.sub(r"\\\g<0>", text))
    return _BREAKS.sub("\\g<0>\u200b", escaped)


escape = lru_cache(maxsize=2048)(escape_prose)  # a board repeats nearly all of the one before
