"""The alarms that a picture would raise as a still scene, in which a mistake lasts and no hold time removes it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from orguard.detection import SAME_FACE_IOU, Detections, Label, box_iou
from orguard.measure.inference import Scene
from orguard.measure.matching import TOUCH_IOU, Rules, on_ignored
from orguard.measure.point_sets import Points, Ranked

# The alarm adds up bare sightings and takes off masked ones. It holds where that leaves this share of the frames.
_SHARE_TO_HOLD = 1 / 3


@dataclass(frozen=True, eq=False)
class Spot:
    """A labelled face, or another place, that some view flags."""

    face: int | None
    is_false: bool
    best: Detections  # its one best flag
    flags: list[list[int]]  # for each view, indices into its candidates
    masks: list[list[int]]
    level: float  # the threshold above which too few views flag it


class StillScene:
    """How the candidates of a picture and of its swayed views gather in spots. None of this depends on a threshold."""

    def __init__(self, scene: Scene, rules: Rules) -> None:
        self.scene = scene
        bare = scene.labels != Label.MASK
        self.people, self.masked_people = rules.large_enough(scene) & bare, rules.large_enough(scene) & ~bare
        self._is_quiet = not bare.any() and not scene.picture.anyone_bare
        self._views = [Ranked(candidates) for candidates in (scene.candidates, *scene.views)]
        self._needed = math.ceil(_SHARE_TO_HOLD * len(self._views))
        self.spots = list(self._find_spots())

    def alarms(self, points: Points) -> list[int]:
        """For each spot, the points at which it raises an alarm."""
        kept = [points.kept(view) for view in self._views] if self.spots else []
        alarms = []
        for spot in self.spots:
            # A view gives two votes if it is bare, one if it shows nothing, and none if it is masked.
            votes = []
            for view, flags, masks in zip(kept, spot.flags, spot.masks, strict=True):
                bare = _union(view, flags)
                votes += [bare, bare | ~_union(view, masks)]
            alarms.append(points.in_at_least(len(kept) + self._needed, votes))
        return alarms

    def on_faces(self, alarms: list[int]) -> list[int]:
        """The same sets, for each labelled face."""
        by_face = {spot.face: points for spot, points in zip(self.spots, alarms, strict=True)}
        return [by_face.get(face, 0) for face in range(len(self.people))]

    def events(self, alarms: list[int], every: int) -> Iterator[tuple[str, int]]:
        """Each thing to count, with the set of points at which it happens."""
        yield "scenes", every
        for face, points in enumerate(self.on_faces(alarms)):
            if self.people[face]:
                yield from (("people", every), ("missed_people", every & ~points))
            elif self.masked_people[face]:
                yield from (("masked_people", every), ("masked_alarmed", points))
        false = [index for index, spot in enumerate(self.spots) if spot.is_false]
        yield from (("false_alarms", alarms[index]) for index in false)
        if self._is_quiet:
            yield from (("quiet_scenes", every), ("false_scenes", _union(alarms, false)))

    def _find_spots(self) -> Iterator[Spot]:
        found = Detections.concatenate(view.detections for view in self._views)
        sizes = [len(view.detections) for view in self._views]
        views, indices = np.repeat(np.arange(len(sizes)), sizes), np.concatenate([np.arange(size) for size in sizes])
        is_flag, faces = found.labels != Label.MASK, len(self.people)
        places = self._places(found)
        # An ignored face may be bare, unless the set says that nobody is.
        excused = on_ignored(found.boxes, self.scene) & (self.scene.picture.anyone_bare is not False)

        def by_view(members: np.ndarray) -> list[list[int]]:
            return [indices[members[views[members] == view]].tolist() for view in range(len(sizes))]

        for place in np.unique(places[is_flag]).tolist():
            flags = np.flatnonzero((places == place) & is_flag)
            scores = np.full(len(sizes), -1.0)
            np.maximum.at(scores, views[flags], found.scores[flags])
            if (level := float(np.sort(scores)[-self._needed])) < 0:
                continue
            best = int(flags[found.scores[flags].argmax()])
            face = place if place < faces else None
            is_false = not excused[best] if face is None else self.scene.labels[face] == Label.MASK
            masks = np.flatnonzero((places == place) & ~is_flag)
            yield Spot(face, bool(is_false), found[[best]], by_view(flags), by_view(masks), level)

    def _places(self, found: Detections) -> np.ndarray:
        """For each candidate, the face that it lies on; or, from there up, a number that it shares with its like."""
        overlaps = np.c_[self.scene.overlaps(found.boxes), np.full(len(found), TOUCH_IOU)]
        places, elsewhere = overlaps.argmax(1), len(self.people)
        free = np.flatnonzero(places == elsewhere)
        free = free[np.argsort(-found.scores[free], kind="stable")]
        while len(free):
            same = box_iou(found.boxes[free[:1]], found.boxes[free])[0] > SAME_FACE_IOU
            same[0] = True
            places[free[same]], free, elsewhere = elsewhere, free[~same], elsewhere + 1
        return places


def _union(sets: list[int], chosen: list[int]) -> int:
    union = 0
    for index in chosen:
        union |= sets[index]
    return union
