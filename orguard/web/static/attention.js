// The bar that names every room that needs attention. It stays in view on every part of the page.

import { linkTo, make, makeSvg } from "./dom.js";
import { LOOKS, capital, counted, statesOf, toneOf } from "./words.js";

const PRESSING = ["alarm", "test", "blind", "partial", "moved", "impaired", "starting"];
const OUTPUTS = { mqtt: "MQTT" };

const bar = document.querySelector("#attention");
let shown = "";

function draw({ state, word = LOOKS[state].word, text = "", rooms = [], address = (room) => ({ room }) }) {
  const icon = makeSvg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, makeSvg("path", { d: LOOKS[state].icon }));
  const links = rooms.flatMap((room) => [" ", make("a", { href: linkTo(address(room)) }, room)]);
  const line = make("p", {}, icon, make("span", {}, make("strong", {}, word), " ", text, ...links));
  line.dataset.tone = LOOKS[state].tone;
  return line;
}

function show(lines) {
  if (JSON.stringify(lines) === shown) return;
  shown = JSON.stringify(lines);
  bar.replaceChildren(...lines.map(draw));
  bar.scrollTop = 0;
  const [{ state, word = LOOKS[state].word }] = lines;
  document.title = ["alarm", "caution"].includes(LOOKS[state].tone) ? `${word} · orguard` : "orguard";
}

function allQuiet(rooms) {
  const count = (chosen) => rooms.filter(chosen).length;
  const watched = count((room) => room.state === "watching");
  const others = [
    [count((room) => room.state === "trial"), "on trial"],
    [count((room) => room.mode === "snoozed"), "snoozed"],
    [count((room) => room.mode === "disarmed"), "disarmed"],
    [count((room) => room.fault), "with a camera fault"],
  ].filter(([number]) => number);
  const text = [`${watched} of ${counted(rooms.length, "room")} watched`, ...others.map((each) => each.join(" "))].join(", ");
  return { state: watched ? "watching" : "disarmed", word: "No alarms", text };
}

export function showAttention(rooms, outputs, reloaded, unsaved) {
  const needing = (state) => rooms.filter((room) => statesOf(room).includes(state) && toneOf(room, state) !== "off");
  const lines = PRESSING.map((state) => ({ state, rooms: needing(state).map((room) => room.room) }))
    .filter((line) => line.rooms.length)
    .map((line) => ({ ...line, text: line.rooms.length > 2 ? `in ${line.rooms.length} rooms:` : "in" }));
  const failing = Object.entries(outputs)
    .filter(([, output]) => output.problem)
    .map(([name, { problem }]) => ({ state: "problem", word: `${OUTPUTS[name] ?? capital(name)} problem`, text: capital(problem) }));
  if (reloaded?.error) failing.push({ state: "problem", word: "Config not reloaded", text: reloaded.error });
  const drafts = unsaved.map(({ room, camera }) => ({
    state: "problem",
    word: "Zones not saved",
    text: "for",
    rooms: [camera === room ? room : `${room}, ${camera}`],
    address: () => ({ zones: room, camera }),
  }));
  show([...(lines.length || failing.length ? [...lines, ...failing] : [allQuiet(rooms)]), ...drafts]);
}

export const showLoss = (text, word) => show([{ state: "offline", word, text }]);
