// @ts-check
// What every screen but a game's does on opening, and the state of a request that a button makes.

import { mount } from "./dom.js";
import { Model } from "./model.js";
import { noteFailure } from "./notices.js";
import { setTitle } from "./title.js";

/**
 * Mounts a template that has a `title` part, which gets the focus when the reader has come from another screen.
 * @param {string} template
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {string} title
 * @returns {Parts}
 */
export function openScreen(template, view, route, title) {
  const parts = mount(template, view);
  setTitle(title);
  if (route.moved) parts.title.focus({ preventScroll: true });
  return parts;
}

/**
 * @param {HTMLElement} view
 * @param {string} title
 * @param {string} detail
 */
export function showDeadEnd(view, title, detail) {
  view.replaceChildren();
  const parts = mount("dead-end", view);
  setTitle(title);
  parts.title.textContent = title;
  parts.detail.textContent = detail;
  parts.title.focus({ preventScroll: true });
}

export class Errand extends Model {
  busy = false;
  /** Why it failed last time, in words. */
  error = "";

  /** @param {() => Promise<unknown>} work */
  async run(work) {
    this.busy = true;
    this.clear();
    try {
      await work();
    } catch (error) {
      noteFailure(this, error);
    } finally {
      this.busy = false;
      this.changed();
    }
  }

  clear() {
    this.error = "";
    this.changed();
  }
}
