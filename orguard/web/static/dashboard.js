// The page. It polls the rooms' status, says so when there is no answer, and shows the part that the address names.

import { announce, heardFrom, listenTo, missed } from "./annunciator.js";
import { Refusal, ask, askForToken, forgetToken, pause, wordsFor } from "./api.js";
import { showAttention, showLoss } from "./attention.js";
import { linkTo, write } from "./dom.js";
import { closeHistory, linkToHistory, openHistory } from "./history.js";
import { layOut } from "./layout.js";
import { playPictures } from "./pictures.js";
import { RoomCard } from "./room.js";
import "./taps.js";
import { closeZones, openZones, unsavedZones } from "./zones.js";

const POLL_MS = 500;
const RELOAD_PATIENCE_MS = 120000;

const part = (selector) => document.querySelector(selector);
const [main, grid] = [part("main"), part("#rooms")];
let cards = [];
let site = {};
// The room whose page this is. It stays so while its history or its zones are shown.
let home = null;
// The clock shows orguard's time, whatever this device's own clock and zone are.
let clock = null;

const arrange = () => layOut(grid, cards.filter((card) => !card.element.hidden).map((card) => card.name));

function navigate({ byUser = false } = {}) {
  const address = new URLSearchParams(location.hash.slice(1));
  const name = address.get("room") ?? address.get("zones");
  const chosen = cards.find((card) => card.name === name);
  const unknown = name !== null && !chosen && cards.length > 0;
  const [history, zones] = [address.has("history") && cards.length > 0, address.has("zones") && chosen && site.access === "full"];
  if (history) openHistory(address, cards.map((card) => card.name), site);
  else closeHistory();
  if (zones) openZones(chosen, address.get("camera"), site);
  else closeZones();

  // Only the user takes a page from its room. A room that is added or goes missing must not silence it.
  if (chosen) home = chosen;
  else if (name === null && cards.length === 1) home = cards[0];
  else if (byUser && name !== home?.name && !history) home = null;
  listenTo(home);
  const aside = Boolean(history || zones);
  grid.hidden = aside || unknown;
  write(part("#unknown"), unknown ? `There is no room called “${name}” here. This page is watching nothing.` : "");
  cards.forEach((card) => (card.element.hidden = Boolean(chosen) && card !== chosen));
  const back = Object.assign(part("#back"), { hidden: !(grid.hidden || (chosen && cards.length > 1)) });
  back.value = aside && home ? linkTo({ room: home.name }) : "";
  write(back, back.value ? "Back" : "All rooms");
  part("#open-history").hidden = grid.hidden || !cards.length;
  main.scrollTop = 0;
  arrange();
}

function show({ rooms, outputs, now, reloaded, sounds_version: _, ...rest }, askedAt) {
  const outline = (list) => list.map(({ room, cameras }) => [room, cameras.map(({ name }) => name)]);
  const changed = JSON.stringify([outline(rooms), rest]) !== JSON.stringify([outline(cards.map((card) => card.room)), site]);
  if (changed) {
    const earlier = cards;
    [cards, site] = [rooms.map(({ room }) => earlier.find((card) => card.name === room) ?? new RoomCard(room)), rest];
    earlier.filter((card) => !cards.includes(card)).forEach((card) => card.remove());
    grid.append(...cards.map((card) => card.element));
    home = cards.find((card) => card.name === home?.name) ?? home;
  }
  rooms.forEach((room, index) => cards[index].show(room, askedAt));
  showAttention(rooms, outputs, reloaded, unsavedZones());
  clock = { aheadMs: Date.parse(`${now.time}Z`) - performance.now(), zone: now.zone };
  if (!changed) return;
  write(part("#machine"), site.machine);
  document.body.classList.toggle("view-only", site.access === "view");
  document.body.classList.toggle("full-access", site.access === "full");
  part("#sign-out").hidden = false;
  write(part("#sign-out"), { full: "Sign out", view: "View only · Sign out", room: "This room only · Sign out" }[site.access]);
  part("#reload").hidden = !site.reloadable;
  navigate();
}

async function signIn() {
  cards.splice(0).forEach((card) => card.remove());
  part("#sign-out").hidden = part("#reload").hidden = true;
  navigate();
  showLoss("No room is shown until a token is accepted.", "LOCKED");
  await askForToken(main);
}

async function poll() {
  const askedAt = performance.now();
  let answer;
  try {
    answer = await (await ask("rooms")).json();
    // If this fails, the strip says that there is no sound, and orguard that no page is listening.
    heardFrom(answer).catch(() => {});
    show(answer, askedAt);
  } catch (error) {
    if (answer) reportError(error);
    missed(askedAt);
    if (error.status === 401) return signIn();
    cards.forEach((card) => card.showOffline());
    if (error instanceof Refusal) showLoss(`orguard refuses this page: ${wordsFor(error)}`, "REFUSED");
    else showLoss("No connection to orguard. The rooms may not be watched.");
  }
  announce();
}

async function reloadConfig() {
  const say = (text) => write(part("#reloaded span"), text);
  [part("#reloaded").hidden, part("#reload").disabled] = [false, true];
  say("Reading the config…");
  try {
    say((await (await ask("reload", { method: "POST", patience: RELOAD_PATIENCE_MS })).json()).text);
  } catch (error) {
    say(error instanceof Refusal ? `Nothing was changed: ${wordsFor(error)}` : "No answer. The config may have been read.");
  }
  part("#reload").disabled = false;
}

part("#open-history").addEventListener("click", () => (location.hash = linkToHistory(cards.length > 1 ? home?.name : undefined)));
part("#back").addEventListener("click", ({ target }) => (location.hash = target.value));
part("#reload").addEventListener("click", reloadConfig);
part("#reloaded button").addEventListener("click", () => (part("#reloaded").hidden = true));
part("#sign-out").addEventListener("click", () => {
  forgetToken();
  location.reload();
});
addEventListener("hashchange", () => navigate({ byUser: true }));
new ResizeObserver(arrange).observe(main);

// A running clock shows that the screen itself has not frozen. It does not wait for the poll, and nor does the sound.
setInterval(() => {
  announce();
  if (clock) write(part("#clock"), `${new Date(performance.now() + clock.aheadMs).toISOString().slice(11, 19)} ${clock.zone}`);
}, POLL_MS);
playPictures();
for (;;) {
  await poll();
  await pause(POLL_MS);
}
