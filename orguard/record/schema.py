"""The record's tables, and opening it. Times are seconds since 1970."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from orguard.errors import InputError

APPLICATION_ID = int.from_bytes(b"ORGD")
BUSY_S = 1.0
# At most: enough for a busy day's events, which are read room by room.
READING_CACHE_KIB = 10_000

# The statements that lead to each version from the one before. Released steps are never edited: add another.
MIGRATIONS = (
    (
        """CREATE TABLE rooms (
            name TEXT PRIMARY KEY, alive_at REAL NOT NULL, keep_s REAL NOT NULL, snapshot_keep_s REAL NOT NULL,
            outputs TEXT NOT NULL, memory TEXT)""",
        """CREATE TABLE events (
            seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, room TEXT NOT NULL, kind TEXT NOT NULL, at REAL NOT NULL,
            alarm_id TEXT, body TEXT NOT NULL)""",
        "CREATE INDEX events_by_room ON events (room, at)",
        "CREATE INDEX events_by_alarm ON events (alarm_id) WHERE alarm_id IS NOT NULL",
        """CREATE TABLE outbox (
            event_id TEXT NOT NULL REFERENCES events (id) ON DELETE CASCADE, output TEXT NOT NULL,
            PRIMARY KEY (event_id, output))""",
        """CREATE TABLE snapshots (
            event_id TEXT PRIMARY KEY REFERENCES events (id) ON DELETE CASCADE, jpeg BLOB NOT NULL)""",
        """CREATE TABLE spans (
            room TEXT NOT NULL, began REAL NOT NULL, ended REAL NOT NULL, state TEXT NOT NULL,
            PRIMARY KEY (room, began))""",
    ),
)
VERSION = len(MIGRATIONS)


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Make the record, or bring it up to date. Only its owner can read it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Not on an existing file: closing any handle on it would drop the locks that SQLite holds for this process.
    if not path.exists():
        path.touch(mode=0o600)
    database = sqlite3.connect(path, BUSY_S, isolation_level=None)
    try:
        _version(database)
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            database.execute(f"PRAGMA {pragma}")
        with transaction(database):
            for version in range(_version(database), VERSION):
                for statement in MIGRATIONS[version]:
                    database.execute(statement)
                database.execute(f"PRAGMA user_version = {version + 1}")
                database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    except BaseException:
        database.close()
        raise
    return database


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Changes nothing, and holds up no writer. Whatever goes wrong is an `InputError`."""
    if not path.is_file():
        raise InputError(f"{path}: there is no record here; `orguard run` makes one when it watches a live camera")
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", BUSY_S, uri=True)) as database:
            if not _version(database):
                raise sqlite3.DatabaseError("the record is empty")
            database.execute(f"PRAGMA cache_size = -{READING_CACHE_KIB}")
            yield database
    except sqlite3.Error as error:
        raise InputError(f"{path}: {error}") from error


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    with database:
        database.execute("BEGIN IMMEDIATE")
        yield


def _version(database: sqlite3.Connection) -> int:
    owner, version, tables = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and owner != APPLICATION_ID:
        raise sqlite3.DatabaseError("this database is not an orguard record")
    if version > VERSION:
        raise sqlite3.DatabaseError(f"a later orguard wrote this record (version {version}; this one knows {VERSION})")
    return version
