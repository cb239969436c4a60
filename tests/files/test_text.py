"""What a file says has no part in how its bytes are read."""

import pytest

from bot.files.text import read_text


@pytest.mark.parametrize("name", ["<meta charset=koi8-r>Zoë", '<?xml version="1.0" encoding="koi8-r"?>Zoë'])
def test_a_name_that_reads_like_a_declaration_of_an_encoding_is_only_a_name(name):
    assert read_text(f"{name},12".encode()) == (f"{name},12", [])
