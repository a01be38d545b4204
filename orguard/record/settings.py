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

    @property
    def file(self) -> Path:
        folder = os.environ.get("ORGUARD_STATE_DIR") or user_state_dir("orguard", appauthor=False)
        return self.path or Path(folder, "record.sqlite3")
