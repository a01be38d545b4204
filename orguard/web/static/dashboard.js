// The page: it asks how the rooms stand, again and again, and says so loudly when there is no answer.

import { ask, hasToken, pause } from "./api.js";
import { openHistory } from "./history.js";
import { RoomCard } from "./room.js";

const POLL_MS = 400;
// On a wide screen, three cards fit across for each row of them.
const CARDS_ACROSS_PER_ROW = 3;

const login = document.querySelector("#login");
const warning = document.querySelector("#warning");
let cards = [];

function warn(text) {
  warning.hidden = !text;
  if (warning.textContent !== text) warning.textContent = text;
}

function show({ machine, rooms, outputs }) {
  if (JSON.stringify(rooms.map((room) => room.camera)) !== JSON.stringify(cards.map((card) => card.name))) {
    cards.forEach((card) => card.remove());
    cards = rooms.map((room) => new RoomCard(room.camera, document.querySelector("#rooms")));
    const rows = Math.ceil(Math.sqrt(cards.length / CARDS_ACROSS_PER_ROW));
    document.querySelector("#rooms").style.setProperty("--columns", Math.ceil(cards.length / rows));
  }
  rooms.forEach((room, index) => cards[index].show(room));
  document.querySelector("#machine").textContent = machine;
  const worst = ["alarm", "fault"].find((state) => rooms.some((room) => room.state === state));
  document.title = worst ? `${worst.toUpperCase()} · orguard` : "orguard";
  const failing = Object.entries(outputs).filter(([, output]) => output.problem);
  warn(failing.map(([name, output]) => `The ${name} output is failing: ${output.problem}.`).join(" "));
}

function showSilence(error) {
  cards.forEach((card) => card.showOffline());
  document.title = "OFFLINE · orguard";
  login.hidden = error.status !== 401;
  login.querySelector(".error").textContent = hasToken() ? "That token is wrong." : "";
  warn(login.hidden ? "No connection to orguard. The rooms may not be watched." : "");
}

login.addEventListener("submit", (event) => {
  event.preventDefault();
  localStorage.setItem("token", document.querySelector("#token").value);
  login.reset();
});
document.querySelector("#open-history").addEventListener("click", () => openHistory(cards.map((card) => card.name)));
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector(".close").addEventListener("click", () => dialog.close());
}

for (;;) {
  try {
    show(await (await ask("rooms")).json());
    login.hidden = true;
  } catch (error) {
    showSilence(error);
  }
  // A running clock shows that the screen itself has not frozen.
  document.querySelector("#clock").textContent = new Date().toLocaleTimeString();
  await pause(POLL_MS);
}
