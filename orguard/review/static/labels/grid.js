// The grid of heads. Its list stays as it is while heads are labelled, so that nothing moves under the finger.

import { fetchPicture, isShown, showPicture } from "./pictures.js";
import { CHOICES, wordFor } from "./store.js";

const GAP_PX = 8;
const CAPTION_PX = 24;
const ORDER = Object.keys(CHOICES);

const cropOf = ({ state }) => ({ picture: state.picture, box: state.box.join() });

export class Grid {
  list = [];
  at = 0;
  columns = 1;
  pageSize = 1;
  hint = "Label the outlined head, or select another. Suggestions have a question mark.";
  acceptWords = "The rest are right";
  openWords = "Whole picture";

  constructor(store, element, onChange) {
    Object.assign(this, { store, element, onChange });
    element.addEventListener("click", ({ target }) => {
      const cell = target.closest("button");
      if (!cell) return;
      this.at = this.first + [...element.children].indexOf(cell);
      onChange();
    });
  }

  get first() {
    return this.at - (this.at % this.pageSize);
  }

  get head() {
    return this.list[this.at];
  }

  get images() {
    return [...this.element.querySelectorAll("img")];
  }

  get headIsShown() {
    return isShown(this.images[this.at - this.first]);
  }

  // Like heads stand together, surest first, so that a wrong one stands out.
  select(wanted) {
    const rank = ({ state }) => ORDER.indexOf(state.choice);
    this.list = [...this.store.heads.values()]
      .filter((head) => head.state && wanted(head))
      .sort((first, second) => rank(first) - rank(second) || (second.score ?? 1) - (first.score ?? 1));
    this.at = 0;
  }

  // Labelling stops at the end of a page, where the heads that were passed over still wait to be accepted.
  advance() {
    const page = this.#page();
    if (this.head !== page.at(-1) || page.every(({ state }) => state.checked)) this.at += 1;
  }

  step(across, down) {
    this.at = Math.max(0, Math.min(this.at + across + down * this.columns, this.list.length - 1));
  }

  // What accepting the page would change. A head whose picture cannot be read stays unchecked.
  acceptance() {
    return this.#page().flatMap((head, index) => (isShown(this.images[index]) ? [[head, { checked: true }]] : []));
  }

  render() {
    this.list = this.list.filter(({ state }) => state);
    this.#fit();
    const page = this.#page();
    while (this.element.children.length > page.length) this.element.lastChild.remove();
    page.forEach((head, index) => {
      const cell = this.element.children[index] ?? this.element.appendChild(newCell());
      const [image, outline, caption] = cell.children;
      const [x0, y0, x1, y1] = head.state.box;
      const side = this.store.context * Math.max(x1 - x0, y1 - y0, 1);
      showPicture(image, "crop", cropOf(head), this.onChange);
      outline.style.width = `calc(var(--side) * ${(x1 - x0) / side})`;
      outline.style.height = `calc(var(--side) * ${(y1 - y0) / side})`;
      caption.textContent = wordFor(head.state);
      Object.assign(cell.dataset, { choice: head.state.choice, id: head.id });
      cell.classList.toggle("checked", head.state.checked);
      cell.ariaCurrent = head === this.head;
    });
    const next = this.first + this.pageSize;
    for (const head of this.list.slice(next, next + this.pageSize)) fetchPicture("crop", cropOf(head));
  }

  #page() {
    return this.list.slice(this.first, this.first + this.pageSize);
  }

  #fit() {
    const { clientWidth: width, clientHeight: height } = this.element.parentElement;
    const smallest = Math.min(Math.max(90, width / 9), 240);
    const fitting = (length, cell) => Math.max(1, Math.floor(length / (cell + GAP_PX)));
    const rows = fitting(height, smallest + CAPTION_PX);
    const side = Math.min(width / fitting(width, smallest), height / rows - CAPTION_PX) - GAP_PX;
    this.columns = fitting(width, Math.floor(side));
    this.pageSize = rows * this.columns;
    this.element.style.setProperty("--columns", this.columns);
    this.element.style.setProperty("--side", `${Math.floor(side)}px`);
  }
}

function newCell() {
  const cell = Object.assign(document.createElement("button"), { tabIndex: -1 });
  cell.innerHTML = '<img alt=""><i></i><span></span>';
  return cell;
}
