// @ts-check
// A move cannot wait for a dead connection to time out, since a clock is running. It is sent again beside the first
// try, under the same key, and the first answer counts.

import { ApiError, request } from "../api.js";
import { health } from "./health.js";
import { askWhyWhileSlow, pause } from "./send.js";

const PATIENCE_MS = 2000;
const AFTER_FAILURE_MS = 300;
// A browser has six connections to a host, so repeats must not pile up.
const REPEAT_TIMEOUT_MS = 5000;
const GIVE_UP_MS = 30_000;

/**
 * @param {string} path
 * @param {object} options
 * @param {object} options.body
 * @param {string} options.key
 * @param {number} options.thinkMs how long bots may think before the answer is due
 * @param {() => boolean} options.wanted can call off the repeats
 * @param {() => void} options.onRepeat
 */
export async function insist(path, { body, key, thinkMs, wanted, onRepeat }) {
  const source = {};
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
    const answer = request("POST", path, { body, key, timeout }).catch((error) => {
      if (!(error instanceof ApiError && error.mayPass)) throw error;
      failure = error;
      underWay -= 1;
      setTimeout(next, delay, null);
      return new Promise(() => {});
    });
    tries.push(answer);
  }

  try {
    for (;;) {
      const isWarming = health.has("warming");
      if (isWarming) giveUp = performance.now() + GIVE_UP_MS;
      const failed = new Promise((next) => (isWarming && underWay) || send(next));
      const answer = await Promise.race([...tries, failed, pause(PATIENCE_MS + thinkMs)]);
      if (answer) return answer;
      if (!wanted() || performance.now() > giveUp) throw failure;
      if (health.has("warming")) continue;
      health.report(source, "retrying");
      onRepeat();
    }
  } finally {
    stopAsking();
    health.report(source, null);
  }
}
