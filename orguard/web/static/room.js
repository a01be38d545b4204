// One room's card.

import { Refusal, ask, wordsFor } from "./api.js";
import { linkTo, write } from "./dom.js";
import { LivePicture } from "./pictures.js";
import { LOOKS, duration, roomDetail, statesOf, toneOf } from "./words.js";

const COMMAND_PATIENCE_MS = 10000;
const NOTICE_MS = 6000;
const ARM_MINUTES = [30, 60, 120, 240, 480, 720];
const DONE = {
  accept_view: "New view accepted. Check the zones: they may need redrawing.",
  test: "Test alarm sent. Check that it reached every chime, light and phone.",
};

function pace({ fps, dropped_share: dropped, delay_s: delay }) {
  return fps ? `${fps.toFixed(0)} frames a second · ${Math.round(100 * dropped)}% dropped · delay ${delay.toFixed(2)} s` : "";
}

export class RoomCard {
  sending = false;
  answeredAt = 0;
  noticeUntil = 0;

  constructor(room, parent) {
    this.name = room.camera;
    this.element = document.querySelector("#room").content.firstElementChild.cloneNode(true);
    this.element.ariaLabel = this.name;
    Object.assign(this.part("h2 a"), { href: linkTo("room", this.name), textContent: this.name });
    this.picture = new LivePicture(this.part(".picture"), this.name);
    const lengths = [...new Set([...ARM_MINUTES, room.arm_minutes])].sort((first, second) => first - second);
    this.part("select").append(...lengths.map((minutes) => new Option(`for ${duration(60 * minutes)}`, minutes)));
    this.part("select").value = room.arm_minutes;
    for (const button of this.element.querySelectorAll("[data-command]")) {
      button.addEventListener("click", () => this.send(button.dataset.command));
    }
    this.part(".picture").href = linkTo("room", this.name);
    this.part(".edit-zones").addEventListener("click", () => (location.hash = linkTo("zones", this.name)));
    parent.append(this.element);
  }

  part(selector) {
    return this.element.querySelector(selector);
  }

  // `askedAt` is when the request was sent. One that set out before a command's answer may tell of the time before it.
  show(room, askedAt) {
    if (askedAt < this.answeredAt) return;
    this.room = room;
    const [state] = statesOf(room);
    this.showState(state, toneOf(room, state), roomDetail(room));
    this.element.classList.toggle("unanswered", !room.acknowledged);
    this.showButtons(room);
    this.picture.update({ available: !room.no_picture, urgent: state === "alarm" });
    write(this.part(".why"), room.no_picture ?? "");
    write(this.part(".pace"), pace(room.pace));
    if (performance.now() > this.noticeUntil) this.notify("");
  }

  showOffline() {
    this.showState("offline", "caution", "No connection to orguard");
    this.picture.update({ available: false });
    write(this.part(".why"), "");
    write(this.part(".pace"), "");
    this.noticeUntil = 0;
    this.notify("");
    this.element.querySelectorAll("button").forEach((button) => (button.disabled = true));
    this.part(".primary")?.classList.remove("primary");
  }

  remove() {
    this.picture.remove();
    this.element.remove();
  }

  showState(state, tone, detail) {
    Object.assign(this.element.dataset, { state, tone });
    write(this.part(".state strong"), LOOKS[state].word);
    this.part(".state path").setAttribute("d", LOOKS[state].icon);
    write(this.part(".detail"), detail);
  }

  showButtons(room) {
    const [armed, manual] = [room.mode === "armed", room.arming === "manual"];
    const open = Boolean(room.alarms || room.fault || room.testing) && !room.acknowledged;
    const buttons = {
      acknowledge: { enabled: open },
      accept_view: { enabled: room.view_changed, hidden: !room.view_changed },
      snooze: { enabled: room.mode !== "disarmed", label: `Snooze ${room.snooze_minutes} min` },
      disarm: { enabled: room.mode !== "disarmed", label: manual ? "Disarm" : `Disarm ${room.disarm_minutes} min` },
      arm: {
        enabled: !armed || manual || (room.scheduled && !room.until),
        label: armed && (manual || room.scheduled) ? "Stay armed" : "Arm",
      },
      test: { enabled: !room.testing },
    };
    const [primary] = [
      open && (room.testing || (room.alarms && !room.trial)) && "acknowledge",
      room.view_changed && "accept_view",
      open && room.fault && armed && "acknowledge",
      manual && room.mode === "disarmed" && "arm",
    ].filter(Boolean);
    for (const [command, { enabled, hidden = false, label }] of Object.entries(buttons)) {
      const button = Object.assign(this.part(`[data-command=${command}]`), { disabled: !enabled, hidden });
      button.classList.toggle("primary", command === primary);
      if (label) write(button, label);
    }
    this.part("select").hidden = !manual;
    this.part(".edit-zones").disabled = false;
  }

  notify(text, failed = false) {
    write(this.part(".notice"), text);
    this.part(".notice").classList.toggle("error", failed);
    if (text) this.noticeUntil = performance.now() + NOTICE_MS;
  }

  async send(command) {
    if (this.sending) return;
    this.sending = this.element.ariaBusy = true;
    // Arming a snoozed room only ends the snooze.
    const timed = command === "arm" && this.room.arming === "manual" && this.room.mode !== "snoozed";
    const body = { command, minutes: timed ? Number(this.part("select").value) : undefined };
    try {
      const answer = await ask("command", { query: { room: this.name }, method: "POST", body, patience: COMMAND_PATIENCE_MS });
      this.show(await answer.json(), (this.answeredAt = performance.now()));
      this.notify(DONE[command] ?? "");
    } catch (error) {
      // Without an answer the command may well have been done. The next status says whether it was.
      this.notify(error instanceof Refusal ? `Not done: ${wordsFor(error)}` : "No answer. Check the room's state.", true);
    }
    this.sending = this.element.ariaBusy = false;
  }
}
