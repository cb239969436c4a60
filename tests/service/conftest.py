"""The store and the referee, with no Discord, on a clock that a test winds."""

from collections.abc import Iterator
from contextlib import closing

import pytest

from bot.store.database import open_database
from tests.cogs.conftest import room  # noqa: F401
from tests.support.service import Service
from tests.support.standin import fresh_database


@pytest.fixture
def url() -> Iterator[str]:
    with fresh_database() as url:
        yield url


@pytest.fixture
def service(url: str, monkeypatch: pytest.MonkeyPatch) -> Iterator[Service]:
    with closing(open_database(url)) as database:
        service = Service(url, database)
        for module in ("referee", "due_times", "alarm"):
            monkeypatch.setattr(f"bot.service.{module}.now", lambda: service.now)
        yield service
