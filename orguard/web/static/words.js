// How states, events and lengths of time are put to the reader.

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const TRIANGLE = "M12 3 22 21H2zM12 10v5m0 3v.01";

// Each state has its own word and symbol, so colour is never needed to read it.
export const LOOKS = {
  watching: { word: "WATCHING", tone: "good", icon: "M2 12q10-14 20 0-10 14-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z" },
  alarm: { word: "NO MASK", tone: "alarm", icon: TRIANGLE },
  test: { word: "TEST ALARM", tone: "alarm", icon: "M4 18h16l-2-3v-5a6 6 0 0 0-12 0v5zM10 21.5h4" },
  blind: { word: "BLIND", tone: "caution", icon: "M4 4l16 16M20 4 4 20" },
  partial: { word: "CAMERA DOWN", tone: "caution", icon: "M3 7h12v10H3zM15 11l6-3v8l-6-3M3 21 17 3" },
  moved: { word: "VIEW CHANGED", tone: "caution", icon: "M3 12h18M7 7l-4 5 4 5M17 7l4 5-4 5" },
  impaired: { word: "POOR VIEW", tone: "caution", icon: `${RING}M12 3v18` },
  starting: { word: "STARTING", tone: "caution", icon: "M4 12h.01M12 12h.01M20 12h.01" },
  offline: { word: "OFFLINE", tone: "caution", icon: "M7 8a5 5 0 1 1 7 4.5q-2 1-2 3.5m0 5v.01" },
  problem: { tone: "caution", icon: `${RING}M12 7v6m0 4v.01` },
  snoozed: { word: "SNOOZED", tone: "off", icon: "M8 4v16M16 4v16" },
  disarmed: { word: "DISARMED", tone: "off", icon: `${RING}M6 18 18 6` },
  trial: { word: "TRIAL", tone: "off", icon: "M9 3h6m-5 0v7L4 21h16l-6-11V3" },
};

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
const joined = (parts, between) => parts.filter(Boolean).join(between);

// The keys of LOOKS that apply to a room, the most pressing first. Alarms go on during a fault that is not blindness.
export function statesOf(room) {
  const faultOf = (camera) => (room.blind ? "blind" : camera.blind ? "partial" : camera.view_changed ? "moved" : "impaired");
  const faults = room.cameras.filter((camera) => camera.fault).map(faultOf);
  const alarm = room.alarms && !room.trial && !room.blind;
  const found = [alarm && "alarm", room.testing && "test", ...["blind", "partial", "moved", "impaired"].filter((each) => faults.includes(each))].filter(Boolean);
  return found.length ? found : [room.state];
}

// Lights are often off in a room that is not armed. A moved camera must be put right before the next case, though.
export function toneOf(room, state) {
  const { tone } = LOOKS[state];
  return tone === "caution" && room.mode !== "armed" && state !== "moved" ? "off" : tone;
}

export function duration(seconds) {
  const [whole, minutes] = [Math.round(seconds), Math.round(seconds / 60)];
  if (whole < 60) return `${whole} s`;
  if (whole < 600) return joined([`${Math.floor(whole / 60)} min`, whole % 60 && `${whole % 60} s`], " ");
  return joined([minutes >= 60 && `${Math.floor(minutes / 60)} h`, minutes % 60 && `${minutes % 60} min`], " ");
}

function modeWords(room) {
  if (room.local_until) return `${room.mode} until ${room.local_until}`;
  return room.mode === "armed" ? "" : `${room.mode} until someone arms it`;
}

// `minutes` is the length that is chosen for a manual room.
export function armLabel(room, minutes) {
  const verb = room.mode === "armed" ? "Stay armed" : "Arm";
  if (room.arming === "manual") return `${verb} for ${duration(60 * minutes)}`;
  if (room.arm_until) return `${verb} until ${room.arm_until}`;
  return room.scheduled ? "Arm as scheduled" : "Arm";
}

export function roomDetail(room) {
  const people = room.alarms && `${counted(room.alarms, "person", "people")} without a mask`;
  const parts = [
    !room.blind && people,
    room.acknowledged && "acknowledged",
    room.fault,
    room.blind && people && `last seen: ${people}`,
    room.state === "trial" && "alarms are only recorded",
    modeWords(room),
  ];
  return joined(parts.map((part) => part && capital(part)), " · ");
}

const ENDINGS = {
  masked: "a mask was put on",
  left: "the person went out of view",
  snoozed: "the room was snoozed",
  disarmed: "the room was disarmed",
  stopped: "orguard was stopped",
  interrupted: "orguard stopped unexpectedly",
  tested: "the test was over",
  patient: "it was marked as a patient",
  not_a_person: "it was marked as not a person",
  not_staff: "it seemed not to be one of the staff",
};
const SENDERS = {
  dashboard: "from the dashboard",
  mqtt: "by MQTT",
  schedule: "by the schedule",
  expired: "the time ran out",
  manual: "until someone arms it",
  resumed: "carried on after a restart",
};
const EVENTS = {
  cleared: "Alarm ended",
  reminder: "Reminder",
  acknowledged: "Acknowledged",
  resumed: "Acknowledged alarm carried on",
  fault: "Camera fault",
  recovered: "Camera recovered",
  view: "New view accepted",
  zones: "Zones changed",
  started: "orguard started",
  stopped: "orguard stopped",
};
const CAMERAS_EVENTS = ["alarm", "fault", "recovered", "view", "zones"];
const VERDICTS = { true: "reviewed as true", false: "reviewed as false", patient: "reviewed as a patient", unsure: "reviewed as unsure" };

export function eventName(event) {
  if (event.event !== "alarm") return EVENTS[event.event] ?? capital(event.event);
  return event.test ? "Test alarm" : event.label === "incorrect" ? "Mask worn wrongly" : "No mask";
}

export function eventDetail(event) {
  const lasted = event.ended_by ? `lasted ${duration(event.length_s)}, until ${ENDINGS[event.ended_by] ?? event.ended_by}` : "still open";
  const parts = [
    CAMERAS_EVENTS.includes(event.event) && !event.test && event.camera !== (event.room ?? event.camera) && `camera ${event.camera}`,
    event.event === "alarm" && lasted,
    (event.event === "cleared" ? ENDINGS : SENDERS)[event.reason] ?? event.reason,
    event.until && `for ${duration((new Date(event.until) - new Date(event.utc)) / 1000)}`,
    event.trial && "trial",
    VERDICTS[event.verdict],
  ];
  return joined(parts.map((part) => part && capital(part)), " · ");
}
