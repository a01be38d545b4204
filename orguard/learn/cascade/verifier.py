"""Train the verifier's three networks, in the order in which they run."""

from collections.abc import Sequence

import numpy as np

from orguard.detection import Label
from orguard.detectors.classical.descriptor import descriptor_length
from orguard.detectors.classical.perceptron import Perceptron
from orguard.detectors.classical.search import CascadeSearch
from orguard.detectors.classical.verifier import BACKGROUND, STUDY_SIZE, Shortlister, Verifier
from orguard.learn.cascade.perceptron import fit_perceptron
from orguard.learn.cascade.recipe import VerifierRecipe
from orguard.learn.cascade.verifier_samples import Glances, Sampler, Studies
from orguard.learn.data import Scene
from orguard.learn.progress import Reporter
from orguard.threads import parallel_map

_SCREEN_LAYERS, _ALIGNER_LAYERS = (64, 32), (128, 64)
_ABSENT_LOGIT = -30.0


def _fit_shortlister(glances: list[Glances], epochs: int, seed: int, reporter: Reporter) -> Shortlister:
    alignments = np.concatenate([part.alignments for part in glances])
    descriptors = np.concatenate([*(part.faces for part in glances), *(part.others for part in glances)])
    glances.clear()
    is_face = (np.arange(len(descriptors)) < len(alignments)).astype(int)
    with reporter.task("verifier: screen", 1) as task:
        screen = fit_perceptron(descriptors, is_face, _SCREEN_LAYERS, epochs, seed, task.advance, classes=2)
    with reporter.task("verifier: aligner", 1) as task:
        aligner = fit_perceptron(
            descriptors[: len(alignments)], alignments, _ALIGNER_LAYERS, epochs, seed, task.advance
        )
    return Shortlister(screen, aligner)


def _fit_judge(
    studies: list[Studies], recipe: VerifierRecipe, surroundings: bool, seed: int, reporter: Reporter
) -> Perceptron:
    classes = np.concatenate([part.classes for part in studies])
    inputs = studies[0].descriptors.shape[1]
    used = inputs if surroundings else descriptor_length(STUDY_SIZE)
    descriptors = np.concatenate([part.descriptors[:, :used] for part in studies])
    studies.clear()
    with reporter.task("verifier: judge", 1) as task:
        judge = fit_perceptron(descriptors, classes, recipe.hidden, recipe.epochs, seed, task.advance, BACKGROUND + 1)
    (first, first_biases), *hidden, (last, last_biases) = judge.layers
    first = np.pad(first, ((0, inputs - used), (0, 0)))
    # A class without examples has only random weights, and must never be named.
    seen = np.isin(np.arange(BACKGROUND + 1), classes)
    last_biases = np.where(seen, last_biases, np.float32(_ABSENT_LOGIT))
    return Perceptron([(first, first_biases), *hidden, (last * seen, last_biases)])


def train_verifier(scenes: Sequence[Scene], search: CascadeSearch, sampler: Sampler, reporter: Reporter) -> Verifier:
    recipe, seed = sampler.recipe, sampler.seed[0]
    forms = sampler.forms(scenes)
    count, made = sampler.portraits(scenes)
    portraits = reporter.gather("verifier: faces", made, count)
    glances, studies = [pair[0] for pair in portraits], [pair[1] for pair in portraits]
    del portraits
    glances += reporter.gather("verifier: scenes", parallel_map(lambda form: form.glances(search), forms), len(forms))
    shortlister = _fit_shortlister(glances, recipe.epochs, seed, reporter)
    hard = parallel_map(lambda form: form.studies(shortlister), forms)
    studies += reporter.gather("verifier: hard cases", hard, len(forms))
    # Around a crop the surroundings are made up, and a judge that saw only those would learn to expect them.
    in_scenes = {face.label for scene in scenes if not scene.portrait for face in scene.faces}
    judge = _fit_judge(studies, recipe, in_scenes >= {Label.MASK, Label.NO_MASK}, seed, reporter)
    return Verifier(shortlister.screen, shortlister.aligner, judge)
