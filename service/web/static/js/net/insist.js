// @ts-check
// A change to a game cannot wait for a dead connection to time out, since a clock may be running. It is sent again
// beside the first try, under the same key, and the first answer counts.

import { ApiError, request } from "../api.js";
import { health } from "./health.js";
import { askWhyWhileSlow, newKey, pause } from "./send.js";

const PATIENCE_MS = 2000;
const AFTER_FAILURE_MS = 300;
// A browser has six connections to a host, so repeats must not pile up.
const REPEAT_TIMEOUT_MS = 5000;
const GIVE_UP_MS = 30_000;

/**
 * Only for requests that are safe to repeat, and that cost the server little but the bots' thinking.
 * @param {string} method
 * @param {string} path
 * @param {object} [options]
 * @param {object} [options.body]
 * @param {number} [options.version]
 * @param {number} [options.known]
 * @param {string} [options.key]
 * @param {number} [options.thinkMs] how long bots may think before the answer is due
 * @param {() => boolean} [options.wanted] can call off the repeats
 * @param {() => void} [options.onRepeat]
 * @returns {Promise<any>}
 */
export async function insist(method, path, { thinkMs = 0, wanted = () => true, onRepeat, ...options } = {}) {
  const key = options.key ?? (method === "POST" ? newKey() : undefined);
  const done = new AbortController();
  const stopAsking = askWhyWhileSlow();
  /** @type {Promise<any>[]} each settles only with an answer or a refusal */
  const tries = [];
  let giveUp = performance.now() + GIVE_UP_MS + thinkMs;
  let failure = new ApiError(0, { code: "unreachable", detail: null });
  let underWay = 0;

  /** @param {(value: null) => void} next called when another try is due */
  function send(next) {
    const timeout = thinkMs + (underWay ? REPEAT_TIMEOUT_MS : GIVE_UP_MS);
    const delay = Math.min(PATIENCE_MS, AFTER_FAILURE_MS * 2 ** tries.length);
    underWay += 1;
    const settled = request(method, path, { ...options, key, timeout, signal: done.signal }).then(
      (answer) => ({ answer }),
      (error) => {
        if (!(error instanceof ApiError && error.mayPass)) throw error;
        failure = error;
        underWay -= 1;
        setTimeout(next, delay, null);
        return new Promise(() => {});
      },
    );
    tries.push(settled);
  }

  try {
    for (;;) {
      const isWarming = health.has("warming");
      if (isWarming) giveUp = performance.now() + GIVE_UP_MS;
      const failed = new Promise((next) => (isWarming && underWay) || send(next));
      const settled = await Promise.race([...tries, failed, pause(PATIENCE_MS + thinkMs)]);
      if (settled) return settled.answer;
      if (!wanted() || performance.now() > giveUp) throw failure;
      if (health.has("warming")) continue;
      health.report(done, "retrying");
      onRepeat?.();
    }
  } finally {
    done.abort();
    stopAsking();
    health.report(done, null);
  }
}
