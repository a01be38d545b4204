// The page for verdicts: one alarm or quiet moment at a time, newest first. A verdict shows once it is in the record.

import { askSigningIn, pause, wordsFor } from "./api.js";
import { confirmed, make, write } from "./dom.js";
import { pressByKey } from "./taps.js";

const PATIENCE_MS = 15000;
const RECHECK_MS = 1000;
const VERDICTS = [
  { kind: "alarm", verdict: "true", word: "True", key: "t" },
  { kind: "alarm", verdict: "false", cause: "mask", word: "False: masked", key: "m" },
  { kind: "alarm", verdict: "false", cause: "no_face", word: "False: not a face", key: "n" },
  { kind: "alarm", verdict: "patient", word: "Patient", key: "p" },
  { kind: "alarm", verdict: "unsure", word: "Unsure", key: "u" },
  { kind: "quiet", verdict: "clear", word: "Nobody is bare", key: "n" },
  { kind: "quiet", verdict: "missed", word: "Someone is bare", key: "b" },
  { kind: "quiet", verdict: "unsure", word: "Unsure", key: "u" },
];
const NOTES = {
  due: "This alarm has only just been raised. Its picture is on its way.",
  none: "No picture of this alarm is kept. Pictures are kept with “evidence = true” under [record], until they expire or are erased.",
  damaged: "The picture of this alarm is damaged, and cannot be shown.",
  done: "There is nothing more to review here. To make a data set of the verdicts, run “orguard review --config FILE --export DIR”.",
};

const byId = (id) => document.getElementById(id);
const [image, video] = [document.querySelector("img"), document.querySelector("video")];
const filters = () => Object.fromEntries(new FormData(byId("filters")));
const request = (path, options) => askSigningIn(path, { ...options, patience: PATIENCE_MS });
const fetchJson = async (path, options) => (await request(path, options)).json();
const fetchMedia = async (path, id) => URL.createObjectURL(await (await request(path, { query: { id } })).blob());
const history = [];
let [list, at, shown, cursor, busy] = [[], 0, undefined, null, false];
// Only the latest call of `show` may draw.
let turns = 0;

// One action at a time, so that a second key press cannot judge a moment that is not shown yet.
async function act(action) {
  if (busy) return;
  busy = document.body.ariaBusy = true;
  write(byId("problem"), "");
  try {
    await action();
  } catch (error) {
    write(byId("problem"), `${error.unsaved ? "Not saved: " : ""}${wordsFor(error)}`);
  } finally {
    busy = document.body.ariaBusy = false;
  }
}

async function loadMore(before) {
  const { moments, more, rooms } = await fetchJson("moments", { query: { ...filters(), before } });
  const { room } = byId("filters").elements;
  const unlisted = rooms.filter((name) => ![...room.options].some(({ value }) => value === name));
  for (const name of unlisted.sort(new Intl.Collator("en", { numeric: true }).compare)) room.add(new Option(name, name));
  const known = before ? list : [];
  list = [...known, ...moments.filter(({ id }) => !known.some((each) => each.id === id))];
  cursor = more ? moments.at(-1).cursor : null;
}

async function start(linkedId) {
  await loadMore();
  try {
    if (!linkedId) return;
    const linked = await fetchJson("moment", { query: { id: linkedId } });
    list = [linked, ...list.filter(({ id }) => id !== linkedId)];
  } finally {
    await show(0);
  }
}

// Resolves to a decoded copy of the moment's picture, or to the words that take its place.
async function pictureOf(moment) {
  if (moment.picture_due) Object.assign(moment, await fetchJson("moment", { query: { id: moment.id } }));
  if (!moment.has_frame && !moment.has_snapshot) return moment.picture_due ? NOTES.due : NOTES.none;
  try {
    const picture = make("img", { src: await fetchMedia(moment.has_frame ? "frame" : "snapshot", moment.id) });
    return await picture.decode().then(() => picture, () => NOTES.damaged);
  } catch (error) {
    if (error.status !== 404) throw error;
    return NOTES.none;
  }
}

