"""The record's tables, and opening it. Times are seconds since 1970."""

import errno
import os
import shutil
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from orguard.errors import InputError, OrguardError

APPLICATION_ID = int.from_bytes(b"ORGD")
BUSY_S = 1.0
# `run` holds the record for this long while it prunes or migrates it.
EDITING_BUSY_S = 15.0
READING_CACHE_KIB = 50_000
_WRITING_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    # These two keep an erased picture from lingering in a free page, or at the end of a log that once grew long.
    "secure_delete = ON",
    "journal_size_limit = 4000000",
)

# The statements that lead to each version from the one before. Released steps are never edited: add another.
# A step only adds tables, columns and indexes, which lets `reading` show an old record as a current one.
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
    (
        "ALTER TABLE spans ADD COLUMN masked_s REAL",
        "ALTER TABLE spans ADD COLUMN bare_s REAL",
        "ALTER TABLE rooms ADD COLUMN evidence_keep_s REAL",
        "ALTER TABLE rooms ADD COLUMN evidence_bytes INTEGER",
        "CREATE INDEX events_by_time ON events (at)",
        "CREATE INDEX events_by_kind ON events (kind, at)",
        """CREATE TABLE evidence (
            id TEXT PRIMARY KEY, room TEXT NOT NULL, at REAL NOT NULL, kind TEXT NOT NULL, faces TEXT NOT NULL,
            bytes INTEGER NOT NULL, jpeg BLOB NOT NULL, mp4 BLOB)""",
        "CREATE INDEX evidence_by_room ON evidence (room, at, bytes)",
        "CREATE TABLE verdicts (id TEXT PRIMARY KEY, verdict TEXT NOT NULL, cause TEXT, given_at REAL NOT NULL)",
        "CREATE TABLE gaps (began REAL NOT NULL, ended REAL NOT NULL, PRIMARY KEY (began, ended))",
    ),
)
VERSION = len(MIGRATIONS)


def open_for_writing(path: Path, busy_s: float = BUSY_S) -> sqlite3.Connection:
    """Make the record, or bring it up to date in one transaction. Only its owner can read it."""
    make_private_file(path)
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "the record is read-only")
    _restore_side_files(path)
    database = _connect(f"{path.absolute().as_uri()}?mode=rw", busy_s)
    try:
        for pragma in _WRITING_PRAGMAS:
            database.execute(f"PRAGMA {pragma}")
        with transaction(database):
            _migrate(database)
    except BaseException:
        database.close()
        raise
    return database


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A read-only transaction on a record of any version, which appears to have the current version's tables.

    It changes nothing and holds up no writer. Whatever goes wrong is an `InputError`.
    """
    _require(path)
    try:
        with ExitStack() as stack:
            database = stack.enter_context(closing(_connect(_reading_uri(path.resolve(), stack), BUSY_S)))
            database.execute(f"PRAGMA cache_size = -{READING_CACHE_KIB}")
            database.execute("BEGIN")
            if not (version := _version(database)):
                raise sqlite3.DatabaseError("the record is empty")
            if version < VERSION:
                _show_as_current(database)
            yield database
    except sqlite3.Error as error:
        raise InputError(f"{path}: {error if os.access(path, os.R_OK) else 'Permission denied'}") from error


@contextmanager
def editing(path: Path, undone: str) -> Iterator[sqlite3.Connection]:
    """One transaction on a record that `run` may be writing too. `undone` goes into the error if it fails."""
    _require(path)
    try:
        with closing(open_for_writing(path, EDITING_BUSY_S)) as database:
            with transaction(database):
                yield database
            # The log would keep a copy of an erased picture until it is next written over.
            database.execute(f"PRAGMA busy_timeout = {1000 * BUSY_S / 2:.0f}")
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except (sqlite3.Error, OSError) as error:
        raise OrguardError(f"{path}: {undone}: {describe_failure(error)}") from error


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    with database:
        database.execute("BEGIN IMMEDIATE")
        yield


def make_private_file(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Not on an existing file: closing any handle on it would drop the locks that SQLite holds for this process.
    if not path.exists():
        path.touch(mode=0o600)


def describe_failure(error: sqlite3.Error | OSError) -> str:
    return getattr(error, "strerror", None) or str(error)


def _require(path: Path) -> None:
    if not path.is_file():
        raise InputError(f"{path}: there is no record here; `orguard run` makes one when it watches a live camera")


def _connect(uri: str, busy_s: float) -> sqlite3.Connection:
    """Every connection to a record begins here. Another program's database, or a later release's, is refused."""
    database = sqlite3.connect(uri, busy_s, isolation_level=None, check_same_thread=False, uri=True)
    try:
        _version(database)
    except BaseException:
        database.close()
        raise
    return database


def _migrate(database: sqlite3.Connection) -> None:
    for version in range(_version(database), VERSION):
        for statement in MIGRATIONS[version]:
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {version + 1}")
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _version(database: sqlite3.Connection) -> int:
    owner, version, tables = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and owner != APPLICATION_ID:
        raise sqlite3.DatabaseError("this database is not an orguard record")
    if version > VERSION:
        raise sqlite3.DatabaseError(f"a later orguard wrote this record (version {version}; this one knows {VERSION})")
    return version


def _show_as_current(database: sqlite3.Connection) -> None:
    """Add temporary stand-ins for what an old record lacks: a new table is empty, and a new column is null."""
    with closing(sqlite3.connect(":memory:")) as current:
        _migrate(current)
        wanted = _columns(current)
    present = _columns(database)
    for table, columns in wanted.items():
        if (own := present.get(table, [])) != columns:
            values = ", ".join(column if column in own else f"NULL AS {column}" for column in columns)
            kind, source = ("VIEW", f"FROM main.{table}") if own else ("TABLE", "WHERE 0")
            database.execute(f"CREATE TEMP {kind} {table} AS SELECT {values} {source}")


def _columns(database: sqlite3.Connection) -> dict[str, list[str]]:
    tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    query = "SELECT name FROM pragma_table_info(?)"
    return {table: [name for (name,) in database.execute(query, (table,))] for (table,) in tables}


def _side_files(path: Path) -> tuple[Path, Path]:
    """SQLite's write-ahead log, and the index to it."""
    path = path.resolve()
    return path.with_name(f"{path.name}-wal"), path.with_name(f"{path.name}-shm")


def _restore_side_files(path: Path) -> None:
    """Make the side files writable again. SQLite gave them the mode that the record had while it was read-only."""
    for side in _side_files(path):
        with suppress(FileNotFoundError):
            if not os.access(side, os.W_OK):
                side.chmod(stat.S_IMODE(path.stat().st_mode))


def _reading_uri(path: Path, stack: ExitStack) -> str:
    """A URI that makes no side files beside a read-only record, as SQLite otherwise would even to read it."""
    log, index = _side_files(path)
    writable = path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
    if writable or (log.exists() and index.exists()):
        return f"{path.as_uri()}?mode=ro"
    if not log.exists():
        return f"{path.as_uri()}?immutable=1"
    # The log holds the latest events, and cannot be read without an index.
    folder = Path(stack.enter_context(TemporaryDirectory()))
    for file in (path, log):
        shutil.copyfile(file, folder / file.name)
    return f"{(folder / path.name).as_uri()}?mode=ro"
