"""One line for what is wrong in a table of settings. Pydantic's own message would quote passwords."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import get_args

from pydantic import BaseModel, ValidationError


def explain(error: ValidationError, model: type[BaseModel]) -> str:
    # Causes first: a later format has unknown keys, and a misspelt key is also a missing one.
    first = min(error.errors(), key=lambda found: (found["loc"] != ("format",), found["type"] != "extra_forbidden"))
    if first["type"] == "extra_forbidden":
        problem = f"unknown key; {_suggestion(model, first['loc'])}"
    elif first["loc"] == ("format",):
        problem = "this release reads format 1; a later one may have written the file"
    elif first["loc"] == ("cameras",) and first["type"] == "list_type":
        problem = "begin each camera with [[cameras]], in double brackets"
    else:
        problem = first["msg"].removeprefix("Value error, ")
    return f"{'.'.join(map(str, first['loc'])) or 'top level'}: {problem}"


def _suggestion(model: type[BaseModel], place: Sequence[str | int]) -> str:
    key, tables = str(place[-1]), _tables(model)
    homes = [f"under [{name}]" for name, table in tables.items() if key in table.model_fields]
    homes += ["at the top, before any table"] if key in model.model_fields else []
    own = tables.get(str(place[0]), model) if len(place) > 1 else model
    if homes and not get_close_matches(key, own.model_fields, cutoff=0.8):
        return f"it belongs {' or '.join(homes).replace('[cameras]', '[[cameras]]')}"
    return f"did you mean {get_close_matches(key.lower(), own.model_fields, cutoff=0)[0]}?"


def _tables(model: type[BaseModel]) -> dict[str, type[BaseModel]]:
    return {
        name: kind
        for name, field in model.model_fields.items()
        for kind in (field.annotation, *get_args(field.annotation))
        if isinstance(kind, type) and issubclass(kind, BaseModel)
    }
