// @ts-check
// Keeps something up to date: by its event stream while the tab is in view, and through any outage.

import { ApiError } from "../api.js";
import { health } from "./health.js";
import { listen } from "./stream.js";

const RETRY_MS = [250, 1000, 1000, 2000, 2000, 3000];
const HIDDEN_POLL_MS = 5000;

/**
 * @typedef {object} Subject
 * @property {() => Promise<string | null>} read reads it anew, and returns its stream's path if there is one to follow
 * @property {(name: string, data: any) => void} onEvent
 */

export class Feed {
  #subject;
  #signal;
  #attempt = new AbortController();
  #failures = 0;

  /**
   * @param {Subject} subject
   * @param {AbortSignal} [signal]
   */
  constructor(subject, signal) {
    this.#subject = subject;
    this.#signal = signal;
    document.addEventListener("visibilitychange", () => this.connect(), { signal });
    addEventListener("online", () => this.connect(), { signal });
    addEventListener("offline", () => this.connect(), { signal });
    signal?.addEventListener("abort", () => {
      this.#attempt.abort();
      this.#connected();
    });
  }

  async connect() {
    this.#attempt.abort();
    if (this.#signal?.aborted) return;
    const { signal } = (this.#attempt = new AbortController());
    let path;
    try {
      path = await this.#subject.read();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!signal.aborted) this.#retry(false);
      return;
    }
    if (signal.aborted) return;
    if (path && !document.hidden) return this.#follow(path, signal);
    this.#connected();
    // A browser has six connections to a host, so a hidden tab holds none.
    if (path) this.#connectIn(HIDDEN_POLL_MS);
  }

  /**
   * @param {string} path
   * @param {AbortSignal} signal
   */
  async #follow(path, signal) {
    const onEvent = (/** @type {string} */ name, /** @type {unknown} */ data) => {
      this.#connected();
      this.#subject.onEvent(name, data);
    };
    const end = await listen(path, onEvent, signal);
    if (!signal.aborted) this.#retry(end === "silent");
  }

  #connected() {
    this.#failures = 0;
    health.report(this, null);
  }

  /** @param {boolean} overdue whether the page may have been out of date for a while */
  #retry(overdue) {
    // A stream that drops and comes straight back is not worth a warning.
    if (overdue || this.#failures > 0) health.report(this, "offline");
    // The jitter spreads out the readers who all lost the same server.
    this.#connectIn(RETRY_MS[Math.min(this.#failures, RETRY_MS.length - 1)] * (1 + Math.random() / 2));
    this.#failures += 1;
  }

  /** @param {number} delay */
  #connectIn(delay) {
    const { signal } = this.#attempt;
    setTimeout(() => signal.aborted || this.connect(), delay);
  }
}
