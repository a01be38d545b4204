// The zone editor: the only place where a room's whole picture is shown.

import { Refusal, ask, loadPicture, pause, wordsFor } from "./api.js";
import { confirmed, linkTo, make, write } from "./dom.js";
import { KINDS, ShapeEditor } from "./shapes.js";
import { capital } from "./words.js";

const PICTURE_MS = 500;
const SAVE_PATIENCE_MS = 10000;
// An editor that is left open must not show a patient all day.
const IDLE_MS = 5 * 60000;

const panel = document.querySelector("#zones");
const part = (selector) => panel.querySelector(selector);
const editor = new ShapeEditor(part(".canvas"), showTools);
let card, draft, touchedAt, playing;
// Each camera's draft, with the saved zones and the version that it began as. It outlasts a visit to another part of the page.
const drafts = new Map();
// Every room may have a camera called "door".
const keyOf = ({ room, camera }) => JSON.stringify([room, camera]);

const isChanged = ({ zones, saved }) => Object.keys(KINDS).some((kind) => JSON.stringify(zones?.[kind]) !== JSON.stringify(saved?.[kind]));
export const unsavedZones = () => [...drafts.values()].filter((each) => isChanged(each) && (each !== draft || panel.hidden));

function showTools() {
  const { shapes, selected, zones } = editor;
  if (!draft) return;
  Object.assign(draft, { zones, undone: editor.undone });
  write(part(".standing"), isChanged(draft) ? "Not saved yet" : "Saved and in use");
  part(".standing").dataset.tone = isChanged(draft) ? "caution" : "good";
  const list = part(".list");
  while (list.children.length > shapes.length) list.lastChild.remove();
  while (list.children.length < shapes.length) {
    const index = list.children.length;
    list.append(make("button", { type: "button", onclick: () => editor.select(editor.shapes[index]) }));
  }
  shapes.forEach((shape, index) => {
    write(list.children[index], capital(editor.nameOf(shape)));
    list.children[index].ariaPressed = shape === selected;
  });
  write(part(".remove-zone"), `Remove ${selected ? editor.nameOf(selected) : "zone"}`);
  part(".remove-zone").disabled = !selected;
  part(".remove-corner").disabled = !editor.canRemoveCorner;
  part(".undo").disabled = !editor.undone.length;
  write(part("pre"), Object.keys(KINDS).map((kind) => `${kind} = ${JSON.stringify(zones[kind])}`).join("\n"));
  if (part(".reload").hidden) write(part(".error"), "");
}

function loadSaved(undone) {
  const { zones, zones_version: version } = card.room.cameras.find(({ name }) => name === draft.camera);
  Object.assign(draft, { saved: zones, version });
  part(".reload").hidden = true;
  editor.load(zones, undone);
}

// The last poll may be older than the save that refused ours.
async function loadLatest() {
  try {
    const askedAt = performance.now();
    const { rooms } = await (await ask("rooms")).json();
    card.show(rooms.find((room) => room.room === card.name), askedAt);
    loadSaved([...editor.undone, structuredClone(editor.shapes)]);
  } catch (error) {
    write(part(".error"), `Not loaded: ${wordsFor(error)}`);
  }
}

function finish() {
  drafts.delete(keyOf(draft));
  location.hash = linkTo({ room: draft.room });
}

async function cancel() {
  if (!isChanged(draft) || (await confirmed("These zones are not saved. Discard your changes?", "Discard", "Keep editing"))) finish();
}

async function save() {
  part(".save").disabled = true;
  try {
    const query = { room: draft.room, camera: draft.camera, based_on: draft.version };
    const answer = await ask("zones", { query, method: "PUT", body: editor.zones, patience: SAVE_PATIENCE_MS });
    card.show(await answer.json(), (card.answeredAt = performance.now()));
    card.notify("The zones are saved.");
    finish();
  } catch (error) {
    const stale = error.status === 409;
    part(".reload").hidden = !stale;
    const refusal = stale ? "someone else has changed these zones. Load theirs; Undo then brings yours back." : wordsFor(error);
    write(part(".error"), error instanceof Refusal ? `Not saved: ${refusal}` : "No answer. Save again to be sure.");
  }
  part(".save").disabled = false;
}

async function playPicture({ room, camera }, signal) {
  const image = part("img");
  while (!signal.aborted) {
    const idle = performance.now() - touchedAt > IDLE_MS;
    const loaded = !idle && !document.hidden && (await loadPicture(image, "zones/picture", { room, camera }, { signal }).catch(() => false));
    if (signal.aborted) return;
    image.hidden = !loaded;
    if (loaded) part(".canvas").style.setProperty("--aspect", image.naturalWidth / image.naturalHeight);
    write(part(".caption"), loaded ? "" : idle ? "The picture is paused. Touch it to go on." : "There is no picture now.");
    await pause(PICTURE_MS);
  }
}

export function openZones(chosen, cameraName, site) {
  closeZones();
  [card, touchedAt, playing] = [chosen, performance.now(), new AbortController()];
  panel.hidden = false;
  write(part("h2"), `Zones of ${card.name}`);
  write(part(".caption"), site.pictures ? "" : "Pictures are turned off in the config.");
  const names = card.room.cameras.map(({ name }) => name);
  const camera = names.includes(cameraName) ? cameraName : names[0];
  const tab = (name) => make("button", { ariaPressed: name === camera, onclick: () => (location.hash = linkTo({ zones: card.name, camera: name })) }, name);
  part(".tabs").replaceChildren(...(names.length > 1 ? names.map(tab) : []));
  const fresh = { room: card.name, camera };
  draft = drafts.get(keyOf(fresh)) ?? fresh;
  drafts.set(keyOf(draft), draft);
  if (isChanged(draft)) editor.load(draft.zones, draft.undone);
  else loadSaved([]);
  if (site.pictures) playPicture(draft, playing.signal);
}

export function closeZones() {
  playing?.abort();
  panel.hidden = part("img").hidden = true;
}

for (const button of panel.querySelectorAll("[data-add]")) {
  button.addEventListener("click", () => editor.add(button.dataset.add));
}
for (const type of ["pointerdown", "keydown"]) panel.addEventListener(type, () => (touchedAt = performance.now()));
part(".remove-zone").addEventListener("click", () => editor.removeShape());
part(".remove-corner").addEventListener("click", () => editor.removeCorner());
part(".undo").addEventListener("click", () => editor.undo());
part(".reload").addEventListener("click", loadLatest);
part(".save").addEventListener("click", save);
part(".cancel").addEventListener("click", cancel);
addEventListener("beforeunload", (event) => [...drafts.values()].some(isChanged) && event.preventDefault());
