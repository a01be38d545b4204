"""Whether a camera is well placed, judged from a walk-through."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np

from orguard.detection import Label
from orguard.doctor import Finding
from orguard.doctor.pose import POSES
from orguard.doctor.walkthrough import SMALL_FACE, Face, Walkthrough
from orguard.light import Light

# The picture is cut into a grid of these parts.
PARTS = (
    ("top left", "top", "top right"),
    ("left", "centre", "right"),
    ("bottom left", "bottom", "bottom right"),
)

# Fewer sightings than this may be false detections.
_FEW = 3
# A still face is seen in this share of the frames, over this share of the time, within this share of its size.
_STILL_SEEN, _STILL_SPAN, _STILL_REACH = 0.25, 0.7, 0.15
_SHORTEST_STILL_S = 3.0
_ZONE_MARGIN = 0.25
# The picture is the wrong way up if faces score this many times higher in another rotation.
_CLEARLY_BETTER = 1.5
_LEAST_ROTATED_SCORE = 1.5
_DIM_LEVEL, _DARK_FACE_LEVEL, _MOST_GLARE = 80, 50, 0.1


@dataclass(frozen=True)
class StillFace:
    """Something that is taken for a face and does not move, with an ignore zone that would cover it."""

    part: str
    alarms: bool
    zone: list[list[float]]


class Placement:
    """A walk-through's faces, sorted into `still` ones and the sightings of `people`."""

    def __init__(self, walkthrough: Walkthrough, rotate: int = 0) -> None:
        self.walkthrough = walkthrough
        self._rotate = rotate
        self.still: list[StillFace] = []
        self.people = list(walkthrough.faces)
        while sightings := self._most_still(self.people):
            self.still.append(self._still_face(sightings))
            # It jitters now and then, and those sightings are not people either.
            x0, y0, x1, y1 = np.median([face.box for face in sightings], axis=0)
            self.people = [
                face for face in self.people if not (x0 <= face.centre[0] <= x1 and y0 <= face.centre[1] <= y1)
            ]

    @property
    def turn_needed(self) -> int:
        """The degrees clockwise that would make the picture upright."""
        scores = self.walkthrough.scores
        best = max(scores, key=lambda degrees: scores[degrees])
        return best if scores[best] >= max(_LEAST_ROTATED_SCORE, _CLEARLY_BETTER * scores[0]) else 0

    @property
    def parts_too_far(self) -> list[str]:
        """The parts of the picture in which most faces are too small."""
        sizes = {part: [face.size for face in self.people if self._part(face) == part] for row in PARTS for part in row}
        return [part for part, seen in sizes.items() if len(seen) >= _FEW and median(seen) < SMALL_FACE]

    def findings(self) -> Iterator[Finding]:
        yield self._judge_light()
        if self.turn_needed:
            way = "upside down" if self.turn_needed == 180 else "on its side"
            cure = f"set rotate = {(self._rotate + self.turn_needed) % 360} for this camera, and check again"
            yield Finding("fail", "way up", f"the picture is {way}; {cure}")
            return
        if self.walkthrough.scores[0]:
            yield Finding("ok", "way up", "faces are upright")
        yield from self._judge_still()
        if len(self.people) < _FEW:
            cure = "walk through the room with and without a mask; if you did, bring the camera nearer or lower"
            seen = f"no moving face was seen in {self.walkthrough.length_s:.0f} s"
            yield Finding("warn" if self.still else "fail", "faces", f"{seen}; {cure}")
            return
        yield from (self._count_faces(), self._judge_sizes(), self._judge_poses())

    def _count_faces(self) -> Finding:
        frames, masked = len({face.time for face in self.people}), sum(face.label == Label.MASK for face in self.people)
        counts = f"{masked} sightings with a mask and {len(self.people) - masked} without"
        return Finding("ok", "faces", f"seen in {frames} of {len(self.walkthrough.lighting)} frames; {counts}")

    def _judge_sizes(self) -> Finding:
        sizes = np.array([face.size for face in self.people])
        low, middle, high = np.percentile(sizes, [5, 50, 95])
        small = np.mean(sizes < SMALL_FACE)
        detail = f"{low:.0f} to {high:.0f} px, usually {middle:.0f}; {small:.0%} are under {SMALL_FACE} px"
        if parts := self.parts_too_far:
            cure = "use a higher resolution or a narrower lens, or move the camera nearer"
            return Finding("warn", "face size", f"{detail}; too small at the {', '.join(parts)}; {cure}")
        return Finding("ok", "face size", detail)

    def _judge_poses(self) -> Finding:
        counts = Counter(face.pose for face in self.people)
        detail = "about " + ", ".join(f"{counts[pose] / len(self.people):.0%} {pose}" for pose in POSES)
        if counts["facing"] < len(self.people) / 2:
            cure = "level the camera" if counts["tilted"] > counts["turned"] else "put it where people look"
            return Finding("warn", "poses", f"{detail}; few people face the camera, so {cure}")
        return Finding("ok", "poses", detail)

    def _judge_still(self) -> Iterator[Finding]:
        for face in self.still:
            harm = "it would raise an alarm all day" if face.alarms else "it would count as a masked person"
            cure = f"add {face.zone} to this camera's ignore zones"
            yield Finding(
                "warn", "still face", f"a face at the {face.part} never moves; if it is not staff, {harm}: {cure}"
            )
        if not self.still and self.walkthrough.length_s >= _SHORTEST_STILL_S:
            yield Finding("ok", "still face", "nothing that stands still is taken for a face")

    def _judge_light(self) -> Finding:
        lighting = self.walkthrough.lighting
        if problem := Counter(frame.problem for frame in lighting).most_common(1)[0][0]:
            return Finding("fail", "light", problem)
        level, glare = median(frame.level for frame in lighting), median(frame.glare for frame in lighting)
        light = Counter(frame.light for frame in lighting).most_common(1)[0][0]
        dark_faces = len(self.people) >= _FEW and median(face.level for face in self.people) < _DARK_FACE_LEVEL
        notes = {
            "the room is dim; add light or raise the camera's exposure": level < _DIM_LEVEL,
            "faces are dark against the room; keep lamps and windows out of view": dark_faces and level >= _DIM_LEVEL,
            f"{glare:.0%} of the picture is glare; keep lamps and windows out of view": glare > _MOST_GLARE,
            "the light has a strong colour; check the camera's white balance": light is Light.CAST,
            "the picture has no colour; turn the camera's night mode off": light is Light.GREY,
        }
        found = [note for note, applies in notes.items() if applies]
        return Finding("warn" if found else "ok", "light", ". ".join([f"highlights reach {level:.0f} of 255", *found]))

    def _most_still(self, faces: Sequence[Face]) -> list[Face]:
        """The sightings of the face that stays in one place most often, if there is one."""
        length_s = self.walkthrough.length_s
        if not faces or length_s < _SHORTEST_STILL_S:
            return []
        centres, times = np.array([face.centre for face in faces]), np.array([face.time for face in faces])
        most: np.ndarray = np.empty(0, int)
        for face in faces:
            near = np.flatnonzero(np.hypot(*(centres - face.centre).T) <= _STILL_REACH * face.size)
            if len(near) > len(most) and np.ptp(times[near]) >= _STILL_SPAN * length_s:
                most = near
        enough = len(most) >= max(_FEW, _STILL_SEEN * len(self.walkthrough.lighting))
        return [faces[index] for index in most] if enough else []

    def _still_face(self, sightings: Sequence[Face]) -> StillFace:
        margin = _ZONE_MARGIN * sightings[0].size * np.array([-1, -1, 1, 1])
        box = (np.median([face.box for face in sightings], axis=0) + margin) / np.tile(self.walkthrough.size, 2)
        x0, y0, x1, y1 = box.clip(0, 1).round(3).tolist()
        alarms = sum(face.label != Label.MASK for face in sightings) >= len(sightings) / 2
        return StillFace(self._part(sightings[0]), alarms, [[x0, y0], [x1, y0], [x1, y1], [x0, y1]])

    def _part(self, face: Face) -> str:
        column, row = (len(PARTS) * face.centre / self.walkthrough.size).clip(0, len(PARTS) - 1).astype(int)
        return PARTS[row][column]
