// The one rule against a tap that lands on something else: for a moment after a control has left a place on the
// screen, or changed its meaning there, whatever now has that place takes no tap. That covers the second half of a
// double click, and a card that slides under a finger already on its way. A control's meaning is its text, its
// address, and the nearest `data-about`, which names what it acts on.

// The longest double click, by the default of Windows and macOS.
const SETTLING_MS = 500;
// Nobody sees a new picture and chooses a key in less.
const SEEING_MS = 300;
const CONTROLS = "button, a[href]";

let offers = new Map();
let vacated = [];
let pressedAt = 0;
let nextSurvey;

// `place` does not change when the user scrolls, and `box` does.
function locate(control) {
  const box = control.getBoundingClientRect();
  let { x, y } = box;
  for (let parent = control; parent; parent = parent.parentElement) [x, y] = [x + parent.scrollLeft, y + parent.scrollTop];
  return { box, place: [x, y, box.width, box.height] };
}

const samePlace = (first, second) => first.place.every((length, index) => Math.abs(length - second.place[index]) < 2);
const overlap = (first, second) =>
  first.left < second.right && second.left < first.right && first.top < second.bottom && second.top < first.bottom;
const meaningOf = (control) => JSON.stringify([control.textContent, control.href, control.closest("[data-about]")?.dataset.about]);

function survey() {
  const [now, earlier] = [performance.now(), offers];
  offers = new Map();
  for (const control of (document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS)) {
    const [was, located] = [earlier.get(control), locate(control)];
    // A control that is disabled while its command is under way keeps its old meaning until it has a new one.
    const meaning = control.disabled ? was?.meaning : meaningOf(control);
    if (meaning && located.box.width) offers.set(control, { ...located, meaning, settledAt: was?.settledAt ?? -Infinity });
  }
  vacated = vacated.filter(({ until }) => until > now);
  for (const [control, was] of earlier) {
    const offer = offers.get(control);
    if (offer?.meaning !== was.meaning || !samePlace(offer, was)) vacated.push({ ...was, control, until: now + SETTLING_MS });
  }
  for (const [control, offer] of offers) {
    const others = vacated.filter((old) => overlap(old.box, offer.box) && (old.control !== control || old.meaning !== offer.meaning));
    offer.settledAt = Math.max(offer.settledAt, ...others.map(({ until }) => until));
    control.ariaDisabled = offer.settledAt > now || null;
  }
  clearTimeout(nextSurvey);
  if (vacated.length) nextSurvey = setTimeout(survey, vacated[0].until - now + 1);
}

const shake = (control) => control.animate({ translate: ["0", "-4px", "4px", "0"] }, 200);

// Presses `control` for its key. A key aims at no place, so it waits only until what `gauge` is about can have been seen.
export function pressByKey(control, gauge = control) {
  if (performance.now() < offers.get(gauge)?.settledAt - SETTLING_MS + SEEING_MS) shake(control);
  else control.click();
}

function refuseUnsettled(event) {
  const control = event.target.closest(CONTROLS);
  // A click that a key or a script makes has no `detail`.
  if (!event.detail || !(offers.get(control)?.settledAt > pressedAt)) return;
  event.stopImmediatePropagation();
  event.preventDefault();
  shake(control);
}

new MutationObserver(survey).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "disabled", "open", "class", "style", "href", "data-about", "data-tone"],
});
for (const type of ["scroll", "resize"]) addEventListener(type, survey, { capture: true });
addEventListener("pointerdown", () => (pressedAt = performance.now()), { capture: true });
addEventListener("click", refuseUnsettled, { capture: true });
// A tapped control takes no focus, so that a later Enter, Space or foot pedal does not press it again.
addEventListener("mousedown", (event) => event.target.closest(CONTROLS) && !event.target.closest("[tabindex='0']") && event.preventDefault());
