import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from orguard.alarm import Event
from orguard.alarm.events import utc_time
from orguard.record.schema import open_for_writing, transaction

RELEASED = sorted(Path(__file__).with_name("released").glob("*.sql"))


def restore(dump, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
    return path


def event(kind, at, id, room="OR 1", **fields):
    return Event(kind, 0, room, utc_time(at), id=id, **fields).to_record()


@contextmanager
def writing(path):
    with closing(open_for_writing(path)) as database, transaction(database):
        yield database


def column(path, query):
    with closing(sqlite3.connect(path)) as database:
        return [row[0] for row in database.execute(query)]
