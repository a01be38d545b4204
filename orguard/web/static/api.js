// Requests to orguard. The token is kept for this origin alone, where a cookie would go to every port of the host.

const PATIENCE_MS = 3000;

// An answer from orguard that says no. Any other error means that orguard was not reached.
export class Refusal extends Error {
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

// Each tab has its own token, since one browser may show two rooms on two screens. A new tab takes the latest.
const STORES = [sessionStorage, localStorage];
const hasToken = () => "token" in sessionStorage;
export const forgetToken = () => STORES.forEach((store) => store.removeItem("token"));
// fetch throws on a header with other characters, and that would look like a lost connection.
const keepToken = (token) => STORES.forEach((store) => (store.token = token.trim().replace(/[^!-~]/g, "?")));
if ("token" in localStorage) sessionStorage.token ??= localStorage.token;
// Signing out in one tab signs out all of them.
addEventListener("storage", () => "token" in localStorage || forgetToken());

// An address with #token=… signs in. The token then leaves the address bar, so that it is not seen or bookmarked.
function takeTokenFromAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  if (!parts.has("token")) return false;
  // An address reads "+" as a space, which no token holds.
  keepToken(parts.get("token").replaceAll(" ", "+"));
  parts.delete("token");
  history.replaceState(null, "", `#${parts}`);
  return true;
}

takeTokenFromAddress();
addEventListener("hashchange", () => takeTokenFromAddress() && location.reload());

// The address is relative, so that the page works under any path of a proxy.
export async function ask(path, { query = {}, method = "GET", body, headers = {}, signal, patience = PATIENCE_MS } = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null && value !== "");
  const timeout = AbortSignal.timeout(patience);
  const response = await fetch(`api/${path}?${new URLSearchParams(given)}`, {
    method,
    headers: {
      ...(hasToken() && { Authorization: `Bearer ${sessionStorage.token}` }),
      ...(method !== "GET" && { "Content-Type": "application/json" }),
      ...headers,
    },
    body: JSON.stringify(body),
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  });
  // A proxy's error page is not JSON, so it counts as no answer.
  if (!response.ok) throw new Refusal(response.status, (await response.json()).detail);
  return response;
}

export const wordsFor = (error) => (error instanceof Refusal ? `${error.message}.` : "orguard does not answer.");

// Fills an <img>, and resolves to whether there was a picture.
export async function loadPicture(image, path, query, options = {}) {
  const response = await ask(path, { query, ...options });
  if (response.status === 204) return false;
  const blob = await response.blob();
  URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(blob);
  await image.decode();
  return true;
}

// Shows a form at the start of `parent`, and resolves once a token has been entered.
export function askForToken(parent) {
  const form = Object.assign(document.createElement("form"), { id: "login" });
  form.innerHTML = `
    <label>Enter the token to open this page <input id="token" type="password" autocomplete="off" required></label>
    <button class="primary">Open</button>
    <p class="dim">It is in the config, or else at the end of the address that orguard printed when it started.</p>
    <p class="error" role="alert"></p>`;
  form.querySelector(".error").textContent = hasToken() ? "That token is wrong." : "";
  parent.prepend(form);
  form.token.focus();
  return new Promise((resolve) => {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      keepToken(form.token.value);
      form.remove();
      resolve();
    });
  });
}

// As `ask`, but it has a token entered for as long as the present one is refused.
export async function askSigningIn(path, options) {
  for (;;) {
    try {
      return await ask(path, options);
    } catch (error) {
      if (error.status !== 401) throw error;
      await askForToken(document.body);
    }
  }
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
