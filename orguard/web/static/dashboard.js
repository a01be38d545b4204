// The page. It polls the rooms' status, says so when there is no answer, and shows the part that the address names.

import { Refusal, ask, askForToken, forgetToken, hasToken, pause, wordsFor } from "./api.js";
import { showAttention, showLoss } from "./attention.js";
import { linkTo, write } from "./dom.js";
import { closeHistory, openHistory } from "./history.js";
import { layOut } from "./layout.js";
import { playPictures } from "./pictures.js";
import { RoomCard } from "./room.js";
import "./taps.js";
import { closeZones, openZones } from "./zones.js";

const POLL_MS = 500;

const [main, grid] = [document.querySelector("main"), document.querySelector("#rooms")];
const signOut = document.querySelector("#sign-out");
let cards = [];
let site = {};

const arrange = () => layOut(grid, cards.filter((card) => !card.element.hidden).map((card) => card.name));

function navigate() {
  const [[part, name] = []] = new URLSearchParams(location.hash.slice(1));
  const chosen = cards.find((card) => card.name === name);
  const [history, zones] = [part === "history" && cards.length > 0, part === "zones" && chosen && site.control];
  if (history) openHistory(cards.map((card) => card.name), name, site);
  else closeHistory();
  if (zones) openZones(chosen, site);
  else closeZones();
  grid.hidden = Boolean(history || zones);
  cards.forEach((card) => (card.element.hidden = Boolean(chosen) && card !== chosen));
  document.querySelector("#back").hidden = !(grid.hidden || (chosen && cards.length > 1));
  document.querySelector("#open-history").hidden = grid.hidden || !cards.length;
  main.scrollTop = 0;
  arrange();
}

function show({ rooms, outputs, ...rest }, askedAt) {
  const changed = JSON.stringify([rooms.map((room) => room.camera), rest]) !== JSON.stringify([cards.map((card) => card.name), site]);
  if (changed) {
    cards.forEach((card) => card.remove());
    [cards, site] = [rooms.map((room) => new RoomCard(room, grid)), rest];
  }
  rooms.forEach((room, index) => cards[index].show(room, askedAt));
  showAttention(rooms, outputs);
  if (!changed) return;
  write(document.querySelector("#machine"), site.machine);
  document.body.classList.toggle("view-only", !site.control);
  signOut.hidden = !hasToken();
  write(signOut, site.control ? "Sign out" : "View only · Sign out");
  navigate();
}

async function signIn() {
  cards.splice(0).forEach((card) => card.remove());
  signOut.hidden = true;
  navigate();
  showLoss("No room is shown until a token is accepted.", "LOCKED");
  await askForToken(main);
}

async function poll() {
  const askedAt = performance.now();
  let answer;
  try {
    answer = await (await ask("rooms")).json();
    show(answer, askedAt);
  } catch (error) {
    if (answer) reportError(error);
    if (error.status === 401) return signIn();
    cards.forEach((card) => card.showOffline());
    if (error instanceof Refusal) showLoss(`orguard refuses this page: ${wordsFor(error)}`, "REFUSED");
    else showLoss("No connection to orguard. The rooms may not be watched.");
  }
}

document.querySelector("#open-history").addEventListener("click", () => {
  const shown = cards.filter((card) => !card.element.hidden);
  location.hash = linkTo("history", shown.length < cards.length ? shown[0].name : "");
});
document.querySelector("#back").addEventListener("click", () => (location.hash = ""));
signOut.addEventListener("click", () => {
  forgetToken();
  location.reload();
});
addEventListener("hashchange", navigate);
new ResizeObserver(arrange).observe(main);

playPictures();
for (;;) {
  await poll();
  // A running clock shows that the screen itself has not frozen.
  write(document.querySelector("#clock"), new Date().toLocaleTimeString([], { hourCycle: "h23", timeStyle: "medium" }));
  await pause(POLL_MS);
}
