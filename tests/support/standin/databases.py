"""An empty database for a test: PostgreSQL where TEST_DATABASE_URL names a server, else SQLite."""

import os
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import make_url

ON_POSTGRES = bool(os.environ.get("TEST_DATABASE_URL"))
needs_postgres = pytest.mark.skipif(not ON_POSTGRES, reason="TEST_DATABASE_URL names no PostgreSQL server")


@contextmanager
def fresh_database() -> Iterator[str]:
    """Gives its URL, and deletes it afterwards."""
    server = os.environ.get("TEST_DATABASE_URL")
    with fresh_postgres(server) if server else fresh_sqlite() as url:
        yield url


@contextmanager
def fresh_sqlite() -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="splitsecond-") as folder:
        yield f"sqlite:///{Path(folder) / 'fights.db'}"


@contextmanager
def fresh_postgres(server: str) -> Iterator[str]:
    name = f"splitsecond_test_{uuid.uuid4().hex}"
    _execute(server, f"CREATE DATABASE {name}")
    try:
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
    finally:
        _execute(server, f"DROP DATABASE {name} WITH (FORCE)")  # a killed bot's connections may linger


def _execute(server: str, statement: str) -> None:
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(statement)
