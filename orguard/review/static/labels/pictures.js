// Pictures from orguard. They are fetched by script, since an <img> cannot send the token.

import { ask } from "./api.js";

const MOST_KEPT = 400;
const PATIENCE_MS = 30000;
const kept = new Map();

// Resolves to an address for an <img>, or to null if there is no picture.
export function fetchPicture(path, query) {
  const key = JSON.stringify([path, query]);
  const address =
    kept.get(key) ??
    ask(path, { query, patience: PATIENCE_MS })
      .then(async (response) => URL.createObjectURL(await response.blob()))
      .catch(() => (kept.delete(key), null));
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
export async function showPicture(image, path, query) {
  const wanted = JSON.stringify([path, query]);
  if (image.dataset.wanted === wanted) return;
  image.dataset.wanted = wanted;
  image.removeAttribute("src");
  const address = await fetchPicture(path, query);
  if (image.dataset.wanted !== wanted) return;
  if (address) image.src = address;
  else delete image.dataset.wanted;
}
