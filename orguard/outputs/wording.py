"""An event as one line that a person can read in a chat or on a phone."""

from datetime import datetime, tzinfo

from orguard.record.store import Record

_PHRASES = {
    "acknowledged": "acknowledged",
    "recovered": "the camera works again",
    "zones": "the zones were redrawn",
    "view": "the camera's new view was accepted",
    "resumed": "an acknowledged alarm goes on",
    "started": "orguard has started",
    "stopped": "orguard has stopped, and the room is not watched",
}
_ENDINGS = {
    "masked": "the mask is on",
    "left": "the person is out of sight",
    "patient": "it was the patient",
    "not_a_person": "it was not a person",
    "disarmed": "the room was disarmed",
    "snoozed": "the room was snoozed",
    "stopped": "orguard was stopped",
    "interrupted": "orguard was interrupted",
}
# Chat tools read <...> and @name as links and mentions, and they do not agree on how to escape them.
_LOOKALIKES = str.maketrans("<>@", "\u2039\u203a\uff20")


def room_of(record: Record) -> str:
    """In an event that 0.3.0 recorded, the camera is the room."""
    return str(record.get("room") or record["camera"])


def text_for(record: Record, zone: tzinfo | None) -> str:
    """It gives the date and time, since an event may be delivered hours late."""
    room, camera = room_of(record), record.get("camera")
    line = f"{room if camera in (room, None) else f'{room}, camera {camera}'}: {_phrase(record)}"
    if until := record.get("until"):
        line += f" until {datetime.fromisoformat(until).astimezone(zone):%Y-%m-%d %H:%M}"
    line += f" ({datetime.fromisoformat(record['utc']).astimezone(zone):%Y-%m-%d %H:%M:%S})"
    return line.translate(_LOOKALIKES)


def _phrase(record: Record) -> str:
    kind, reason = str(record["event"]), record.get("reason", "")
    if record.get("test"):
        return "TEST alarm, nobody needs to act" if kind == "alarm" else "the TEST alarm is over"
    breach = "a mask is worn wrongly" if record.get("label") == "incorrect" else "someone has no mask"
    match kind:
        case "alarm":
            return f"ALARM, {breach}"
        case "reminder":
            return f"STILL IN ALARM, {breach}"
        case "cleared":
            return f"alarm over, {_ENDINGS.get(reason, reason)}"
        case "fault":
            return f"FAULT, {reason}"
    return _PHRASES.get(kind, kind)
