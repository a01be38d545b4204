"""Frames in and out, and what a camera remembers about its picture."""

from orguard.video.file import VIDEO_SUFFIXES, VideoFile
from orguard.video.frame import Frame, Outage
from orguard.video.sources import Source, open_source
from orguard.video.writer import VideoWriter

__all__ = ["VIDEO_SUFFIXES", "Frame", "Outage", "Source", "VideoFile", "VideoWriter", "open_source"]
