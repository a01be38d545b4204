// The history: pages of events or of daily totals, by room and date.

import { ask, loadPicture, wordsFor } from "./api.js";
import { confirmed, linkTo, make, write } from "./dom.js";
import { duration, eventDetail, eventName } from "./words.js";

const PATIENCE_MS = 20000;
const REFRESH_MS = { events: 3000, days: 20000 };
const TABLES = {
  events: {
    Time: (event) => `${event.local_time.slice(0, 19).replace("T", " ")} ${event.local_zone}`,
    Room: (event) => event.room ?? event.camera,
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
let refresh;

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

async function erase(event) {
  if (!(await confirmed("Erase the pictures of this alarm for good? The alarm stays in the record.", "Erase"))) return;
  try {
    await ask("pictures", { method: "DELETE", query: { id: event.id }, patience: PATIENCE_MS });
    await fetchPage();
  } catch (error) {
    clearTimeout(refresh);
    write(part(":scope > .error"), `Not erased: ${wordsFor(error)}`);
    part(".retry").hidden = false;
  }
}

function describe(event) {
  const parts = [eventDetail(event)];
  if (site.review && event.event === "alarm" && !event.test) {
    parts.push(" ", make("a", { href: `review/#${new URLSearchParams({ alarm: event.id })}`, target: "_blank" }, "Review"));
  }
  if (site.access === "full" && (event.snapshot || event.evidence)) {
    parts.push(" ", make("button", { className: "erase", onclick: () => erase(event) }, "Erase pictures…"));
  }
  if (site.access === "full" && event.snapshot && site.pictures) parts.push(snapshot(event));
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
  // A row that has not changed is kept, and its open snapshot with it.
  const kept = new Map([...part("tbody").children].map((line) => [line.dataset.about, line]));
  const line = (row) => {
    const about = JSON.stringify(row);
    const element = kept.get(about) ?? make("tr", { className: row.event === "alarm" ? "alarm" : "" }, ...columns.map((each) => cell(row, each)));
    element.dataset.about = about;
    return element;
  };
  const lines = rows.map(line);
  if (lines.length !== kept.size || lines.some((each) => !each.isConnected)) part("tbody").replaceChildren(...lines);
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

function stopLoading() {
  request.abort();
  clearTimeout(refresh);
}

async function fetchPage() {
  stopLoading();
  const { signal } = (request = new AbortController());
  try {
    const query = { ...Object.fromEntries(new FormData(form)), before: cursors.at(-1) };
    const page = await (await ask(table, { query, signal, patience: PATIENCE_MS })).json();
    next = page.next;
    showPage({ rows: page.rows, note: page.rows.length ? "" : "Nothing is recorded that matches." });
  } catch (error) {
    if (signal.aborted) return;
    showPage({ error: `Not loaded: ${wordsFor(error)}` });
  }
  refresh = setTimeout(fetchPage, REFRESH_MS[table]);
}

// The old rows go first, so that they are never taken for the answer to a new filter.
function load(pages) {
  stopLoading();
  [cursors, next] = [pages, null];
  history.replaceState(null, "", linkToHistory());
  panel.querySelectorAll("[data-table]").forEach((each) => (each.ariaPressed = each.dataset.table === table));
  part(".tick").hidden = table !== "events";
  showPage({ note: form.checkValidity() ? "Loading…" : "Finish the dates, or clear them." });
  if (form.checkValidity()) fetchPage();
}

// The address holds the filters, so that a reload or a bookmark keeps them. Those not given are as they were last set.
export function linkToHistory(room = form.room.value) {
  const filters = [...new FormData(form)].filter(([name, value]) => value && name !== "room");
  return linkTo([["history", room], ...filters, ...(table === "days" ? [["table", table]] : [])]);
}

export function openHistory(address, rooms, settings) {
  const chosen = address.get("history");
  [site, table] = [settings, address.get("table") === "days" ? "days" : "events"];
  // The record may hold a room that the config no longer has.
  form.room.replaceChildren(...[...new Set(["", ...rooms, chosen])].map((room) => new Option(room || "All rooms", room, false, room === chosen)));
  for (const name of ["first", "last"]) form[name].value = address.get(name) ?? "";
  form.alarms_only.checked = address.has("alarms_only");
  write(part(".zone"), `Times and days are in ${site.timezone}.`);
  part(".review").hidden = !site.review;
  panel.hidden = false;
  load([]);
}

export function closeHistory() {
  stopLoading();
  panel.hidden = true;
  fill([]);
}

for (const button of panel.querySelectorAll("[data-table]")) {
  button.addEventListener("click", () => {
    table = button.dataset.table;
    load([]);
  });
}
form.addEventListener("change", () => load([]));
form.addEventListener("submit", (event) => event.preventDefault());
part(".retry").addEventListener("click", () => load(cursors));
part(".newer").addEventListener("click", () => load(cursors.slice(0, -1)));
part(".older").addEventListener("click", () => load([...cursors, next]));
