// The page for verdicts: one alarm or quiet moment at a time, newest first. A verdict shows once it is in the record.

import { ask, askForToken, wordsFor } from "./api.js";

const PATIENCE_MS = 15000;
const UNSURE = { verdict: "unsure", word: "Unsure", key: "u" };
const VERDICTS = {
  alarm: [
    { verdict: "true", word: "True", key: "t" },
    { verdict: "false", cause: "mask", word: "False: masked", key: "m" },
    { verdict: "false", cause: "no_face", word: "False: not a face", key: "n" },
    { verdict: "patient", word: "Patient", key: "p" },
    UNSURE,
  ],
  quiet: [
    { verdict: "clear", word: "Nobody is bare", key: "n" },
    { verdict: "missed", word: "Someone is bare", key: "b" },
    UNSURE,
  ],
};

const byId = (id) => document.getElementById(id);
const [image, video] = [document.querySelector("img"), document.querySelector("video")];
const filters = () => Object.fromEntries(new FormData(byId("filters")));
const history = [];
let [list, at, cursor, busy] = [[], 0, null, false];

async function request(path, options) {
  for (;;) {
    try {
      return await ask(path, { ...options, patience: PATIENCE_MS });
    } catch (error) {
      if (error.status !== 401) throw error;
      await askForToken(document.body);
    }
  }
}

const fetchJson = async (path, options) => (await request(path, options)).json();

async function fill(element, path, id) {
  const blob = await (await request(path, { query: { id } })).blob();
  URL.revokeObjectURL(element.src);
  element.src = URL.createObjectURL(blob);
}

// One action at a time, so that a second key press cannot judge a moment that is not shown yet.
async function act(action) {
  if (busy) return;
  busy = document.body.ariaBusy = true;
  byId("problem").textContent = "";
  try {
    await action();
  } catch (error) {
    byId("problem").textContent = `${error.unsaved ? "Not saved: " : ""}${wordsFor(error)}`;
  } finally {
    busy = document.body.ariaBusy = false;
  }
}

async function loadMore(before) {
  const { moments, more, rooms } = await fetchJson("moments", { query: { ...filters(), before } });
  list.push(...moments.filter(({ id }) => !list.some((known) => known.id === id)));
  cursor = more ? moments.at(-1).cursor : null;
  const { room } = byId("filters").elements;
  const unlisted = rooms.filter((name) => ![...room.options].some(({ value }) => value === name));
  for (const name of unlisted.sort(new Intl.Collator("en", { numeric: true }).compare)) room.add(new Option(name, name));
}

async function start(linkedId) {
  list = [];
  await loadMore();
  for (const part of document.querySelectorAll("header, main")) part.hidden = false;
  try {
    if (!linkedId) return;
    const linked = await fetchJson("moment", { query: { id: linkedId } });
    list = [linked, ...list.filter(({ id }) => id !== linkedId)];
  } finally {
    await show(0);
  }
}

async function show(place) {
  if (place >= list.length && cursor) await loadMore(cursor);
  at = Math.min(place, list.length);
  const moment = list[at];
  video.pause();
  video.hidden = byId("frame").hidden = true;
  byId("newer").disabled = !at;
  byId("older").disabled = !moment;
  byId("undo").disabled = !history.length;
  byId("play").disabled = !moment?.has_clip;
  byId("play").firstElementChild.textContent = "Play clip";
  document.querySelector("h2").textContent = moment ? `${moment.room} · ${moment.when}` : "";
  byId("detail").textContent = moment ? question(moment) : "";
  byId("verdicts").replaceChildren(...(moment ? VERDICTS[moment.kind].map((each) => buttonFor(each, moment)) : []));
  const pictured = moment?.has_frame || moment?.has_snapshot;
  byId("note").hidden = Boolean(pictured);
  byId("note").textContent = moment
    ? "No picture of this alarm is kept. With “evidence = true” under [record], later alarms will have one."
    : "There is nothing more to review here. To make a data set of the verdicts, run “orguard review --config FILE --export DIR”.";
  if (pictured) await showFrame(moment);
  const { room, kind } = filters();
  const { reviewed, all } = await fetchJson("progress", { query: { room, kind } });
  byId("progress").textContent = `${reviewed} of ${all} done`;
}

