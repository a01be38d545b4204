"""One camera: frames -> regions -> detections -> tracks -> events."""

from orguard.monitor.camera import Monitor

__all__ = ["Monitor"]
