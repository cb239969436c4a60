"""Names, lists of names, choices and amounts of harm."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.model.refusal import Refusal
from rules.model.text import listed
from rules.reading.spelling import choose, name_key, read_harm, read_name, split_names, split_part
from tests.parsers.inputs import QUICK, or_refused, typed

TRACKS = ("physical", "stun")
NOVUS = ("hits", "bleed", "dazed", "stunned", "staggered")


@pytest.mark.parametrize(
    "spellings",
    [
        ("Ann", "ANN", "\u0410nn", "\u0391nn", "Ａｎｎ", "A\u200dn\u00adn", "Ann\u2800", "𝐀𝐧𝐧", "ᴀɴɴ", "Ann\ufe0f"),
        ("Vel'ka", "Vel’ka", "Vel‘ka", "Velʼka", "Vel´ka", "Vel`ka", "Vel＇ka", "Vel｀ka"),
        ('"Doc" Jo-Jo', "“Doc” Jo–Jo", "„Doc“  Jo—Jo"),
        ("Zoe", "Zoë", "Zoe\u0308"),
        ("Lukasz", "Łukasz"),
        ("Soren Strauss", "Søren Strauß"),
        ("Isil", "Işıl", "İSİL"),
        ("Eva", "E\u03bda"),
        ("Cop", "\u0421\u043e\u0440"),
        ("Νίκος", "ΝΙΚΟΣ", "νικος"),
        ("Пётр", "ПЕТР"),
        ("ガイ", "ｶﾞｲ"),
    ],
)
def test_spellings_of_one_name_share_a_key(spellings):
    assert len(set(map(name_key, spellings))) == 1


def test_different_names_keep_different_keys():
    names = ["Goon 1", "Goon l", "Goon I", "Goon 0", "Goon O", "Goon 3", "Goon З", "Анна", "Anna", "Инна", "李", "黎"]
    names += ["राम", "रमा", "रोम", "ガイ", "カイ", "민수", "민서", "🐺", "🦊", "علي", "عمر"]
    assert len(set(map(name_key, names))) == len(names)


@pytest.mark.parametrize(
    "text", ["", " ", "\u2800", "\u3164 \uffa0", "\u0301\u0301", "\u200d\u2060", "\u093e", "\ufe0f"]
)
def test_a_name_that_cannot_be_seen_is_refused(text):
    with pytest.raises(Refusal, match="A group can't be empty"):
        read_name(text, "A group")


@pytest.mark.parametrize("name", ["👩\u200d🚀", "❤\ufe0f", "李", "राम", "?", "Zoë", "7"])
def test_a_visible_name_is_kept_as_typed(name):
    assert read_name(f" {name} ") == name


@pytest.mark.parametrize(
    ("text", "names"),
    [
        *((text, "Goon 1|Goon 2|Goon 3") for text in ("Goon 1, 2 and 3", "Goon 1,2, and 3", "Goon 1-3", "Goon 3–1")),
        *((text, "Goon 1|Goon 2|Goon 3") for text in ("Goon 1 to goon 3", "Goon 1 to 3", "Goon 1, 2-3")),
        ("Ash and Birch", "Ash|Birch"),
        ("Ash & Orc 2, 4,, Rat 1 and 3", "Ash|Orc 2|Orc 4|Rat 1|Rat 3"),
        ("Ash, 2", "Ash|2"),
        ("R2-D2, T-800, Sandy, 1-2, Goon 1 to Orc 3", "R2-D2|T-800|Sandy|1-2|Goon 1 to Orc 3"),
        ("MK2-A 1 to MK2-A 2", "MK2-A 1|MK2-A 2"),
    ],
)
def test_a_list_is_split_into_names(text, names):
    assert split_names(text) == names.split("|")


def test_a_part_goes_on_from_the_name_before_it():
    assert split_part(" 2 and 3", "Goon 1") == ["Goon 2", "Goon 3"]


@pytest.mark.parametrize("text", ["Goon 1-201", "Goon 1-999999", "Goon 1-150, Orc 1-150", "Goon 1-150 and Orc 1-150"])
def test_a_list_longer_than_any_fight_is_refused(text):
    with pytest.raises(Refusal, match="at most 200"):
        split_names(text)


@QUICK
@given(st.lists(st.sampled_from(["Ash", "Old Tom", "Goon 1", "Goon 12", "R2-D2"]), max_size=8))
def test_a_list_reads_back_as_the_bot_wrote_it(names):
    assert split_names(listed(names)) == names


@pytest.mark.parametrize(
    ("words", "choices", "choice"),
    [
        *((words, TRACKS, "physical") for words in ("", "P", " Phys ")),
        *((words, TRACKS, "stun") for words in ("S", "stunned", "stuns")),
        *((words, NOVUS, "bleed") for words in ("bleeding", "bleeds", "b")),
        ("stun", NOVUS, "stunned"),
        ("hit", NOVUS, "hits"),
        ("dazing", NOVUS, "dazed"),
        ("reroll", ("reroll soak", "reroll"), "reroll"),
    ],
)
def test_a_choice_can_be_shortened_or_inflected(words, choices, choice):
    assert choose(words, choices, "a kind") == choice


@pytest.mark.parametrize(("words", "saying"), [("st", "could be stunned or staggered"), ("bleak", "Use hits, bleed")])
def test_a_doubtful_choice_is_refused_with_the_choices(words, saying):
    with pytest.raises(Refusal, match=saying):
        choose(words, NOVUS, "a kind")


@pytest.mark.parametrize(
    ("amount", "kind", "read"),
    [("6", "", None), ("6P", "", "physical"), ("6 stun", "S", "stun"), ("6", "6P", "physical"), ("", "6S", "stun")],
)
def test_harm_is_read_from_either_option(amount, kind, read):
    assert read_harm(amount, kind, TRACKS) == (6, read)


@pytest.mark.parametrize(
    ("amount", "kind", "saying"),
    [
        *((amount, "P", "whole number") for amount in ("", "0", "-3", "1.5", "1000", "lots")),
        ("6", "5P", "says 6, but the kind says 5"),
        ("6P", "stun", "says physical, but the kind says stun"),
        ("6", "fire", "physical or stun"),
    ],
)
def test_doubtful_harm_is_refused(amount, kind, saying):
    with pytest.raises(Refusal, match=saying):
        read_harm(amount, kind, TRACKS)


@QUICK
@given(typed("Goon", "and", "to", "6P", "stun", "\u3164"))
def test_any_text_is_read_or_refused(text):
    with or_refused():
        assert name_key(read_name(text))
    with or_refused():
        assert all(split_names(text))
    with or_refused():
        assert read_harm(text, text, TRACKS)[0] > 0
