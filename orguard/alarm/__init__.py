"""From detections to alarms. Nothing here sees a pixel or reads a clock."""

from orguard.alarm.alarms import Alarm, AlarmSettings
from orguard.alarm.events import Event
from orguard.alarm.heads import Track

__all__ = ["Alarm", "AlarmSettings", "Event", "Track"]
