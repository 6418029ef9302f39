// Messages that float over any view: errors, news, the state of the connection, and questions.

import { ApiError } from "./api.js";
import { element, mount, redraw } from "./dom.js";

const NEWS_MS = 5000;
const notice = document.getElementById("notice");
const connection = document.getElementById("connection");
let expiry;
let tellsOfOutage = false;

export function clearNotice() {
  clearTimeout(expiry);
  tellsOfOutage = false;
  notice.replaceChildren();
}

function showNotice(kind, text) {
  clearNotice();
  const dismiss = element("button", { class: "quiet square", "data-icon": "close", "aria-label": "Dismiss" });
  dismiss.addEventListener("click", clearNotice);
  notice.append(element("div", { class: `toast ${kind}` }, element("p", {}, text), dismiss));
}

export function showNews(text) {
  showNotice("news", text);
  expiry = setTimeout(clearNotice, NEWS_MS);
}

/** The words for a failed request. Anything else is a fault of the page, and belongs in the console. */
export function explain(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}

export function showError(error) {
  showNotice("error", explain(error));
  tellsOfOutage = error.code === "unreachable";
}

export function showConnection(connected) {
  if (connected && tellsOfOutage) clearNotice();
  redraw(connection, connected, () =>
    connected ? [] : [element("p", { class: "toast offline" }, "Connection lost. Reconnecting…")],
  );
}

/** Asks before something that cannot be taken back. Leaving the view counts as no. */
export function confirmed({ title, detail, yes }) {
  const parts = mount("confirm", document.getElementById("view"));
  parts.title.textContent = title;
  parts.detail.textContent = detail;
  parts.yes.textContent = yes;
  parts.dialog.showModal();
  return new Promise((resolve) => {
    parts.dialog.addEventListener("close", () => {
      parts.dialog.remove();
      resolve(parts.dialog.returnValue === "yes");
    });
  });
}
