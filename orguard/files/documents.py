"""Text files on disk: limited and checked when read, never left half written."""

import json
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Self
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser, fromstring

from pydantic import BaseModel, ConfigDict, ValidationError

from orguard.errors import InputError
from orguard.files.validation import explain, explain_syntax

MODEL_FILE = "model.json"  # every kind of model has one, written last
CARD_FILE = "card.md"


def read_bytes(path: Path, limit_mib: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read((limit_mib << 20) + 1)  # a pipe or a device states no size
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if len(content) > limit_mib << 20:
        raise InputError(f"{path}: larger than the limit of {limit_mib} MiB")
    return content


def read_text(path: Path, limit_mib: int = 1, save_as: str = "UTF-8") -> str:
    try:
        return TextIOWrapper(BytesIO(read_bytes(path, limit_mib)), "utf-8-sig").read()
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text: save it as {save_as}") from error


class _WithoutDoctype(TreeBuilder):
    """Entities can only be declared in a DOCTYPE, and neither OpenCV nor any annotation tool writes one."""

    def doctype(self, name: str, public_id: str | None, system_id: str | None) -> None:
        raise ParseError("a DOCTYPE is not accepted")


def parse_xml(path: Path, limit_mib: int) -> Element:
    content = read_bytes(path, limit_mib)
    try:
        return fromstring(content, XMLParser(target=_WithoutDoctype()))
    except (ParseError, LookupError, ValueError) as error:
        raise InputError(f"{path}: not valid XML ({error}): export it again, as UTF-8") from error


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
        text, language = read_text(path), "JSON" if path.suffix.lower() == ".json" else "TOML"
        try:
            return cls.model_validate(json.loads(text) if language == "JSON" else tomllib.loads(text))
        except ValidationError as error:
            # Not chained, since pydantic's own words quote the values, passwords included.
            raise InputError(f"{path}: {explain(error, cls)}") from None
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path}: {explain_syntax(error, language)}") from error

    def write(self, path: Path) -> None:
        """Save as JSON."""
        with replacing(path) as draft:
            draft.write_text(self.model_dump_json(indent=2) + "\n", encoding="utf-8")
