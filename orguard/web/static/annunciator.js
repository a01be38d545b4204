// A room's page is heard as well as seen. It chimes as the room's loudspeaker would, and when it loses orguard.

import { ask } from "./api.js";
import { write } from "./dom.js";

const SOUNDS = ["alarm", "fault"];
const LISTENING_EVERY_MS = 2000;
// A shorter gap is a slow answer or a quick restart.
const LOST_AFTER_MS = 5000;
const LOST_EVERY_MS = 30000;
// Sound that has been allowed starts within this, if there is anything to play it.
const STARTING_MS = 3000;
// Any other key acknowledges, since each make of foot pedal sends another.
const BROWSERS_KEYS = /^(Tab|Escape|Shift|Control|Alt|AltGraph|Meta|F5|F11|F12|AudioVolume.*)$/;

const strip = document.querySelector("#annunciator");
let card = null;
let context, sounds, playing, played, wakeLock;
let [reportedAt, resumedAt, lossSilenced] = [-Infinity, Infinity, false];
// From the first request that failed, since a browser may hold a page in the background back for a minute.
let unansweredSince = Infinity;

const isAllowed = () => context?.state === "running";
const isLost = () => performance.now() - unansweredSince > LOST_AFTER_MS;

// They are fetched before they are needed, since one is for when orguard cannot be reached.
async function loadSounds(version) {
  if (sounds?.version === version) return;
  const load = async (name) => [name, await context.decodeAudioData(await (await ask("sound", { query: { name } })).arrayBuffer())];
  sounds = { version, ...Object.fromEntries(await Promise.all(SOUNDS.map(load))) };
}

// What should be heard. It plays whenever its `cause` is new, and again after `everyMs`.
function cue() {
  if (!card) return null;
  if (isLost()) return lossSilenced || card.room.trial ? null : { sound: "fault", cause: "lost", everyMs: LOST_EVERY_MS };
  const { sound, chimes, testing, fault_every_s: faultEveryS } = card.room;
  return sound && { sound, cause: `${sound} ${chimes} ${testing}`, everyMs: sound === "fault" ? 1000 * faultEveryS : Infinity };
}

function play() {
  const [wanted, now] = [cue(), performance.now()];
  if (wanted && wanted.cause === played?.cause && now - played.at < wanted.everyMs) return;
  playing?.stop();
  playing = played = null;
  if (!(wanted && sounds && isAllowed())) return;
  playing = new AudioBufferSourceNode(context, { buffer: sounds[wanted.sound] });
  playing.connect(context.destination);
  playing.start();
  played = { cause: wanted.cause, at: now };
}

// A browser gives the lock only to a visible page, over HTTPS or on loopback.
async function keepAwake() {
  if (card && (!wakeLock || wakeLock.released)) wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
  if (!card) wakeLock?.release();
}

function words() {
  if (!isAllowed() && performance.now() - resumedAt > STARTING_MS) return ["caution", "NO SOUND: this device has no working loudspeaker."];
  if (!isAllowed()) return ["caution", "NO SOUND until you touch the screen or press a key."];
  if (!sounds) return ["caution", "NO SOUND until the chime has loaded."];
  if (isLost() && cue()) return ["caution", "orguard is lost. Any key or touch ends this sound."];
  const keys = document.body.classList.contains("view-only") ? "" : " Any key acknowledges.";
  const sleep = wakeLock ? "" : ` This screen may sleep${isSecureContext ? "" : " without HTTPS"}.`;
  const amongOthers = document.querySelectorAll("#rooms:not([hidden]) .room:not([hidden])").length > 1;
  return ["good", `Sound is on${amongOthers ? ` for ${card.name} only` : ""}.${keys}${sleep}`];
}

export function announce() {
  strip.hidden = !card;
  play();
  if (!card) return;
  const [tone, text] = words();
  strip.dataset.tone = tone;
  write(strip, text);
}

// Makes this the page of the room on `chosen`, or with null of no room.
export function listenTo(chosen) {
  card = chosen;
  if (card && !context) {
    context = Object.assign(new AudioContext(), { onstatechange: announce });
    // Or the mute switch of an iPhone or iPad would silence it.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
  }
  announce();
}

export const missed = (askedAt) => (unansweredSince = Math.min(unansweredSince, askedAt));

// Call it with each answer from orguard. A room that has left the config is as lost as orguard.
export async function heardFrom({ rooms, sounds_version: version }) {
  keepAwake();
  if (card && !rooms.some(({ room }) => room === card.name)) return missed(performance.now());
  [unansweredSince, lossSilenced] = [Infinity, false];
  if (!card) return;
  await loadSounds(version);
  if (!isAllowed() || performance.now() - reportedAt < LISTENING_EVERY_MS) return;
  reportedAt = performance.now();
  await ask("listening", { query: { room: card.name }, method: "POST" });
}

function noticeUser() {
  if (!card) return;
  lossSilenced = isLost() && isAllowed();
  if (!isAllowed()) resumedAt = Math.min(resumedAt, performance.now());
  context.resume().then(() => (resumedAt = Infinity));
  announce();
}

addEventListener("click", noticeUser, { capture: true });
addEventListener(
  "keydown",
  (event) => {
    const typing = event.target.closest("input, .canvas");
    if (!card || typing || event.repeat || event.ctrlKey || event.altKey || event.metaKey || BROWSERS_KEYS.test(event.key)) return;
    noticeUser();
    if (!card.acknowledgeable) return;
    event.preventDefault();
    card.send({ command: "acknowledge" }).then(announce);
  },
  { capture: true },
);
