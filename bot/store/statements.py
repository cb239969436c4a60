"""Shorthands for building statements once, with named values to fill in later."""

from typing import Any

from sqlalchemy import BindParameter, ColumnElement, Insert, Table, and_, bindparam


def given(name: str) -> BindParameter[Any]:
    return bindparam(name, None)


def matching(*columns: ColumnElement[Any]) -> ColumnElement[bool]:
    """Each column equals the value of its own name."""
    return and_(*(column == given(str(column.name)) for column in columns))


def insert_row(table: Table, *, without: str = "") -> Insert:
    return table.insert().values({column.name: given(column.name) for column in table.c if column.name != without})