function question({ kind, label, trial, detector, verdict, cause }) {
  if (kind === "quiet") return "A quiet moment. Is any member of staff without a mask?";
  const notes = [trial && "a trial", detector && `detector ${detector}`, verdict === "false" && !cause && "reviewed as false"];
  const about = notes.filter(Boolean).join(", ");
  return `An alarm for a ${label === "incorrect" ? "misworn mask" : "bare face"}${about && ` (${about})`}. Was it true?`;
}

function buttonFor({ verdict, cause = null, word, key }, moment) {
  const button = document.createElement("button");
  button.innerHTML = `${word} <kbd>${key.toUpperCase()}</kbd>`;
  button.dataset.key = key;
  button.ariaPressed = moment.verdict === verdict && moment.cause === cause;
  button.addEventListener("click", () =>
    act(async () => {
      const earlier = { ...moment };
      await save(moment, verdict, cause);
      history.push({ moment, earlier });
      await show(at + 1);
    }),
  );
  return button;
}

// A snapshot has its box drawn in; a frame is clean.
async function showFrame({ id, box, has_frame }) {
  await fill(image, has_frame ? "frame" : "snapshot", id);
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  byId("frame").style.setProperty("--aspect", width / height);
  byId("frame").hidden = false;
  byId("box").hidden = !(has_frame && box);
  const [x0, y0, x1, y1] = box ?? [0, 0, 0, 0];
  const shares = { left: x0 / width, top: y0 / height, width: (x1 - x0) / width, height: (y1 - y0) / height };
  for (const [side, share] of Object.entries(shares)) byId("box").style[side] = `${100 * share}%`;
}

async function save(moment, verdict, cause) {
  try {
    const body = { id: moment.id, verdict, cause, expected: moment.verdict };
    Object.assign(moment, await fetchJson("verdict", { method: "POST", body }));
  } catch (error) {
    if (error.status === 409) {
      Object.assign(moment, await fetchJson("moment", { query: { id: moment.id } }));
      await show(at);
    }
    throw Object.assign(error, { unsaved: true });
  }
}

const actions = {
  newer: () => show(at - 1),
  older: () => show(at + 1),
  async undo() {
    const { moment, earlier } = history.at(-1);
    await save(moment, earlier.verdict, earlier.cause);
    history.pop();
    if (!list.includes(moment)) list = [moment, ...list.filter(({ id }) => id !== moment.id)];
    await show(list.indexOf(moment));
  },
  async play() {
    if (!video.hidden) return show(at);
    await fill(video, "clip", list[at].id);
    [video.hidden, byId("frame").hidden] = [false, true];
    byId("play").firstElementChild.textContent = "Show frame";
    // If the browser will not start it, the player's own button does.
    video.play().catch(() => {});
  },
};
const keys = { arrowleft: "newer", arrowright: "older", z: "undo", " ": "play" };
const linkedId = () => new URLSearchParams(location.hash.slice(1)).get("alarm");

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => act(action));
byId("filters").addEventListener("change", ({ target }) => {
  target.blur();
  act(start);
});
// A clicked button takes no focus, so that Space goes on meaning "play".
document.addEventListener("mousedown", (event) => event.target.closest("main button") && event.preventDefault());
document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const focused = event.target.closest(key === " " ? "input, select, button, video" : "input, select");
  if (focused || event.repeat || event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z")) return;
  const button = byId(keys[key]) ?? [...byId("verdicts").children].find(({ dataset }) => dataset.key === key);
  if (!button) return;
  event.preventDefault();
  button.click();
});
addEventListener("hashchange", () => act(() => start(linkedId())));
act(() => start(linkedId()));
