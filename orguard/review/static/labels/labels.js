// The page for a data set's labels: its two views, its buttons and its keys.

import { wordsFor } from "./api.js";
import { Editor } from "./editor.js";
import { Grid } from "./grid.js";
import { damaged, isLoading } from "./pictures.js";
import { CHOICES, Store } from "./store.js";
import { pressByKey } from "./taps.js";

const byId = (id) => document.getElementById(id);
const store = new Store(render);
const grid = new Grid(store, byId("grid"), render);
const editor = new Editor(store, byId("canvas"), render, edit);
let view = grid;
// The head that each choice last labelled.
const labelled = {};

const waits = ({ id, state }) => state && !state.checked && !damaged.has(state.picture ?? id);
const unchecked = (items) => [...items.values()].filter(waits).length;

function render() {
  const left = { heads: unchecked(store.heads), pictures: unchecked(store.pictures) };
  for (const [name, own] of [["heads", grid], ["pictures", editor]]) {
    byId(`to-${name}`).ariaPressed = view === own;
    byId(`to-${name}`).firstElementChild.textContent = left[name] ? `(${left[name]} left)` : "✓";
    own.element.hidden = view !== own || view.at >= view.list.length;
  }
  byId("saved").textContent = store.unsaved ? "Saving…" : "Saved";
  byId("problem").textContent = store.problem;
  byId("filter").value = view.filter;
  byId("hint").textContent = view.hint;
  byId("accept").firstElementChild.textContent = view.acceptWords;
  byId("open").firstElementChild.textContent = view.openWords;

  const ended = view.element.hidden;
  if (!ended) view.render();
  const pages = Math.ceil(view.list.length / view.pageSize);
  byId("place").textContent = `${ended ? pages : view.first / view.pageSize + 1} / ${pages}`;
  byId("empty").hidden = !ended;
  byId("empty").textContent = ending(left);
  byId("back").disabled = !pages || (!ended && !view.first);
  byId("on").disabled = ended || view.first + view.pageSize >= view.list.length;
  byId("undo").disabled = !store.canUndo;
  byId("open").disabled = view === grid && ended;
  byId("accept").disabled = ended ? !left.heads && !left.pictures : view.images.some(isLoading);
  if (ended) byId("accept").firstElementChild.textContent = "Go on";
  const page = (byId("accept").dataset.about = `${view.element.id} ${view.list[view.first]?.id}`);
  for (const button of byId("choices").children) {
    button.disabled = ended || !view.headIsShown;
    button.dataset.about = `${page} ${labelled[button.id]}`;
  }
}

function ending(left) {
  if (left.heads) return `${left.heads} head(s) are still to be checked.`;
  if (left.pictures) return `Every head is checked. Now look through ${left.pictures} picture(s) for heads that have no box.`;
  const names = [...damaged].map((id) => store.pictures.get(id).name);
  const exception = names.length ? `, except for what cannot be read: ${names.join(", ")}` : "";
  return `Everything is checked${exception}. You can close this page, and run “orguard adapt” on the set.`;
}

function show(chosen, filter) {
  view = chosen;
  view.filter = filter;
  view.select((item) => filter === "all" || (filter === "unchecked" ? waits(item) : item.state.choice === filter));
  render();
}

const showWork = (chosen, items) => show(chosen, unchecked(items) ? "unchecked" : "all");
const showNextWork = () => (unchecked(store.heads) || !unchecked(store.pictures) ? showWork(grid, store.heads) : showWork(editor, store.pictures));

function edit(edits) {
  store.change(edits, { view, list: view.list, at: view.at, filter: view.filter });
}

function label(choice) {
  labelled[choice] = view.head.id;
  edit([[view.head, { choice, checked: true }]]);
  view.advance();
}

function turn(pages) {
  const ended = view.at >= view.list.length;
  view.at = ended ? view.list.length - 1 : Math.min(view.first + pages * view.pageSize, view.list.length);
}

const actions = {
  "to-heads": () => showWork(grid, store.heads),
  "to-pictures": () => showWork(editor, store.pictures),
  back: () => turn(-1),
  on: () => turn(1),
  accept() {
    if (view.element.hidden) return showNextWork();
    edit(view.acceptance());
    turn(1);
  },
  undo() {
    const { view: earlier, ...place } = store.undo();
    view = Object.assign(earlier, place);
  },
  open() {
    if (view === editor) return grid.filter ? (view = grid) : showWork(grid, store.heads);
    const { head } = grid;
    show(editor, "all");
    Object.assign(editor, { at: editor.list.indexOf(store.pictures.get(head.state.picture)), head });
  },
};
const keys = { enter: "accept", z: "undo", o: "open", pageup: "back", pagedown: "on" };
const arrows = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

Object.entries(CHOICES).forEach(([choice, { word, key }], index) => {
  const button = Object.assign(document.createElement("button"), { id: choice });
  button.innerHTML = `${word} <kbd>${key.toUpperCase()}</kbd>`;
  button.dataset.choice = choice;
  byId("choices").append(button);
  actions[choice] = () => label(choice);
  keys[key] = keys[index + 1] = choice;
});

for (const [id, action] of Object.entries(actions)) {
  byId(id).addEventListener("click", () => {
    action();
    render();
  });
}
byId("grid").addEventListener("dblclick", () => byId("open").click());
byId("filter").addEventListener("change", ({ target }) => {
  show(view, target.value);
  target.blur();
});

document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const modified = event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z");
  const focused = event.target.closest(key === "enter" ? "input, select, button" : "input, select");
  if (modified || focused || !store.identity || !(key in keys || key in arrows)) return;
  event.preventDefault();
  if (key in arrows) {
    view.step(...arrows[key]);
    render();
  } else if (!event.repeat) {
    // A key that is held down would label heads that nobody has looked at.
    const button = byId(keys[key]);
    pressByKey(button, button.dataset.choice ? byId("accept") : button);
  }
});

addEventListener("beforeunload", (event) => store.unsaved && event.preventDefault());

try {
  await store.load();
  document.title = `${store.name} · orguard review`;
  byId("name").textContent = store.name;
  for (const part of document.querySelectorAll("header, main")) part.hidden = false;
  showNextWork();
  new ResizeObserver(render).observe(byId("stage"));
  addEventListener("focus", () => store.load().then(render, () => {}));
} catch (error) {
  byId("problem").textContent = wordsFor(error);
}
