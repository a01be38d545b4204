"""From detections to alarms. Nothing here sees a pixel or reads a clock."""

from orguard.alarm.events import Event
from orguard.alarm.policy import AlarmSettings
from orguard.alarm.room import Alarm
from orguard.alarm.track import Track

__all__ = ["Alarm", "AlarmSettings", "Event", "Track"]
