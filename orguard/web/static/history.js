// The dialog of daily totals and recent events.

import { ask, loadPicture, wordsFor } from "./api.js";

const dialog = document.querySelector("#history");
const choice = dialog.querySelector("select");
const complain = (error) => (dialog.querySelector(".error").textContent = wordsFor(error));

function duration(seconds) {
  const whole = Math.round(seconds);
  const pad = (number) => String(Math.floor(number)).padStart(2, "0");
  return `${Math.floor(whole / 3600)}:${pad((whole / 60) % 60)}:${pad(whole % 60)}`;
}

function fill(table, rows) {
  const body = dialog.querySelector(`${table} tbody`);
  body.replaceChildren();
  for (const cells of rows.length ? rows : [["Nothing is recorded."]]) {
    const row = body.insertRow();
    cells.forEach((cell) => row.insertCell().append(cell));
  }
}

function detail(event) {
  const until = event.until && `until ${new Date(event.until).toLocaleString()}`;
  const words = [event.reason ?? event.label?.replace("_", " "), until, event.trial && "trial"].filter(Boolean).join(", ");
  if (!event.snapshot) return words;
  const details = document.createElement("details");
  const [summary, image] = [document.createElement("summary"), new Image()];
  summary.textContent = `${words} (snapshot)`;
  image.alt = "The room at the alarm";
  details.append(summary, image);
  details.addEventListener("toggle", () => loadPicture(image, "snapshot", { event: event.id }).catch(complain), { once: true });
  return details;
}

async function load() {
  dialog.querySelector(".error").textContent = "";
  const { days, events } = await (await ask("history", { query: { room: choice.value } })).json();
  const times = ["breach_s", "watched_s", "blind_s", "disarmed_s", "off_s"];
  days.sort((first, second) => second.day.localeCompare(first.day));
  fill("#days", days.map((day) => [day.day, day.room, day.breaches, ...times.map((name) => duration(day[name]))]));
  fill("#events", events.map((event) => [new Date(event.utc).toLocaleString(), event.camera, event.event, detail(event)]));
}

export function openHistory(rooms) {
  choice.replaceChildren(new Option("All rooms", ""), ...rooms.map((room) => new Option(room, room)));
  dialog.showModal();
  load().catch(complain);
}

choice.addEventListener("change", () => load().catch(complain));
