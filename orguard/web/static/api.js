// Requests to orguard. The token is kept for this origin alone, where a cookie would go to every port of the host.

const PATIENCE_MS = 3000;

export class Refusal extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

export const hasToken = () => localStorage.getItem("token") !== null;
export const setToken = (token) => localStorage.setItem("token", token.trim().replace(/[^!-~]/g, "?"));

export async function ask(path, query = {}, method = "GET", body = undefined) {
  const headers = hasToken() ? { Authorization: `Bearer ${localStorage.getItem("token")}` } : {};
  if (body) headers["Content-Type"] = "application/json";
  const response = await fetch(`/api/${path}?${new URLSearchParams(query)}`, {
    method,
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) throw new Refusal(response.status, (await response.json()).detail);
  return response;
}

export const wordsFor = (error) => (error instanceof Refusal ? error.message : "orguard does not answer.");

// Resolves to whether there was a picture.
export async function loadPicture(image, path, query) {
  const response = await ask(path, query);
  if (response.status === 204) return false;
  const earlier = image.src;
  image.src = URL.createObjectURL(await response.blob());
  await image.decode().finally(() => URL.revokeObjectURL(earlier));
  return true;
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
