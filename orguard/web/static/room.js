// One room's card. Each state has its own word, shape and pattern, so colour is never needed to read it.

import { ask, loadPicture, pause, wordsFor } from "./api.js";
import { drawZones, editZones } from "./zones.js";

const PICTURE_MS = 200;
const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const LOOKS = {
  watching: ["WATCHING", "M2 12q10-14 20 0-10 14-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z"],
  alarm: ["NO MASK", "M12 3 22 21H2zM12 10v5m0 3v.01"],
  fault: ["BLIND", "M4 4l16 16M20 4 4 20"],
  offline: ["OFFLINE", "M7 8a5 5 0 1 1 7 4.5q-2 1-2 3.5m0 5v.01"],
  starting: ["STARTING", "M4 12h.01M12 12h.01M20 12h.01"],
  snoozed: ["SNOOZED", "M8 4v16M16 4v16"],
  disarmed: ["DISARMED", `${RING}M6 18 18 6`],
  trial: ["TRIAL", "M9 3h6m-5 0v7L4 21h16l-6-11V3"],
};

function until(room) {
  if (!room.until) return "";
  const end = new Date(room.until);
  const weekday = end.toDateString() === new Date().toDateString() ? undefined : "short";
  return ` until ${end.toLocaleString([], { weekday, hour: "2-digit", minute: "2-digit" })}`;
}

function detail(room) {
  const people = `${room.alarms} ${room.alarms === 1 ? "person" : "people"} without a mask`;
  const parts = {
    watching: [room.until ? `Armed${until(room)}` : "Armed"],
    alarm: [people],
    fault: [room.fault, room.alarms && `last seen: ${people}`, room.mode !== "armed" && room.mode + until(room)],
    starting: ["Not watched yet"],
    snoozed: [`No alarms${until(room)}`],
    disarmed: [`No alarms${until(room)}`],
    trial: ["Alarms are only recorded", room.alarms && people],
  }[room.state];
  const text = [...parts, room.acknowledged && "acknowledged"].filter(Boolean).join(" · ");
  return text[0].toUpperCase() + text.slice(1);
}

function pace({ fps, dropped_share: dropped, delay_s: delay }) {
  return fps ? `${fps.toFixed(0)} fps · ${Math.round(100 * dropped)}% dropped\ndelay ${delay.toFixed(2)} s` : "";
}

export class RoomCard {
  constructor(name, parent) {
    this.name = name;
    this.element = document.querySelector("#room").content.firstElementChild.cloneNode(true);
    this.write("h2", name);
    this.element.ariaLabel = name;
    for (const button of this.element.querySelectorAll("[data-command]")) {
      button.addEventListener("click", () => this.command(button.dataset.command));
    }
    this.part(".edit-zones").addEventListener("click", () => editZones(this.room));
    parent.append(this.element);
    this.playPictures();
  }

  part(selector) {
    return this.element.querySelector(selector);
  }

  // Only on a change, or a screen reader would repeat it.
  write(selector, text) {
    if (this.part(selector).textContent !== text) this.part(selector).textContent = text;
  }

  button(command, label, enabled) {
    this.write(`[data-command=${command}]`, label);
    this.part(`[data-command=${command}]`).disabled = !enabled;
  }

  showState(state, words) {
    this.element.dataset.state = state;
    this.write(".state strong", LOOKS[state][0]);
    this.write(".state p", words);
    this.part(".state path").setAttribute("d", LOOKS[state][1]);
  }

  show(room) {
    this.room = room;
    const armed = room.mode === "armed";
    this.showState(room.state, detail(room));
    this.element.classList.toggle("acknowledged", room.acknowledged);
    this.button("acknowledge", "Acknowledge", (room.alarms || room.fault) && !room.acknowledged);
    this.button("snooze", `Snooze ${room.snooze_minutes} min`, armed || room.mode === "snoozed");
    this.button("disarm", `Disarm ${room.disarm_minutes} min`, room.mode !== "disarmed");
    this.button("arm", armed && room.scheduled ? "Stay armed" : "Arm", !armed || (room.scheduled && !room.until));
    this.part(".edit-zones").disabled = this.part("img").hidden;
    this.write(".pace", pace(room.pace));
    drawZones(this.part(".zones g"), room.zones);
  }

  showOffline() {
    this.showState("offline", "No connection to orguard");
    this.write(".pace", "");
    this.element.querySelectorAll("button").forEach((button) => (button.disabled = true));
  }

  remove() {
    this.element.remove();
  }

  async command(command) {
    try {
      this.show(await (await ask("command", { query: { room: this.name }, method: "POST", body: { command } })).json());
      this.write(".error", "");
    } catch (error) {
      this.write(".error", `Not done: ${wordsFor(error)}`);
    }
  }

  async playPictures() {
    const image = this.part("img");
    while (this.element.isConnected) {
      // An old picture would look as if all were well, so there is a fresh one or none.
      const wanted = !document.hidden && this.element.dataset.state !== "offline";
      image.hidden = !(wanted && (await loadPicture(image, "picture", { room: this.name }).catch(() => false)));
      // The zones then shrink into the card just as the picture does.
      const size = `${image.naturalWidth} ${image.naturalHeight}`;
      this.part(".zones").setAttribute("viewBox", `0 0 ${size}`);
      this.part(".zones g").setAttribute("transform", `scale(${size})`);
      await pause(PICTURE_MS);
    }
  }
}
