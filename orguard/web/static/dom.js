// Small helpers for building the page. Text is always set as text, never as markup.

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children);
  return element;
}

// Writes only on a change, or a screen reader would repeat the text.
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// Asks before something that cannot be undone. The browser's own confirm() would halt the page, and its alarms with it.
export function confirmed(question, action, refusal = "Cancel") {
  const answer = (word, value) => make("button", { onclick: () => dialog.close(value) }, word);
  const dialog = make("dialog", {}, make("p", {}, question), make("div", { className: "controls" }, answer(refusal, ""), answer(action, "yes")));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(Boolean(dialog.returnValue));
    });
  });
}

export const fromTemplate = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

// The address of a part of the page, such as {room: NAME}, {zones: NAME, camera: NAME} or {history: NAME}.
export const linkTo = (parts) => `#${new URLSearchParams(parts)}`;
