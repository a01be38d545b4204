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
    "not_staff": "it seems not to be one of the staff",
    "disarmed": "the room was disarmed",
    "snoozed": "the room was snoozed",
    "stopped": "orguard was stopped",
    "interrupted": "orguard was interrupted",
}
_OF_ONE_CAMERA = ("alarm", "reminder", "fault", "recovered", "zones", "view")
# Chat tools read <...> and @name as links and mentions, and they do not agree on how to escape them.
_LOOKALIKES = str.maketrans("<>@", "\u2039\u203a\uff20")


def text_for(record: Record, zone: tzinfo | None) -> str:
    """It gives the date and time, since an event may be delivered hours late."""
    line: str = record["room"]
    if record["event"] in _OF_ONE_CAMERA and record["camera"] != record["room"] and not record.get("test"):
        line += f", camera {record['camera']}"
    line += f": {_phrase(record)}"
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
