"""Chummer's files: saves of the fourth edition (.chum) and the fifth (.chum5, .chum5lz), and the print export.

A save holds ratings and formulas, which are added up here as Chummer does. The print export holds finished figures.
"""

from xml.etree.ElementTree import Element

from bot.files.shadowrun.chummer.fields import items
from bot.files.shadowrun.chummer.packing import is_packed, unpack
from bot.files.shadowrun.chummer.printed import read_printed
from bot.files.shadowrun.chummer.saved import read_saved
from bot.files.shadowrun.chummer.trees import NOT_CHUMMER, is_xml, parse_json, parse_xml
from bot.files.shadowrun.runners import cast_of
from rules import Cast, Refusal


def read_chummer(data: bytes) -> Cast | None:
    if is_packed(data):
        data = unpack(data)
    elif not is_xml(data):
        return None
    root = parse_xml(data)
    return read_saved(root) if root.tag == "character" else _read_print_export(root)


def read_chummer_json(text: str) -> Cast | None:
    root = parse_json(text)
    return None if root is None else _read_print_export(root)


def _read_print_export(root: Element) -> Cast:
    characters = items(root, "character")
    if root.tag != "characters" or not characters:
        raise Refusal(NOT_CHUMMER)
    return cast_of("shadowrun5", map(read_printed, characters))
