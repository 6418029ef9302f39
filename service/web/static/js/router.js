// The address decides what is shown, so that Reload, Back and links all work.

const REWRITE_MS = 1000;

let show;
let rewriting;
let current = new AbortController();

/** Calls `showView(route, signal)` now and on each change of address. The signal aborts when that view is left. */
export function startRouter(showView) {
  show = showView;
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => enter({ moved: true }));
  document.addEventListener("click", followLink);
  enter({ moved: false });
}

/** With `replace`, Back skips the view that is being left. */
export function navigate(address, options = {}) {
  const target = new URL(address, location.href).href;
  rememberPlace({ scroll: scrollY });
  if (options.replace || target === location.href) history.replaceState(null, "", target);
  else history.pushState(null, "", target);
  scrollTo(0, 0);
  enter({ ...options, moved: true });
}

/** Adds to what a view finds in `history.state` when the reader comes back to it. */
export function rememberPlace(place) {
  history.replaceState({ ...history.state, ...place }, "");
}

/** Puts a view's own changes in its address, and what it cannot hold in `history.state`, without adding to Back. */
export function rewriteAddress(address, place) {
  clearTimeout(rewriting);
  const state = { ...history.state, ...place };
  if (address === location.href && JSON.stringify(state) === JSON.stringify(history.state)) return;
  // Browsers ignore or refuse changes that come as fast as a held key's, so a second look makes sure.
  rewriting = setTimeout(rewriteAddress, REWRITE_MS, address, place);
  try {
    history.replaceState(state, "", address);
  } catch {}
}

/** Secrets travel in the fragment, which browsers never send, so they reach no log. */
export function addressOf(query, secrets = {}) {
  const address = new URL(location.pathname, location.href);
  address.search = new URLSearchParams(query);
  address.hash = new URLSearchParams(secrets);
  return address.href;
}

export function gameAddress(id, secrets = {}) {
  return addressOf({ game: id }, secrets);
}

export function dropSecretsFromAddress() {
  history.replaceState(null, "", location.pathname + location.search);
}

function enter(options) {
  clearTimeout(rewriting);
  current.abort();
  current = new AbortController();
  const query = new URLSearchParams(location.search);
  const secrets = new URLSearchParams(location.hash.slice(1));
  show({ query, secrets, ...options }, current.signal);
}

function followLink(event) {
  const link = event.target.closest("a[data-route]");
  if (!link || event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.href);
}
