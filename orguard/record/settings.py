"""Where the record is, and how much it keeps."""

import os
from pathlib import Path

from platformdirs import user_state_dir
from pydantic import Field

from orguard.files.documents import Document


class RecordSettings(Document):
    path: Path | None = None
    keep_days: float = Field(default=90.0, gt=0)
    snapshots: bool = False
    snapshot_days: float = Field(default=7.0, gt=0)
    evidence: bool = False
    evidence_days: float = Field(default=30.0, gt=0)
    evidence_mb: float = Field(default=200.0, gt=0, le=1e6)
    quiet_moments: int = Field(default=0, ge=0)

    @property
    def file(self) -> Path:
        return self.path or state_folder() / "record.sqlite3"


def state_folder() -> Path:
    return Path(os.environ.get("ORGUARD_STATE_DIR") or user_state_dir("orguard", appauthor=False))
