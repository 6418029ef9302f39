// The address decides what is shown, so that Reload, Back and links all work.

let show;
let current = new AbortController();

/** Calls `showView(route, signal)` now and on each change of address. The signal aborts when that view is left. */
export function startRouter(showView) {
  show = showView;
  addEventListener("popstate", () => enter({ moved: true }));
  document.addEventListener("click", followLink);
  enter({ moved: false });
}

export function navigate(address, options = {}) {
  const target = new URL(address, location.href).href;
  if (target !== location.href) history.pushState(null, "", target);
  scrollTo(0, 0);
  enter({ ...options, moved: true });
}

/** The invite travels in the fragment, which browsers never send, so it reaches no log. */
export function gameAddress(id, invite) {
  const address = new URL(`?game=${encodeURIComponent(id)}`, location.href);
  if (invite) address.hash = `invite=${encodeURIComponent(invite)}`;
  return address.href;
}

export function dropInviteFromAddress() {
  history.replaceState(null, "", location.pathname + location.search);
}

function enter(options) {
  current.abort();
  current = new AbortController();
  const query = new URLSearchParams(location.search);
  const invite = new URLSearchParams(location.hash.slice(1)).get("invite");
  show({ gameId: query.get("game"), view: query.get("view"), invite, ...options }, current.signal);
}

function followLink(event) {
  const link = event.target.closest("a[data-route]");
  if (!link || event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.href);
}
