"""The end of any training run: the verdict on the held-out pictures, and the card that is left beside the model."""

from collections.abc import Sequence
from pathlib import Path

from orguard.datasets.fitted import note_fitted
from orguard.detectors.classical.model import ClassicalModel
from orguard.detectors.deep.model import DeepModel
from orguard.detectors.folders import CONFIRMER, load_detector, shipped_confirmer
from orguard.files.documents import CARD_FILE
from orguard.learn.intake import Intake
from orguard.learn.inventory import describe_scenes
from orguard.learn.progress import Reporter
from orguard.learn.recipe import BaseRecipe, FinderRecipe
from orguard.learn.workspace import Workspace
from orguard.measure.advice import advise
from orguard.measure.comparison import compare


def conclude_finder(
    model: ClassicalModel | DeepModel,
    description: Sequence[str],
    recipe: FinderRecipe,
    intake: Intake,
    workspace: Workspace,
    reporter: Reporter,
) -> None:
    model.save(workspace.draft)
    if recipe.confirm:
        shipped_confirmer().save(workspace.draft / CONFIRMER)
    conclude(workspace.draft, description, recipe, intake, workspace, reporter)


def conclude(
    trained: Path,
    description: Sequence[str],
    recipe: BaseRecipe,
    intake: Intake,
    workspace: Workspace,
    reporter: Reporter,
) -> None:
    """Judge the workspace's draft and put it in place. `trained` is the draft's part that this run made."""
    with reporter.task("measuring", 1):
        pictures = workspace.new_to_rival([scene.picture for scene in intake.held_out])
        names = workspace.rival_name, "the new model"
        comparison = compare(workspace.rival, load_detector(workspace.draft), pictures, names)
    sections = {
        "Data": f"- {describe_scenes(intake.scenes)}",
        "Model": "\n".join(f"- {line}" for line in description),
        "On the held-out pictures": f"```\n{comparison}\n```",
        "Recipe": f"```json\n{recipe.without_paths().model_dump_json(indent=2)}\n```",
    }
    card = "# Model card\n" + "".join(f"\n## {title}\n\n{body}\n" for title, body in sections.items())
    (trained / CARD_FILE).write_text(card, encoding="utf-8")
    note_fitted(workspace.draft, [scene.picture for scene in intake.scenes])
    kept = workspace.finish()
    reporter.say(str(comparison))
    reporter.say("The new model's thresholds are untuned: choose them with `orguard calibrate`, on other pictures.")
    reporter.say(advise(comparison, workspace.folder, kept))
