// One room's card.

import { Refusal, ask, wordsFor } from "./api.js";
import { confirmed, fromTemplate, linkTo, write } from "./dom.js";
import { LivePicture } from "./pictures.js";
import { LOOKS, armLabel, capital, counted, duration, roomDetail, statesOf, toneOf } from "./words.js";

const COMMAND_PATIENCE_MS = 10000;
const NOTICE_MS = 6000;
const ARM_MINUTES = [30, 60, 120, 240, 480, 720];
const DONE = {
  accept_view: "New view accepted. Check the zones: they may need redrawing.",
  test: "Test alarm sent. Check that it reached every chime, light and phone.",
  patient: "Noted as a patient. That head raises no alarm while it is in view.",
  not_a_person: "Noted as not a person. It raises no alarm while it is in view.",
};

function pace({ fps, dropped_share: dropped, delay_s: delay }) {
  return fps ? `${counted(Math.round(fps), "frame")} a second · ${Math.round(100 * dropped)}% dropped · delay ${delay.toFixed(2)} s` : "";
}

// Gives `parent` one tile for each of `items`. A tile lasts as long as its key, so its picture and its place do too.
function tile(parent, items, keyOf, create) {
  const keys = items.map(keyOf);
  for (const element of [...parent.children].filter(({ dataset }) => !keys.includes(dataset.about))) {
    element.picture.remove();
    element.remove();
  }
  return items.map((item, index) => {
    const element = [...parent.children].find(({ dataset }) => dataset.about === keys[index]) ?? parent.appendChild(create(item));
    element.dataset.about = keys[index];
    return [element, item];
  });
}

export class RoomCard {
  sending = false;
  answeredAt = 0;
  noticeUntil = 0;

  constructor(name) {
    this.name = name;
    this.element = fromTemplate("room");
    this.element.ariaLabel = name;
    Object.assign(this.part("h2 a"), { href: linkTo({ room: name }), textContent: name });
    this.part(".edit-zones").addEventListener("click", () => (location.hash = linkTo({ zones: name })));
    this.part("select").addEventListener("change", ({ target }) => {
      this.showButtons(this.room);
      target.blur();
    });
    this.element.addEventListener("click", ({ target }) => target.dataset.command && this.press(target));
  }

  part(selector) {
    return this.element.querySelector(selector);
  }

  get acknowledgeable() {
    return !this.part("[data-command=acknowledge]").disabled && !this.element.closest(".view-only");
  }

  // The camera whose view can be accepted. One that has moved comes before one that sees poorly.
  get cameraToAccept() {
    return this.room.cameras.find((camera) => camera.view_changed) ?? this.room.cameras.find((camera) => camera.poor_view);
  }

  // `askedAt` is when the request was sent. One that set out before a command's answer may tell of the time before it.
  show(room, askedAt) {
    if (askedAt < this.answeredAt) return;
    if (room.arm_minutes !== this.room?.arm_minutes) this.offerLengths(room.arm_minutes);
    this.room = room;
    const [state] = statesOf(room);
    const standing = room.mode === "armed" ? room.trial && "trial" : room.mode;
    this.showState(state, toneOf(room, state), roomDetail(room), standing && standing !== state ? LOOKS[standing].word : "");
    this.element.classList.toggle("unanswered", !room.acknowledged);
    this.showButtons(room);
    this.showTiles(room.cameras, state === "alarm" ? room.open_alarms : []);
    write(this.part(".pace"), pace(room.pace));
    if (performance.now() > this.noticeUntil) this.notify("");
  }

  showOffline() {
    this.showState("offline", "caution", "No connection to orguard");
    this.showTiles([], []);
    write(this.part(".pace"), "");
    this.noticeUntil = 0;
    this.notify("");
    this.element.querySelectorAll("button").forEach((button) => (button.disabled = true));
    this.part(".primary")?.classList.remove("primary");
  }

  remove() {
    this.showOffline();
    this.element.remove();
  }

  offerLengths(usual) {
    const lengths = [...new Set([...ARM_MINUTES, usual])].sort((first, second) => first - second);
    this.part("select").replaceChildren(...lengths.map((minutes) => new Option(`for ${duration(60 * minutes)}`, minutes)));
    this.part("select").value = usual;
  }

