"""Parsing Chummer's XML, and the JSON that mirrors it, into one kind of tree."""

import re
from xml.etree.ElementTree import Element, SubElement, TreeBuilder
from xml.parsers import expat

import msgspec

from rules import Refusal

NOT_CHUMMER = (
    "That is not a Chummer character. Upload a .chum, .chum5 or .chum5lz save, or Chummer 5's export as XML or JSON."
)
_TOO_LARGE = "That file holds far more than any character does. Save it again in Chummer, with less gear."
_MOST_TAGS = 1_000_000  # 8 MiB of gear has about 750,000
_MOST_VALUES = 400_000
_XML = re.compile(rb"\s*<(\?xml|!|character|html)", re.IGNORECASE)
_NOT_ASCII = bytes([0, *range(0x80, 0x100)])  # byte order marks, and the other half of each letter in UTF-16


class _Characters(msgspec.Struct):
    character: msgspec.Raw


class _PrintExport(msgspec.Struct):
    characters: _Characters


def is_xml(data: bytes) -> bool:
    return bool(_XML.match(data[:1000].translate(None, _NOT_ASCII)))


def parse_xml(data: bytes) -> Element:
    if data.count(b"<") + data.count(b"=") > _MOST_TAGS:  # each tag and attribute costs far more memory than its bytes
        raise Refusal(_TOO_LARGE)
    # ElementTree's own parser would expand entities, and copy a namespace's address, however long, into every tag.
    parser, tree = expat.ParserCreate(), TreeBuilder()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = _refuse_dtd
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = tree.start, tree.end, tree.data
    try:
        parser.Parse(data, True)
    except expat.ExpatError:
        raise Refusal("That file is cut off or damaged. Save it again in Chummer.") from None
    except (ValueError, LookupError):  # an encoding that the parser can't use, and so not one of Chummer's
        raise Refusal(NOT_CHUMMER) from None
    return tree.close()


def _refuse_dtd(*_: object) -> None:
    raise Refusal("That file declares XML entities or a DTD, which no Chummer save does. Save it again in Chummer.")


def parse_json(text: str) -> Element | None:
    """None for JSON that is not a print export."""
    try:
        export = msgspec.json.decode(text, type=_PrintExport)
    except msgspec.ValidationError:
        return None
    if sum(map(text.count, "[{,")) > _MOST_VALUES:
        raise Refusal(_TOO_LARGE)
    root = Element("characters")
    try:
        _add(root, "character", msgspec.json.decode(export.characters.character))
    except (msgspec.MsgspecError, RecursionError):
        raise Refusal(NOT_CHUMMER) from None
    return root


def _add(parent: Element, tag: str, value: object) -> None:
    """A list stands for several elements with one tag."""
    if isinstance(value, list):
        for item in value:
            _add(parent, tag, item)
    elif isinstance(value, dict):
        element = SubElement(parent, tag)
        for key, item in value.items():
            _add(element, key, item)
    else:
        SubElement(parent, tag).text = None if value is None else str(value)