// Everything is fetched first, so that the buttons never stand for a moment that is not on the screen.
async function show(place) {
  const turn = ++turns;
  if (place >= list.length && cursor) await loadMore(cursor);
  const [moment, { room, kind }] = [list[place], filters()];
  const [picture, { reviewed, all }] = await Promise.all([moment && pictureOf(moment), fetchJson("progress", { query: { room, kind } })]);
  if (turn !== turns) return;
  [at, shown] = [Math.min(place, list.length), moment];
  for (const part of document.querySelectorAll("header, main")) part.hidden = false;
  write(byId("progress"), `${reviewed} of ${all} done`);
  write(document.querySelector("h2"), moment ? `${moment.room} · ${moment.when}` : "");
  write(byId("detail"), moment ? question(moment) : "");
  const ending = reviewed < all ? `${all - reviewed} more to review.` : NOTES.done;
  showStage(picture ?? ending, moment);

  byId("newer").disabled = !at;
  byId("older").disabled = !moment;
  byId("undo").disabled = !history.length;
  byId("play").disabled = !moment?.has_clip;
  byId("erase").disabled = !(moment?.has_frame || moment?.has_snapshot);
  byId("go-on").hidden = Boolean(moment) || reviewed === all;
  byId("verdicts").dataset.about = byId("erase").dataset.about = `${moment?.id} ${picture === NOTES.due}`;
  for (const [button, { kind: own, verdict, cause = null }] of verdictButtons) {
    button.hidden = own !== moment?.kind;
    button.disabled = picture === NOTES.due;
    button.ariaPressed = moment?.verdict === verdict && moment.cause === cause;
  }
}

function question({ kind, label, trial, detector, verdict, cause }) {
  if (kind === "quiet") return "A quiet moment. Is any member of staff without a mask?";
  const notes = [trial && "a trial", detector && `detector ${detector}`, verdict === "false" && !cause && "reviewed as false"];
  const about = notes.filter(Boolean).join(", ");
  return `An alarm for a ${label === "incorrect" ? "misworn mask" : "bare face"}${about && ` (${about})`}. Was it true?`;
}

// `content` is a picture or a note. A snapshot has its box drawn in; a frame is clean.
function showStage(content, { box, has_frame } = {}) {
  const { src, naturalWidth: width, naturalHeight: height } = content;
  video.pause();
  [video.hidden, byId("frame").hidden, byId("note").hidden] = [true, !src, Boolean(src)];
  write(byId("play").firstElementChild, "Play clip");
  write(byId("note"), src ? "" : content);
  if (!src) return;
  URL.revokeObjectURL(image.src);
  image.src = src;
  byId("frame").style.setProperty("--aspect", width / height);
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

async function judge({ verdict, cause = null }) {
  const [moment, earlier] = [shown, { ...shown }];
  await save(moment, verdict, cause);
  history.push({ moment, earlier });
  await show(at + 1);
}

const verdictButtons = new Map(
  VERDICTS.map((each) => {
    const button = make("button", { onclick: () => act(() => judge(each)) }, `${each.word} `, make("kbd", {}, each.key.toUpperCase()));
    return [byId("verdicts").appendChild(button), each];
  }),
);

const actions = {
  newer: () => show(at - 1),
  older: () => show(at + 1),
  "go-on"() {
    byId("filters").elements.unreviewed.value = "true";
    return start();
  },
  async undo() {
    const { moment, earlier } = history.at(-1);
    await save(moment, earlier.verdict, earlier.cause);
    history.pop();
    if (!list.includes(moment)) list = [moment, ...list.filter(({ id }) => id !== moment.id)];
    await show(list.indexOf(moment));
  },
  async play() {
    if (!video.hidden) return show(at);
    URL.revokeObjectURL(video.src);
    video.src = await fetchMedia("clip", shown.id);
    [video.hidden, byId("frame").hidden] = [false, true];
    write(byId("play").firstElementChild, "Show frame");
    // If the browser will not start it, the player's own button does.
    video.play().catch(() => {});
  },
  async erase() {
    const moment = shown;
    if (!(await confirmed("Erase the picture and the clip of this moment for good?", "Erase"))) return;
    await request("pictures", { method: "DELETE", query: { id: moment.id } });
    Object.assign(moment, { has_frame: false, has_clip: false, has_snapshot: false, picture_due: false });
    // A quiet moment is nothing but its picture.
    if (moment.kind === "quiet") list.splice(at, 1);
    await show(at);
  },
};
const keys = { arrowleft: "newer", arrowright: "older", z: "undo", " ": "play", enter: "go-on" };
const linkedId = () => new URLSearchParams(location.hash.slice(1)).get("alarm");

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => act(action));
byId("filters").addEventListener("change", ({ target }) => {
  target.blur();
  act(start);
});
document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const focused = event.target.closest([" ", "enter"].includes(key) ? "input, select, button, video" : "input, select, dialog");
  if (focused || event.repeat || event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z")) return;
  const button = byId(keys[key]) ?? [...verdictButtons].find(([each, own]) => own.key === key && !each.hidden)?.[0];
  if (!button || button.hidden) return;
  event.preventDefault();
  pressByKey(button);
});
addEventListener("hashchange", () => act(() => start(linkedId())));
await act(() => start(linkedId()));

// While `run` goes on, alarms and their pictures keep coming.
for (;;) {
  await pause(RECHECK_MS);
  const waiting = !byId("note").hidden && (!shown || shown.picture_due);
  if (waiting && !busy) await show(at).catch(() => {});
}
