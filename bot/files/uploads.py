"""Which reader an upload goes to. That depends on what the file holds, and never on its name.

A reader of characters gives a `Cast`, or None for a file that is not of its kind. It refuses one that is of its kind
but damaged or past a limit.
"""

import re
from collections.abc import Callable, Sequence
from pathlib import PurePath

import msgspec

from bot.files.shadowrun.chummer import read_chummer, read_chummer_json
from bot.files.shadowrun.genesis import read_genesis
from bot.files.spreadsheets import read_csv
from bot.files.text import read_text
from rules import Cast, LoadCast, LoadExport, LoadTable, Refusal, Table, clean, limits

_READERS: Sequence[Callable[[bytes], Cast | None]] = (read_chummer,)
"""These get every upload's bytes, so each must tell quickly that a file is not its own."""

_JSON_READERS: Sequence[Callable[[str], Cast | None]] = (read_chummer_json, read_genesis)
"""These get the text of well-formed JSON that is not a fight's export."""

_JSON = re.compile(r'\s*(\{|\[\s*[\[\]{"0-9])')  # not a roster whose title is [in brackets]
_OUR_EXPORT = re.compile(r'\s*\{\s*"format"\s*:\s*[0-9]')


class _Export(msgspec.Struct):
    """An export whose keys another program has put in a new order."""

    format: int
    state: msgspec.Raw


def read_upload(data: bytes, filename: str = "") -> LoadExport | LoadTable | LoadCast:
    """What /init load does with a file."""
    content = _read(data, filename)
    if isinstance(content, LoadExport):
        return content
    return LoadCast(content) if isinstance(content, Cast) else LoadTable(content)


def read_characters(data: bytes, filename: str = "", system: str = "") -> Cast:
    """What /character import saves from a file."""
    content = _read(data, filename)
    if not isinstance(content, Cast):
        raise Refusal("That file holds no characters to save. Give a roster or a fight's export to /init load.")
    return content


def _read(data: bytes, filename: str) -> LoadExport | Table | Cast:
    for reader in _READERS:
        if cast := reader(data):
            return _with_names(cast, filename)
    text = read_text(data)
    if not _JSON.match(text):
        return read_csv(text)
    if _OUR_EXPORT.match(text) or _fits(text, _Export):
        return LoadExport(text)
    if not _fits(text, msgspec.Raw):
        raise Refusal("That file is JSON, but it is cut off or damaged. Save or download it again.")
    for json_reader in _JSON_READERS:
        if cast := json_reader(text):
            return _with_names(cast, filename)
    raise Refusal(
        "That file is JSON of a kind that I can't read. I read a fight from /init export, 5e-database's monsters, and "
        "characters from Chummer and Genesis. Save anything else as a spreadsheet, with a row for each character."
    )


def _fits(text: str, shape: type) -> bool:
    try:
        msgspec.json.decode(text, type=shape)
    except (msgspec.MsgspecError, RecursionError):
        return False
    return True


def _with_names(cast: Cast, filename: str) -> Cast:
    """Names are cut to fit, as nobody could simply type one again. A nameless character is called after her file."""
    unnamed = _shortened(PurePath(filename).stem.replace("_", " ")) or "Runner"
    return cast._replace(profiles=[one._replace(name=_shortened(one.name) or unnamed) for one in cast.profiles])


def _shortened(name: str) -> str:
    return clean(name[: limits.TITLE], "A name", limits.NOTE)[: limits.NAME].strip()
