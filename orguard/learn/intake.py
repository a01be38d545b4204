"""The start of any training run: read the pictures, hold some out, and show what was found."""

from collections.abc import Sequence
from dataclasses import dataclass

from orguard.datasets import Dataset
from orguard.files.documents import Document
from orguard.learn.data import Scene, hold_out, read_scenes
from orguard.learn.inventory import describe_scenes, write_contact_sheet
from orguard.learn.progress import Reporter
from orguard.learn.workspace import Workspace

_SKIPPED_SHOWN = 20
# A verdict needs some dozens of pictures, however few there are to train on.
_USUAL_SHARE, _ENOUGH_HELD_OUT = 0.2, 200


@dataclass(frozen=True)
class Intake:
    scenes: list[Scene]  # to train on
    held_out: list[Scene]
    skipped: list[str]

    def open(self, workspace: Workspace, recipe: Document, restart: bool, reporter: Reporter) -> None:
        """Begin or resume a run on these pictures, and leave notes on them for the user to check."""
        workspace.begin(recipe, self.scenes + self.held_out, restart)
        left_out, samples = workspace.notes / "left-out.txt", workspace.notes / "samples.jpg"
        left_out.write_text("\n".join(self.skipped), encoding="utf-8", errors="backslashreplace")
        if len(self.skipped) > _SKIPPED_SHOWN:
            reporter.say(f"All {len(self.skipped):,} files that were left out are listed in {left_out}")
        write_contact_sheet(samples, self.scenes)
        reporter.say(f"Check that each face fills its tile in {samples}")


def take_in(
    datasets: Sequence[Dataset], held_out_share: float | None, face_share: float | None, reporter: Reporter
) -> Intake:
    with reporter.task("reading pictures", sum(len(dataset.pictures) for dataset in datasets)) as task:
        everything, skipped = read_scenes(datasets, face_share, task.advance)
    for line in skipped[:_SKIPPED_SHOWN]:
        reporter.say(f"Left out {line}")
    if held_out_share is None:
        held_out_share = min(_USUAL_SHARE, _ENOUGH_HELD_OUT / max(len(everything), 1))
    scenes, held_out = hold_out(everything, held_out_share)
    reporter.say(f"Found {describe_scenes(everything)}. {len(held_out):,} pictures are held out.")
    return Intake(scenes, held_out, skipped)
