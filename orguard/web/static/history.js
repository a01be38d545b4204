// The history: pages of events or of daily totals, by room and date.

import { ask, loadPicture, wordsFor } from "./api.js";
import { make, write } from "./dom.js";
import { duration, eventDetail, eventName } from "./words.js";

const PATIENCE_MS = 20000;
const TABLES = {
  events: {
    Time: (event) => event.local_time.slice(0, 19).replace("T", " "),
    Room: (event) => event.camera,
    Event: eventName,
    Detail: describe,
  },
  days: {
    Day: (day) => day.day,
    Room: (day) => day.room,
    Compliance: (day) => (day.compliance === null ? "unknown" : `${(100 * day.compliance).toFixed(1)}%`),
    Breaches: (day) => day.breaches,
    "In breach": (day) => duration(day.breach_s),
    Watched: (day) => duration(day.watched_s),
    Blind: (day) => duration(day.blind_s),
    Disarmed: (day) => duration(day.disarmed_s),
    Off: (day) => duration(day.off_s),
  },
};

const panel = document.querySelector("#history");
const part = (selector) => panel.querySelector(selector);
const form = part("form");
let site, table = "events";
// The cursor of each page so far, and of the page after them.
let cursors = [], next = null;
let request = new AbortController();

function snapshot(event) {
  const [image, error] = [make("img", { alt: "The room at the time of this alarm" }), make("p", { className: "error" })];
  const details = make("details", {}, make("summary", {}, "Snapshot"), image, error);
  details.addEventListener("toggle", async () => {
    image.hidden = true;
    write(error, "");
    if (!details.open) return;
    try {
      image.hidden = !(await loadPicture(image, "snapshot", { event: event.id }));
    } catch (failure) {
      write(error, `Not loaded: ${wordsFor(failure)}`);
    }
  });
  return details;
}

function describe(event) {
  const parts = [eventDetail(event)];
  if (site.review && event.event === "alarm" && !event.test) {
    parts.push(" ", make("a", { href: `review/#${new URLSearchParams({ alarm: event.id })}`, target: "_blank" }, "Review"));
  }
  if (event.snapshot && site.pictures && site.control) parts.push(snapshot(event));
  return parts.filter(Boolean);
}

function fill(rows) {
  const columns = Object.entries(TABLES[table]);
  const cell = (row, [heading, read]) => {
    const element = make("td", {}, ...[read(row)].flat());
    element.dataset.heading = heading;
    return element;
  };
  part("table").className = table;
  part("thead").replaceChildren(make("tr", {}, ...columns.map(([heading]) => make("th", { scope: "col" }, heading))));
  part("tbody").replaceChildren(
    ...rows.map((row) => make("tr", { className: row.event === "alarm" ? "alarm" : "" }, ...columns.map((each) => cell(row, each)))),
  );
}

function showPage({ rows = [], note = "", error = "" }) {
  fill(rows);
  write(part(".note"), note);
  write(part(":scope > .error"), error);
  write(part(".page"), `Page ${cursors.length + 1}`);
  part(".retry").hidden = !error;
  part(".newer").disabled = !cursors.length;
  part(".older").disabled = !next;
}

// The old rows go first, so that they are never taken for the answer to a new filter.
async function load(pages) {
  request.abort();
  const { signal } = (request = new AbortController());
  [cursors, next] = [pages, null];
  showPage({ note: "Loading…" });
  if (!form.checkValidity()) return showPage({ note: "Finish the dates, or clear them." });
  try {
    const query = { ...Object.fromEntries(new FormData(form)), before: cursors.at(-1) };
    const page = await (await ask(table, { query, signal, patience: PATIENCE_MS })).json();
    next = page.next;
    showPage({ rows: page.rows, note: page.rows.length ? "" : "Nothing is recorded that matches." });
  } catch (error) {
    if (!signal.aborted) showPage({ error: `Not loaded: ${wordsFor(error)}` });
  }
}

export function openHistory(rooms, chosen, settings) {
  site = settings;
  form.room.replaceChildren(new Option("All rooms", ""), ...rooms.map((room) => new Option(room, room, false, room === chosen)));
  part(".review").hidden = !site.review;
  panel.hidden = false;
  load([]);
}

export function closeHistory() {
  request.abort();
  panel.hidden = true;
  fill([]);
}

for (const button of panel.querySelectorAll("[data-table]")) {
  button.addEventListener("click", () => {
    table = button.dataset.table;
    panel.querySelectorAll("[data-table]").forEach((each) => (each.ariaPressed = each === button));
    part(".tick").hidden = table !== "events";
    load([]);
  });
}
form.addEventListener("change", () => load([]));
form.addEventListener("submit", (event) => event.preventDefault());
part(".retry").addEventListener("click", () => load(cursors));
part(".newer").addEventListener("click", () => load(cursors.slice(0, -1)));
part(".older").addEventListener("click", () => load([...cursors, next]));
