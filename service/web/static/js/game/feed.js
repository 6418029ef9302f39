// Keeps one game up to date: by its event stream while the tab is in view, and through any outage.

import { gamePath } from "../api.js";
import { hasOtherPeople } from "../seats.js";

const RETRY_MS = [250, 1000, 1000, 2000, 2000, 3000];
const HIDDEN_POLL_MS = 5000;

export class Feed {
  #match;
  #listener;
  #signal;
  #stream = null;
  #timer;
  #attempt = 0;
  #failures = 0;

  /** `listener` has `onConnection(connected)` and `onGone(error)`, whose error is null after a deletion. */
  constructor(match, listener, signal) {
    this.#match = match;
    this.#listener = listener;
    this.#signal = signal;
    document.addEventListener("visibilitychange", () => this.connect(), { signal });
    addEventListener("online", () => this.connect(), { signal });
    addEventListener("offline", () => this.#retry(), { signal });
    signal.addEventListener("abort", () => this.#stop());
  }

  /** Reads the game, then listens. A stream cannot tell a missing game from a missing server; the read can. */
  async connect() {
    this.#stop();
    if (this.#signal.aborted) return;
    const attempt = this.#attempt;
    const error = await this.#match.refresh();
    if (attempt !== this.#attempt) return;
    if (error?.status === 404) this.#listener.onGone(error);
    else if (error) this.#retry();
    else if (document.hidden) this.#rest();
    else this.#listen();
  }

  #listen() {
    this.#stream = new EventSource(gamePath(this.#match.id, "/events"));
    this.#stream.addEventListener("game", (event) => {
      this.#connected();
      this.#match.receive(JSON.parse(event.data));
    });
    this.#stream.addEventListener("deleted", () => {
      this.#stop();
      this.#listener.onGone(null);
    });
    // EventSource retries by itself, but gives up for good on a proxy's 502 or the server's 503.
    this.#stream.addEventListener("error", () => this.#retry());
  }

  // A browser has six connections to a host, so a hidden tab holds none. It polls, for its title to say whose turn it is.
  #rest() {
    this.#connected();
    const { game } = this.#match;
    if (game.status !== "finished" && hasOtherPeople(game)) this.#connectIn(HIDDEN_POLL_MS);
  }

  #connected() {
    this.#failures = 0;
    this.#listener.onConnection(true);
  }

  #retry() {
    this.#stop();
    // A stream that drops and comes straight back is not worth a warning.
    if (this.#failures > 0) this.#listener.onConnection(false);
    // The jitter spreads out the readers who all lost the same server.
    this.#connectIn((RETRY_MS[this.#failures] ?? RETRY_MS.at(-1)) * (1 + Math.random() / 2));
    this.#failures += 1;
  }

  #connectIn(delay) {
    this.#timer = setTimeout(() => this.connect(), delay);
  }

  #stop() {
    this.#attempt += 1;
    clearTimeout(this.#timer);
    this.#stream?.close();
    this.#stream = null;
  }
}
