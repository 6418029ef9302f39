// Messages that float over any view: errors, news, the state of the connection, and questions.

import { ApiError, onAnswer, QUICKLY, request } from "./api.js";
import { element, mount, redraw } from "./dom.js";
import { health } from "./net/health.js";

const NEWS_MS = 5000;
const KNOCK_MS = 2000;
const BACK_IN_TOUCH = "The connection was lost, and is back now. Try again.";
const TROUBLES = {
  warming: "The engine is getting ready. A server’s first start takes a minute or two.",
  offline: "Connection lost. Reconnecting…",
  retrying: "No answer yet. Trying again…",
};
const notice = document.getElementById("notice");
const connection = document.getElementById("connection");
let expiry;
const awaitingAnswer = [];
let knocking;

export function clearNotice() {
  clearTimeout(expiry);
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

function whenBackInTouch(action) {
  awaitingAnswer.push(action);
  knocking ??= setInterval(() => request("GET", "readyz", QUICKLY).catch(() => {}), KNOCK_MS);
}

/** Puts those words in a model's `error`. If they say that the server is out of reach, they change when it is not. */
export function noteFailure(model, error, onChange = () => model.changed()) {
  model.error = explain(error);
  if (error.status !== 0) return;
  whenBackInTouch(() => {
    if (model.error !== error.message) return;
    model.error = BACK_IN_TOUCH;
    onChange();
  });
}

export function showTrouble(text) {
  showNotice("error", text);
}

export function showError(error) {
  showTrouble(explain(error));
  const toast = notice.firstChild;
  if (error.mayPass) whenBackInTouch(() => toast.remove());
}

export function showConnection() {
  onAnswer(() => {
    knocking = clearInterval(knocking);
    for (const action of awaitingAnswer.splice(0)) action();
  });
  health.watch(() => {
    const words = TROUBLES[Object.keys(TROUBLES).find((trouble) => health.has(trouble))];
    redraw(connection, [words], () => (words ? [element("p", { class: "toast busy" }, words)] : []));
  });
}

/** Asks before something that cannot be taken back, unless it `isSafe`. Leaving the view counts as no. */
export function confirmed({ title, detail, yes, isSafe = false }, signal) {
  const parts = mount("confirm", document.getElementById("view"));
  parts.title.textContent = title;
  parts.detail.textContent = detail;
  parts.yes.textContent = yes;
  if (isSafe) parts.yes.className = "primary";
  parts.dialog.showModal();
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(false));
    parts.dialog.addEventListener("close", () => {
      parts.dialog.remove();
      resolve(parts.dialog.returnValue === "yes");
    });
  });
}
