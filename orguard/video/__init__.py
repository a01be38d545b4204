"""Frames in and out, and what a camera remembers about its picture."""

from orguard.video.file import VideoFile
from orguard.video.frame import Frame

__all__ = ["Frame", "VideoFile"]
