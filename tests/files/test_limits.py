"""Uploads at and past the limits."""

import subprocess
import sys
from pathlib import Path

import pytest

from bot.files.spreadsheets import MOST_COLUMNS, MOST_ROWS
from bot.files.uploads import read_upload
from bot.service import quotas
from rules.model.refusal import Refusal
from tests.files.loading import upload


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
def test_the_dearest_uploads_are_refused_under_a_cap_on_memory():
    command = [sys.executable, "-m", "tests.files.oversized"]
    result = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(("cell", "most"), [("a\n", MOST_ROWS), ("a,", MOST_COLUMNS)])
def test_a_spreadsheet_is_read_up_to_its_limit_and_no_further(cell, most):
    assert sum(map(len, read_upload(cell.encode() * most).rows.values())) == most
    with pytest.raises(Refusal, match="at most"):
        read_upload(cell.encode() * (most + 1))


def test_blank_rows_and_columns_count_against_no_limit():
    assert upload("classic", f"name{',' * 16000}\nOrc{',' * 16000}\n".encode().ljust(quotas.UPLOAD, b"\n"))["Orc"]


async def test_a_file_past_the_limit_is_refused(room):
    await room.type(room.gm, "init start", system="classic")
    file = ("roster.csv", b"name\nOrc".ljust(quotas.UPLOAD + 1, b"\n"))
    assert "limit of 8 MiB" in await room.refused(room.gm, "init load", file=file)
