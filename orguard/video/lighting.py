"""Whether one camera's light lets hue tell skin, judged over time."""

import logging
import math

from orguard.light import Light, judge_light
from orguard.video.frame import Frame

log = logging.getLogger(__name__)

# Hue is dropped at once, since under a cast it hides every face, and trusted again only after this much white light.
TRUST_AFTER_S = 3.0
# A camera's first frames are often black or off colour, which is not worth a message.
MENTION_AFTER_S = 1.0

_CAUSES = {Light.CAST: "the light has a strong colour", Light.GREY: "the picture has no colour"}


class Lighting:
    def __init__(self, camera: str) -> None:
        self._camera = camera
        self._last_odd_s = -math.inf
        self._odd_since_s = 0.0
        self._mentioned = False

    def use_hue(self, frame: Frame) -> bool:
        light = judge_light(frame.bgr)
        trusted = frame.time - self._last_odd_s >= TRUST_AFTER_S
        if light is Light.WHITE:
            return trusted
        if trusted:
            self._odd_since_s = frame.time
        self._last_odd_s = frame.time
        if not self._mentioned and frame.time - self._odd_since_s >= MENTION_AFTER_S:
            self._mentioned = True
            log.warning("%s: %s, so faces are found without skin hue while that lasts", self._camera, _CAUSES[light])
        return False
