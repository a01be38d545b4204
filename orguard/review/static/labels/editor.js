// One whole picture with its boxes, which can be added, moved and resized by mouse or touch.

import { fetchPicture, isShown, showPicture } from "./pictures.js";
import { wordFor } from "./store.js";

// A shorter drag is a tap.
const SHORTEST_DRAG_PX = 6;
const SMALLEST_SIDE = 4;

const area = ({ state: { box } }) => (box[2] - box[0]) * (box[3] - box[1]);
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

export class Editor {
  list = [];
  at = 0;
  pageSize = 1;
  acceptWords = "All heads are right";
  openWords = "Back to heads";
  #selected = null;
  #drag = null;

  constructor(store, element, onChange, onEdit) {
    Object.assign(this, { store, element, onChange, onEdit });
    [this.image, this.boxes] = element.children;
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", () => this.#release(true));
    element.addEventListener("pointercancel", () => this.#release(false));
  }

  get first() {
    return this.at;
  }

  get picture() {
    return this.list[this.at];
  }

  get head() {
    return this.#selected?.state && this.#selected.state.picture === this.picture?.id ? this.#selected : undefined;
  }

  set head(head) {
    this.#selected = head;
  }

  get images() {
    return [this.image];
  }

  get headIsShown() {
    return Boolean(this.head) && isShown(this.image);
  }

  get hint() {
    return `Drag around any head that has no box, then label it. ${this.picture?.name ?? ""}`;
  }

  select(wanted) {
    const heads = [...this.store.heads.values()].filter((head) => head.state && wanted(head));
    const shown = new Set(heads.map(({ state }) => state.picture));
    this.list = [...this.store.pictures.values()].filter((picture) => shown.has(picture.id) || wanted(picture));
    this.at = 0;
  }

  advance() {
    this.head = this.#heads().find(({ state }) => !state.checked) ?? this.head;
  }

  // Left and right go through the pictures; up and down through the boxes of one.
  step(across, down) {
    const heads = this.#heads();
    if (down) this.head = heads.at((heads.indexOf(this.head) + down) % heads.length);
    this.at = clamp(this.at + across, 0, Math.max(this.list.length - 1, 0));
  }

  // What accepting the picture would change: nothing, if it cannot be read.
  acceptance() {
    return isShown(this.image) ? [this.picture, ...this.#heads()].map((item) => [item, { checked: true }]) : [];
  }

  render() {
    if (!this.picture) return;
    const [width, height] = this.picture.size;
    this.element.style.setProperty("--aspect", width / height);
    showPicture(this.image, "picture", { picture: this.picture.id }, this.onChange);
    if (this.list[this.at + 1]) fetchPicture("picture", { picture: this.list[this.at + 1].id });
    const drag = this.#drag?.box && this.#drag;
    // Small boxes lie on top, so that each can be reached.
    const boxes = this.#heads()
      .sort((first, second) => area(second) - area(first))
      .map((head) => this.#box(drag?.head === head ? { ...head.state, box: drag.box } : head.state, head));
    if (drag && !drag.head) boxes.push(this.#box({ box: drag.box, choice: "unsure" }));
    this.boxes.replaceChildren(...boxes);
  }

  #heads() {
    return [...this.store.heads.values()].filter(({ state }) => state && state.picture === this.picture?.id);
  }

  #box(state, head) {
    const [width, height] = this.picture.size;
    const [x0, y0, x1, y1] = state.box;
    const element = Object.assign(document.createElement("div"), { className: "box", head });
    const selected = Boolean(head) && head === this.head;
    element.innerHTML = selected ? '<span></span><b data-corner="0"></b><b data-corner="2"></b>' : "<span></span>";
    element.firstChild.textContent = wordFor(state);
    element.classList.toggle("checked", Boolean(state.checked));
    element.dataset.choice = state.choice;
    element.ariaCurrent = selected;
    const shares = { left: x0 / width, top: y0 / height, width: (x1 - x0) / width, height: (y1 - y0) / height };
    for (const [side, share] of Object.entries(shares)) element.style[side] = `${100 * share}%`;
    return element;
  }

  #pointOf({ clientX, clientY }) {
    const frame = this.element.getBoundingClientRect();
    const shares = [(clientX - frame.left) / frame.width, (clientY - frame.top) / frame.height];
    return shares.map((share, axis) => clamp(share, 0, 1) * this.picture.size[axis]);
  }

  #press(event) {
    // A second finger makes a pinch of it.
    if (!event.isPrimary) return this.#release(false);
    if (event.button || !isShown(this.image)) return;
    const head = event.target.closest(".box")?.head;
    this.#drag = { head, corner: event.target.dataset.corner, start: event, from: this.#pointOf(event) };
    this.head = head;
    this.element.setPointerCapture(event.pointerId);
    this.onChange();
  }

  #move(event) {
    const drag = this.#drag;
    if (!drag || !event.isPrimary) return;
    const distance = Math.hypot(event.clientX - drag.start.clientX, event.clientY - drag.start.clientY);
    if (!drag.box && distance < SHORTEST_DRAG_PX) return;
    const point = this.#pointOf(event);
    const shift = point.map((value, axis) => value - drag.from[axis]);
    const moves = (edge) => drag.corner === undefined || edge - (edge % 2) === Number(drag.corner);
    const edges = drag.head?.state.box.map((value, edge) => value + (moves(edge) ? shift[edge % 2] : 0));
    const [x0, y0, x1, y1] = edges ?? [...drag.from, ...point];
    drag.box = [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)].map((value, edge) =>
      Math.round(clamp(value, 0, this.picture.size[edge % 2])),
    );
    this.render();
  }

  #release(keep) {
    const { box, head } = this.#drag ?? {};
    this.#drag = null;
    if (keep && box && Math.min(box[2] - box[0], box[3] - box[1]) >= SMALLEST_SIDE) {
      this.#selected = head ?? this.store.newHead();
      const fields = head ? { box } : { picture: this.picture.id, box, choice: "unsure", checked: false };
      this.onEdit([[this.#selected, fields]]);
    }
    this.onChange();
  }
}
