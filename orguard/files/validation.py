"""One line for what is wrong in a file of settings or records. Pydantic's own message would quote passwords."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import get_args, get_origin

from pydantic import BaseModel, ValidationError

_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")  # of a model, and of a dataclass in one


def explain_syntax(error: ValueError | RecursionError, language: str) -> str:
    problem = "its brackets are nested too deeply" if isinstance(error, RecursionError) else str(error)
    if problem.startswith(("Unescaped", "Invalid hex")):  # tomllib, on "C:\Users"
        problem += "; put a path with backslashes in 'single quotes'"
    return f"not valid {language}: {problem}"


def explain(error: ValidationError, model: type[BaseModel]) -> str:
    # Name the root cause: a wrong format explains unknown keys, and an unknown (misspelt) key explains a missing one.
    first = min(error.errors(), key=lambda found: (found["loc"] != ("format",), found["type"] not in _UNKNOWN_KEY))
    place = ".".join(part if part.isprintable() else repr(part) for part in map(str, first["loc"]))
    if first["type"] in _UNKNOWN_KEY:
        problem = f"unknown key{_suggestion(model, first['loc'])}"
    elif place == "format" and first["type"] == "literal_error":
        problem = f"this release reads format {first['ctx']['expected']}; a later one may have written the file"
    elif place == "cameras" and first["type"] == "list_type":
        problem = "begin each camera with [[cameras]], in double brackets"
    elif first["type"] in ("model_type", "dataclass_type"):  # pydantic would name our class
        problem = "expected a table of keys and values"
    else:
        problem = first["msg"].removeprefix("Value error, ")
    return f"{place or 'top level'}: {problem}"


def _suggestion(model: type[BaseModel], place: Sequence[str | int]) -> str:
    key, own = str(place[-1]), _keys_at(model, place[:-1])
    homes = [
        f"under [[{name}]]" if get_origin(field.annotation) is list else f"under [{name}]"
        for name, field in model.model_fields.items()
        if name != place[0] and key in _keys_at(model, [name])
    ]
    homes += ["at the top, before any table"] if key in model.model_fields else []
    nearest = get_close_matches(key.lower(), own - {key}, cutoff=0.8 if homes else 0)
    if nearest:
        return f"; did you mean {nearest[0]}?"
    return f"; it belongs {' or '.join(homes)}" if homes else ""


def _keys_at(model: type[BaseModel], place: Sequence[str | int]) -> set[str]:
    tables = [model]
    for step in place:
        fields = [table.model_fields[str(step)] for table in tables if step in table.model_fields]
        # Any other step is an index into a list, or the name of a union's member.
        tables = [table for field in fields for table in _tables_in(field.annotation)] if fields else tables
    return {key for table in tables for key in table.model_fields}


def _tables_in(annotation: object) -> Iterator[type[BaseModel]]:
    for inner in get_args(annotation):
        yield from _tables_in(inner)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
