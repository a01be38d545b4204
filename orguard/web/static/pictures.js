// The cards' live pictures. One request at a time, only for what is on the screen, and no larger than it is shown.

import { loadPicture, pause } from "./api.js";

// However many are in view, a page asks for 15 pictures a second at most, and for 5 of any one.
const BETWEEN_REQUESTS_MS = 66;
const BETWEEN_FRAMES_MS = 200;
const ALARM_PRIORITY = 4;
const STALE_MS = 10000;

const pictures = new Map();
const observer = new IntersectionObserver((entries) => {
  entries.forEach(({ target, isIntersecting }) => pictures.get(target)?.update({ visible: isIntersecting }));
});

export class LivePicture {
  available = false;
  visible = false;
  urgent = false;
  askedAt = -Infinity;

  constructor(frame, query) {
    Object.assign(this, { frame, query, image: frame.querySelector("img") });
    pictures.set(frame, this);
    observer.observe(frame);
  }

  get wanted() {
    return this.available && this.visible && !document.hidden;
  }

  // An old picture would look as if all were well, so there is a fresh one or none.
  update(changes = {}) {
    Object.assign(this, changes);
    if (!this.wanted) this.askedAt = -Infinity;
    if (performance.now() - this.askedAt > STALE_MS) this.image.hidden = true;
  }

  async refresh() {
    const { naturalWidth, naturalHeight } = this.image;
    const aspect = naturalWidth / naturalHeight || 4 / 3;
    const shown = Math.min(this.frame.clientWidth, this.frame.clientHeight * aspect);
    const width = Math.max(1, Math.round(shown * Math.min(devicePixelRatio, 2)));
    this.askedAt = performance.now();
    const loaded = await loadPicture(this.image, "picture", { ...this.query, width }).catch(() => false);
    this.image.hidden = !(loaded && this.wanted);
  }

  remove() {
    observer.unobserve(this.frame);
    pictures.delete(this.frame);
  }
}

export async function playPictures() {
  document.addEventListener("visibilitychange", () => pictures.forEach((picture) => picture.update()));
  for (;;) {
    const age = (picture) => performance.now() - picture.askedAt;
    const need = (picture) => Math.min(age(picture), STALE_MS) * (picture.urgent ? ALARM_PRIORITY : 1);
    const due = [...pictures.values()].filter((picture) => picture.wanted && age(picture) >= BETWEEN_FRAMES_MS);
    const [next] = due.sort((first, second) => need(second) - need(first));
    await Promise.all([next?.refresh(), pause(BETWEEN_REQUESTS_MS)]);
  }
}
