// The set as this tab knows it, and the queue that saves each change. A change shows at once, and is sent until
// orguard says that it is on disk. It names the state that it replaces, so it never overwrites another tab's.

import { Refusal, askSigningIn, pause, wordsFor } from "./api.js";

const PATIENCE_MS = 30000;
const RETRY_MS = 1000;
const MOST_A_REQUEST = 500;

export const CHOICES = {
  mask: { word: "Mask", key: "m" },
  no_mask: { word: "Bare", key: "b" },
  incorrect: { word: "Misworn", key: "w" },
  no_face: { word: "Not a face", key: "n" },
  patient: { word: "Patient", key: "p" },
  unsure: { word: "Unsure", key: "u" },
};

// A question mark stands for a suggestion that nobody has checked.
export const wordFor = ({ choice, checked }) => CHOICES[choice].word + (checked ? "" : "?");

const same = (first, second) =>
  first && second ? Object.keys(first).every((key) => `${first[key]}` === `${second[key]}`) : first === second;

export class Store {
  // Each item is {kind, id, state}. A head's state is null once it is removed.
  heads = new Map();
  pictures = new Map();
  problem = "";
  #queue = [];
  #history = [];
  #edits = 0;

  constructor(onChange) {
    this.onChange = onChange;
  }

  get unsaved() {
    return this.#queue.length;
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  // Takes over what other tabs have saved, unless this one is in the middle of a change.
  async load() {
    const edits = this.#edits;
    if (this.unsaved) return;
    const found = await (await this.#ask("set")).json();
    if (edits !== this.#edits) return;
    if (this.identity && found.set !== this.identity) location.reload();
    Object.assign(this, { identity: found.set, name: found.name, context: found.context });
    for (const head of this.heads.values()) head.state = null;
    for (const [kind, known, items] of [["head", this.heads, found.heads], ["picture", this.pictures, found.pictures]]) {
      for (const item of items) known.set(item.id, Object.assign(known.get(item.id) ?? { kind }, item));
    }
  }

  // The number is random, so that two tabs do not choose the same one.
  newHead() {
    const head = { kind: "head", id: 1e9 + Math.floor(Math.random() * 1e9), state: null };
    this.heads.set(head.id, head);
    return head;
  }

  // One step for undo: a list of [item, the fields to change]. `undo` gives `place` back.
  change(edits, place) {
    const changes = edits
      .map(([item, fields]) => ({ item, before: item.state, after: { ...item.state, ...fields } }))
      .filter(({ before, after }) => !same(before, after));
    if (changes.length) this.#history.push({ changes, place });
    this.#make(changes);
  }

  undo() {
    const step = this.#history.pop();
    if (!step) return null;
    const own = step.changes.filter(({ item, after }) => same(item.state, after));
    this.#make(own.map(({ item, before, after }) => ({ item, before: after, after: before })));
    return step.place;
  }

  #make(changes) {
    if (!changes.length) return;
    const idle = !this.unsaved;
    this.#edits += 1;
    for (const { item, after } of changes) item.state = after;
    this.#queue.push(...changes);
    if (idle) {
      this.problem = "";
      this.#send();
    }
  }

  async #send() {
    let overtaken = false;
    while (this.unsaved) {
      const batch = this.#queue.slice(0, MOST_A_REQUEST);
      const changes = batch.map(({ item, before, after }) => ({ kind: item.kind, id: item.id, before, after }));
      try {
        const { states } = await (await this.#ask("changes", "POST", { set: this.identity, changes })).json();
        this.#queue.splice(0, batch.length);
        // Only an item's last change counts: after a lost answer, the earlier ones are already made.
        for (const [item, at] of new Map(batch.map(({ item }, at) => [item, at]))) {
          if (same(states[at], batch[at].after)) continue;
          overtaken = true;
          item.state = states[at];
          this.#queue = this.#queue.filter((later) => later.item !== item);
        }
        this.problem = overtaken ? "Another tab had changed that head first. Its label is shown now: check it." : "";
      } catch (error) {
        if (error instanceof Refusal && error.status === 400) {
          for (const { item, before } of this.#queue.splice(0).reverse()) item.state = before;
          this.problem = `Not saved: ${wordsFor(error)}`;
        } else {
          this.problem = `Not saved yet: ${wordsFor(error)} Keep this tab open, and it will try again.`;
          this.onChange();
          await pause(RETRY_MS);
        }
      }
      this.onChange();
    }
  }

  #ask(path, method, body) {
    return askSigningIn(path, { method, body, patience: PATIENCE_MS });
  }
}
