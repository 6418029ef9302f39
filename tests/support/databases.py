"""Reaches into a database behind the service's back."""

import sqlite3
from contextlib import closing

import psycopg


def connect(url):
    if url.startswith("sqlite"):
        return closing(sqlite3.connect(url.removeprefix("sqlite:///"), timeout=10, isolation_level=None))
    return closing(psycopg.connect(url, autocommit=True))


def query(url, sql):
    with connect(url) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchall() if cursor.description else []


def contents(url):
    return {table: sorted(query(url, f"SELECT * FROM {table}")) for table in ("sessions", "games", "memberships")}
