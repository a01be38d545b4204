"""Settings and model descriptions on disk: checked when read, never left half written."""

import json
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict, ValidationError

from orguard.errors import InputError

MAX_DOCUMENT_BYTES = 2**20
MODEL_FILE = "model.json"  # every kind of model has one, written last


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft's path; the draft takes the place of `path` only if the block finishes."""
    draft = path.with_name(f".draft-{path.name}")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class Document(BaseModel):
    """A JSON or TOML file, or a table in one. An unknown key is refused, since it is usually a typo."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @classmethod
    def read(cls, path: Path) -> Self:
        parse = json.loads if path.suffix == ".json" else tomllib.loads
        try:
            if path.stat().st_size > MAX_DOCUMENT_BYTES:
                raise ValueError("larger than the limit of 1 MiB")
            return cls.model_validate(parse(path.read_text(encoding="utf-8-sig")))
        except ValidationError as error:
            first = error.errors()[0]
            problem = "unknown key" if first["type"] == "extra_forbidden" else first["msg"]
            raise InputError(f"{path}: {'.'.join(map(str, first['loc'])) or 'top level'}: {problem}") from error
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from error
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path}: {error}") from error

    def write(self, path: Path) -> None:
        """Save as JSON."""
        with replacing(path) as draft:
            draft.write_text(self.model_dump_json(indent=2) + "\n", encoding="utf-8")
