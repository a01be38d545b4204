// Zones as shapes on a picture, edited by mouse, touch or keyboard. Corners are fractions of the picture.

import { make, makeSvg } from "./dom.js";

export const KINDS = { ignore: "ignore", require: "required" };

const NEW_SHAPE = [[0.3, 0.3], [0.6, 0.3], [0.6, 0.6], [0.3, 0.6]];
const NEW_SHAPE_STEP = 0.06;
const DRAG_THRESHOLD_PX = 3;
// A shorter edge has no room for a handle between its corners.
const SHORTEST_SPLIT_PX = 64;
const ARROWS = { ArrowLeft: [-0.01, 0], ArrowRight: [0.01, 0], ArrowUp: [0, -0.01], ArrowDown: [0, 0.01] };

const middle = (corners) => [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length);

// The corners moved together, as far as the picture's edges allow.
function shifted(corners, offset) {
  const allowed = offset.map((step, axis) => {
    const values = corners.map((corner) => corner[axis]);
    return Math.min(1 - Math.max(...values), Math.max(-Math.min(...values), step));
  });
  return corners.map((corner) => corner.map((value, axis) => Math.round(1000 * (value + allowed[axis])) / 1000));
}

function place(element, [x, y]) {
  Object.assign(element.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  return element;
}

export class ShapeEditor {
  shapes = [];
  undone = [];
  selected = null;
  corner = null;

  constructor(canvas, onChange) {
    Object.assign(this, { canvas, onChange });
    canvas.addEventListener("pointerdown", (event) => this.drag(event));
    canvas.addEventListener("keydown", (event) => this.nudge(event));
    new ResizeObserver(() => this.draw()).observe(canvas);
  }

  get zones() {
    const corners = (kind) => this.shapes.filter((shape) => shape.kind === kind).map((shape) => shape.corners);
    return Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, corners(kind)]));
  }

  get canRemoveCorner() {
    return this.corner !== null && this.selected.corners.length > 3;
  }

  nameOf(shape) {
    return `${KINDS[shape.kind]} zone ${this.shapes.filter((each) => each.kind === shape.kind).indexOf(shape) + 1}`;
  }

  // `undone` is the earlier shapes that Undo brings back, the latest last.
  load(zones, undone) {
    this.undone = undone;
    this.shapes = Object.keys(KINDS).flatMap((kind) => zones[kind].map((corners) => ({ kind, corners: [...corners] })));
    this.select(null);
  }

  add(kind) {
    this.remember();
    const step = NEW_SHAPE_STEP * (this.shapes.length % 6);
    this.shapes.push({ kind, corners: shifted(NEW_SHAPE, [step, step]) });
    this.select(this.shapes.at(-1));
  }

  removeShape() {
    this.remember();
    this.shapes = this.shapes.filter((shape) => shape !== this.selected);
    this.select(null);
  }

  removeCorner() {
    this.remember();
    this.selected.corners.splice(this.corner, 1);
    this.select(this.selected);
  }

  undo() {
    this.shapes = this.undone.pop();
    this.select(null);
  }

  select(shape, corner = null) {
    [this.selected, this.corner] = [shape, corner];
    this.draw();
    this.onChange();
  }

  remember() {
    this.undone.push(structuredClone(this.shapes));
  }

  // Moves the selected corner, or else the selected shape, from where `start` had it.
  move(start, offset) {
    const { selected, corner } = this;
    selected.corners = corner === null ? shifted(start, offset) : start.with(corner, shifted([start[corner]], offset)[0]);
    this.select(selected, corner);
  }

  nudge(event) {
    if (!(this.selected && event.key in ARROWS)) return;
    event.preventDefault();
    if (!event.repeat) this.remember();
    this.move(this.selected.corners, ARROWS[event.key]);
  }

  drag(down) {
    if (!down.isPrimary || down.button) return;
    const { shape, corner, edge } = down.target.dataset;
    let remembered = edge !== undefined;
    if (remembered) {
      this.remember();
      this.selected.corners.splice(Number(edge) + 1, 0, shifted([middle(this.edges()[edge])], [0, 0])[0]);
      this.select(this.selected, Number(edge) + 1);
    } else if (corner !== undefined) this.select(this.selected, Number(corner));
    else this.select(this.shapes[shape] ?? null);
    if (!this.selected) return;

    const [start, dragging] = [this.selected.corners, new AbortController()];
    const listen = (type, listener) => this.canvas.addEventListener(type, listener, { signal: dragging.signal });
    this.canvas.setPointerCapture(down.pointerId);
    listen("lostpointercapture", (event) => event.target === this.canvas && dragging.abort());
    listen("pointerup", () => dragging.abort());
    // A second finger makes a pinch of it.
    listen("pointerdown", () => {
      dragging.abort();
      if (remembered) this.undo();
    });
    listen("pointermove", (event) => {
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (event.pointerId !== down.pointerId || (!remembered && Math.hypot(x, y) < DRAG_THRESHOLD_PX)) return;
      if (!remembered) this.remember();
      remembered = true;
      this.move(start, [x / this.canvas.clientWidth, y / this.canvas.clientHeight]);
    });
  }

  edges() {
    const corners = this.selected?.corners ?? [];
    return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
  }

  // Ignore zones lie above required ones, which usually surround them.
  draw() {
    const part = (selector) => this.canvas.querySelector(selector);
    const mark = (shape) => (shape === this.selected ? "selected" : "");
    const outline = (shape) =>
      ["halo", `${shape.kind} ${mark(shape)}`].map((style) =>
        makeSvg("polygon", { class: style, points: shape.corners.join(" "), "data-shape": this.shapes.indexOf(shape) }),
      );
    const label = (shape) => place(make("span", { className: mark(shape) }, this.nameOf(shape).replace(" zone", "")), middle(shape.corners));
    const split = ([from, to], index) => {
      const pixels = Math.hypot((to[0] - from[0]) * this.canvas.clientWidth, (to[1] - from[1]) * this.canvas.clientHeight);
      const handle = place(make("span", { hidden: pixels < SHORTEST_SPLIT_PX }), middle([from, to]));
      handle.dataset.edge = index;
      return handle;
    };
    part("svg").replaceChildren(...this.shapes.toSorted((first, second) => second.kind.localeCompare(first.kind)).flatMap(outline));
    part(".labels").replaceChildren(...this.shapes.map(label));
    part(".edges").replaceChildren(...this.edges().map(split));
    this.drawCorners(part(".corners"), this.selected?.corners ?? []);
  }

  // The buttons are reused, so that the keyboard's focus stays on its corner.
  drawCorners(parent, corners) {
    while (parent.children.length > corners.length) parent.lastChild.remove();
    while (parent.children.length < corners.length) {
      const index = parent.children.length;
      const button = make("button", { type: "button", ariaLabel: `Corner ${index + 1}` });
      button.dataset.corner = index;
      button.addEventListener("focus", () => this.select(this.selected, index));
      parent.append(button);
    }
    corners.forEach((corner, index) => (place(parent.children[index], corner).ariaPressed = index === this.corner));
  }
}
