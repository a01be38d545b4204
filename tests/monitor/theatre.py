"""A room whose cameras see what a test shows them, on a clock that the test turns."""

from datetime import UTC, datetime

from orguard.alarm.arming import Arming, Command, Rules
from orguard.config import Config
from orguard.detection import Label
from orguard.monitor import Monitor
from orguard.monitor.camera import Camera
from orguard.monitor.room import Room
from orguard.record.memory import RoomMemory, memory_for
from orguard.video import Frame, Outage
from tests.stand_ins import SquareDetector, scene, with_noise

FPS = 5
SIZE = (160, 120)
BARE, MASKED, EMPTY = (scene(*faces, size=SIZE) for faces in ([(Label.NO_MASK, 20, 20)], [(Label.MASK, 20, 20)], []))
TWO_BARE = scene((Label.NO_MASK, 20, 20), (Label.NO_MASK, 110, 20), size=SIZE)
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC).timestamp()


class Theatre:
    """With `after`, it is that theatre restarted, from what the record would hold."""

    def __init__(self, detector=None, cameras=("OR 1",), after=None, **rules):
        self.events, self.frames, rules, memories = [], 0, Rules(**rules), {}
        if after:
            after.room.close()
            self.frames, memories = (
                after.frames,
                {"OR 1": RoomMemory.model_validate_json(after.room.memory().model_dump_json())},
            )
        self._began = self.frames
        self.cameras = [
            Camera(
                Monitor(
                    name, detector or SquareDetector(), Config(rules=rules), rules=rules, usual_view=kept.usual_view
                ),
                FPS,
                kept,
            )
            for name, kept in memory_for(memories, "OR 1", cameras).cameras.items()
        ]
        self.camera = self.cameras[0]
        self.room = Room(
            "OR 1", self.cameras, Arming(rules, UTC), self._hear, True, 30, lambda: NOON + self.frames / FPS
        )

    def show(self, pictures, seconds):
        """What happened meanwhile. Several cameras take a tuple. None is an outage."""
        before = len(self.events)
        for _ in range(round(FPS * seconds)):
            for place, bgr in enumerate(pictures if isinstance(pictures, tuple) else [pictures]):
                # Each source has a clock of its own.
                camera, time = self.cameras[place], (self.frames - self._began) / FPS + 1000 * place
                frame = Outage(time, "gone") if bgr is None else Frame(with_noise(bgr), time, self.frames)
                self.room.conclude(camera, camera.examine(frame))
            self.frames += 1
        return self._story(before)

    def press(self, command, **details):
        before = len(self.events)
        self.room.obey(Command(command=command, **details), "dashboard")
        return self._story(before)

    def _hear(self, _, events):
        self.events += [event for event in events if event.event != "started"]

    def _story(self, first):
        return [" ".join(filter(None, [event.event, event.reason])) for event in self.events[first:]]
