"""Keeps SQLite's write-ahead log small, and some of the disk free.

SQLite's own checkpoints are turned off, because they run beside other processes' writes. They then never catch up, so
the log grows without end; and up to SQLite 3.51.2, a write that restarts the log during one can corrupt the database
(the "WAL-reset bug"). The modes that take the write lock are no cure, since they go ahead without it if it is taken.
"""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from service.storage.db.database import Connection, DiskFull

LARGEST_WAL = 4 * 2**20
RESERVE = 32 * 2**20
"""What servers leave of the disk for the log, so that `prune` can run. Of a very small disk it is a quarter."""

SETTINGS = f"PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit={LARGEST_WAL}"


def is_long(database: Path) -> bool:
    """The file is cut back to `LARGEST_WAL` whenever the log restarts, so any more of it is log."""
    return _size_of_log(database) > LARGEST_WAL


def _size_of_log(database: Path) -> int:
    try:
        return Path(f"{database}-wal").stat().st_size
    except FileNotFoundError:
        return 0


def checkpoint(connect: Callable[[], sqlite3.Connection]) -> None:
    """Only while another connection holds the write lock, and has written nothing. The next write restarts the log."""
    # If it fails, the log still has everything.
    with suppress(sqlite3.OperationalError), closing(connect()) as connection:
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def require_reserve(database: Path, connection: Connection) -> None:
    disk = shutil.disk_usage(database.parent)
    reserve = min(RESERVE, disk.total // 4)
    if disk.free >= reserve + LARGEST_WAL:
        return
    # The file has yet to grow by what the log adds, and can use again what `prune` has freed in it.
    pages, free_pages, page_size = (
        connection.execute(f"PRAGMA {name}").fetchall()[0][0] for name in ("page_count", "freelist_count", "page_size")
    )
    used = (pages - free_pages) * page_size
    if disk.free + database.stat().st_size + _size_of_log(database) - used < reserve:
        raise DiskFull(f"the disk is full, but for the {reserve // 2**20} MiB that are kept for pruning")
