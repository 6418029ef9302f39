"""Reaches into a database behind the service's back."""

import sqlite3
from contextlib import closing
from typing import Any

import psycopg

from service.storage.tables import metadata


def connect(url: str) -> closing[Any]:
    if url.startswith("sqlite"):
        return closing(sqlite3.connect(url.removeprefix("sqlite:///"), timeout=10, isolation_level=None))
    return closing(psycopg.connect(url, autocommit=True))


def query(url: str, sql: str) -> list[Any]:
    with connect(url) as connection:
        cursor = connection.execute(sql)
        return list(cursor) if cursor.description else []


def contents(url: str) -> dict[str, list[Any]]:
    """All but what servers keep writing for each other."""
    tables = metadata.tables.keys() - {"heartbeat", "notices"}
    return {table: sorted(query(url, f"SELECT * FROM {table}"), key=repr) for table in tables}
