// Pictures from orguard. They are fetched by script, since an <img> cannot send the token.

import { ask, pause } from "./api.js";

const MOST_KEPT = 400;
const PATIENCE_MS = 30000;
const RETRY_MS = 1000;
const kept = new Map();
// The ids of the pictures that orguard cannot read.
export const damaged = new Set();

// Resolves to an address for an <img>, or to null if there is no picture.
export function fetchPicture(path, query) {
  const key = JSON.stringify([path, query]);
  const address =
    kept.get(key) ??
    ask(path, { query, patience: PATIENCE_MS })
      .then(async (response) => URL.createObjectURL(await response.blob()))
      .catch((error) => {
        if (error.status === 400) damaged.add(query.picture);
        else kept.delete(key);
        return null;
      });
  kept.delete(key);
  kept.set(key, address);
  if (kept.size > MOST_KEPT) {
    const [oldest, dropped] = kept.entries().next().value;
    kept.delete(oldest);
    dropped.then((url) => url && URL.revokeObjectURL(url));
  }
  return address;
}

// An <img> has a `src` only while it shows the picture that was last asked for.
export const isShown = (image) => image.hasAttribute("src");
export const isLoading = (image) => !isShown(image) && !image.classList.contains("damaged");

export async function showPicture(image, path, query, onLoaded) {
  const wanted = JSON.stringify([path, query]);
  if (image.dataset.wanted === wanted) return;
  image.dataset.wanted = wanted;
  image.removeAttribute("src");
  image.classList.remove("damaged");
  const address = await fetchPicture(path, query);
  if (!address && !damaged.has(query.picture)) await pause(RETRY_MS);
  if (image.dataset.wanted !== wanted) return;
  if (address) image.src = address;
  else if (damaged.has(query.picture)) image.classList.add("damaged");
  else delete image.dataset.wanted;
  onLoaded();
}
