"""One camera (frames -> regions -> detections -> tracks -> events), its room's rules, and the supervisor of several."""

from orguard.monitor.monitor import Monitor

__all__ = ["Monitor"]
