// Zones over a picture, and the dialog in which they are drawn. Corners are fractions of the picture.

import { ask, loadPicture, wordsFor } from "./api.js";

const KINDS = { ignore: "ignore", require: "required" };

const dialog = document.querySelector("#zones");
const part = (selector) => dialog.querySelector(selector);
let room, zones, corners;

function shape(tag, kind, points) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.setAttribute("class", kind);
  element.setAttribute("points", points.join(" "));
  return element;
}

export function drawZones(svg, shown) {
  const polygons = (kind) => shown[kind].flatMap((zone) => [shape("polygon", "halo", zone), shape("polygon", kind, zone)]);
  svg.replaceChildren(...Object.keys(KINDS).flatMap(polygons));
}

function removeButton(kind, index) {
  const button = document.createElement("button");
  button.textContent = `Remove ${KINDS[kind]} zone ${index + 1}`;
  button.addEventListener("click", () => change(() => zones[kind].splice(index, 1)));
  return button;
}

function change(edit) {
  edit();
  drawZones(part("svg"), zones);
  const dots = corners.map((corner) => shape("polyline", "corner", [corner, corner]));
  part("svg").append(shape("polygon", "halo", corners), shape("polygon", "draft", corners), ...dots);
  part(".drawn").replaceChildren(...Object.keys(KINDS).flatMap((kind) => zones[kind].map((_, at) => removeButton(kind, at))));
  part("pre").textContent = Object.keys(KINDS).map((kind) => `${kind} = ${JSON.stringify(zones[kind])}`).join("\n");
  dialog.querySelectorAll("[data-add]").forEach((button) => (button.disabled = corners.length < 3));
  part(".undo").disabled = !corners.length;
  part(".error").textContent = "";
}

export async function editZones(shown) {
  room = shown.camera;
  part("h2").textContent = `Zones of ${room}`;
  change(() => ([zones, corners] = [structuredClone(shown.zones), []]));
  part(".canvas").hidden = !(await loadPicture(part("img"), "picture", { room }).catch(() => false));
  if (part(".canvas").hidden) part(".error").textContent = "There is no picture to draw on.";
  part(".canvas").style.setProperty("--aspect", part("img").naturalWidth / part("img").naturalHeight);
  dialog.showModal();
}

part(".canvas").addEventListener("click", (event) => {
  const { left, top, width, height } = part("img").getBoundingClientRect();
  const fraction = (value) => Math.round(1000 * Math.min(1, Math.max(0, value))) / 1000;
  change(() => corners.push([fraction((event.clientX - left) / width), fraction((event.clientY - top) / height)]));
});
for (const button of dialog.querySelectorAll("[data-add]")) {
  button.addEventListener("click", () => change(() => zones[button.dataset.add].push(corners.splice(0))));
}
part(".undo").addEventListener("click", () => change(() => corners.pop()));
part(".save").addEventListener("click", async () => {
  if (corners.length) {
    part(".error").textContent = "Add the zone that you have begun, or undo its corners.";
    return;
  }
  try {
    await ask("zones", { query: { room }, method: "PUT", body: zones });
    dialog.close();
  } catch (error) {
    part(".error").textContent = `Not saved: ${wordsFor(error)}`;
  }
});
