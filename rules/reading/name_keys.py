"""The key that makes two spellings of a name the same."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

# Unicode counts these as letters or symbols, but they are drawn as empty space.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
# Letters and accents that keyboards offer in place of an apostrophe.
_APOSTROPHES = "`｀´ʹʻʼʽˈ′"
_SPACES_AND_APOSTROPHES = str.maketrans(dict.fromkeys(_BLANKS, " ") | dict.fromkeys(_APOSTROPHES, "'"))

# Marks that people leave out: accents, Hebrew and Arabic vowel points, and the selectors of an emoji's style.
# Other marks are kept, because in scripts such as Devanagari, Thai and kana they make a different name.
_OPTIONAL_MARK = re.compile(
    "[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u17b4\u17b5\u180b-\u180f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff"
    "\ufe00-\ufe0f\ufe20-\ufe2f\U000e0100-\U000e01ef]"
)

# Small letters that look Latin, or whose capitals do. No two letters of one alphabet share a Latin letter,
# so that names which differ in that alphabet keep different keys.
_CYRILLIC = str.maketrans("авекмнорстухіјѕԁԛԝӏ", "abekmhopctyxijsdqwl")
_GREEK = str.maketrans("αβεζηικμνορτυχϳ", "abezhikmnoptyxj")
# These would make different names alike in their own alphabets, so they count only among Latin letters.
_AMONG_LATIN = str.maketrans("γηνυωϲϹһҺүҮӀгпьոսօՕՍՏհց", "ynvuwcChHyYIrnbnuoOUShg")


@lru_cache(maxsize=4096)
def name_key(text: str) -> str:
    """What is left of a name without its case, accents, styles of punctuation, and invisible or look-alike letters."""
    text = text.translate(_SPACES_AND_APOSTROPHES)
    if text.isascii() and text.isprintable():
        return " ".join(text.lower().split())
    return " ".join(filter(None, map(_word_key, text.split())))


def is_blank(text: str) -> bool:
    """Whether there is nothing to see but spaces and stray marks."""
    return all(unicodedata.category(character)[0] in "MZ" for character in name_key(text))


def _word_key(word: str) -> str:
    if re.search("[A-Za-z]", word):
        word = word.translate(_AMONG_LATIN)
    decomposed = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", word).casefold())
    return "".join(map(_plain, decomposed)).translate(_CYRILLIC).translate(_GREEK).strip()


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if category in ("Cc", "Cf", "Cs") or (category[0] == "M" and _OPTIONAL_MARK.match(character)):
        return ""
    if category in ("Pd", "Pi", "Pf") or character in "−„‚":
        return anyascii(character)
    # Only Latin letters are transliterated. Other scripts would be written by sound, which many names share.
    if unicodedata.name(character, "").startswith("LATIN") and anyascii(character).isalpha():
        return anyascii(character).lower()
    return character