  showState(state, tone, detail, mode = "") {
    Object.assign(this.element.dataset, { state, tone });
    write(this.part(".state strong"), LOOKS[state].word);
    this.part(".state path").setAttribute("d", LOOKS[state].icon);
    write(this.part(".mode"), mode);
    write(this.part(".detail"), detail);
  }

  showTiles(cameras, alarms) {
    const pictured = (template, query) => {
      const element = fromTemplate(template);
      element.picture = new LivePicture(element.querySelector(".picture, .face"), { room: this.name, ...query });
      return element;
    };
    const newCamera = ({ name }) => pictured("camera", { camera: name });
    for (const [element, camera] of tile(this.part(".cameras"), cameras, ({ name }) => name, newCamera)) {
      element.picture.update({ available: !camera.no_picture, urgent: alarms.length > 0 });
      element.querySelector("a").href = linkTo({ room: this.name });
      write(element.querySelector(".why"), camera.no_picture ?? "");
      write(element.querySelector("figcaption"), cameras.length > 1 ? camera.name : "");
    }
    const newPerson = ({ key, id }) => Object.assign(pictured("person", { alarm: key }), { alarmId: id });
    for (const [element, alarm] of tile(this.part(".people"), alarms, ({ key }) => key, newPerson)) {
      element.picture.update({ available: !cameras.find(({ name }) => name === alarm.camera).no_picture, urgent: true });
      const words = alarm.label === "incorrect" ? "Mask worn wrongly" : "No mask";
      write(element.querySelector("figcaption"), cameras.length > 1 ? `${words} · ${alarm.camera}` : words);
    }
  }

  showButtons(room) {
    const [armed, manual, camera] = [room.mode === "armed", room.arming === "manual", this.cameraToAccept];
    const open = Boolean(room.alarms || room.fault || room.testing) && !room.acknowledged;
    const whose = camera && room.cameras.length > 1 ? ` of ${camera.name}` : "";
    const buttons = {
      acknowledge: { enabled: open },
      accept_view: { enabled: camera, hidden: !camera, label: camera?.view_changed ? `Accept new view${whose}` : `Accept this view${whose}…` },
      snooze: { enabled: room.mode !== "disarmed", label: `Snooze ${room.snooze_minutes} min` },
      disarm: { enabled: room.mode !== "disarmed", label: manual ? "Disarm" : `Disarm ${room.disarm_minutes} min` },
      arm: { enabled: !armed || manual || (room.arm_until && !room.until), label: armLabel(room, this.part("select").value) },
      test: { enabled: !room.testing },
    };
    const [primary] = [
      open && (room.testing || (room.alarms && !room.trial)) && "acknowledge",
      open && armed && room.cameras.some((each) => each.fault && !each.view_changed) && "acknowledge",
      camera?.view_changed && "accept_view",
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

  async press(button) {
    const body = { command: button.dataset.command, alarm_id: button.closest(".person")?.alarmId };
    if (body.command === "arm" && this.room.arming === "manual") body.minutes = Number(this.part("select").value);
    if (body.command === "accept_view") {
      const { name, poor_view: flaw } = this.cameraToAccept;
      const question = flaw && `${capital(flaw)}. Accept that as the usual view of ${name}? orguard will no longer report it.`;
      if (question && !(await confirmed(question, "Accept"))) return;
      Object.assign(body, { camera: name, force: Boolean(flaw) });
    }
    await this.send(body);
  }

  async send(body) {
    if (this.sending) return;
    this.sending = this.element.ariaBusy = true;
    try {
      const answer = await ask("command", { query: { room: this.name }, method: "POST", body, patience: COMMAND_PATIENCE_MS });
      this.show(await answer.json(), (this.answeredAt = performance.now()));
      this.notify(DONE[body.command] ?? "");
    } catch (error) {
      // Without an answer the command may well have been done. The next status says whether it was.
      this.notify(error instanceof Refusal ? `Not done: ${wordsFor(error)}` : "No answer. Check the room's state.", true);
    }
    this.sending = this.element.ariaBusy = false;
  }
}
