// @ts-check
// Requests that may take the server long: sent again only once they have failed, under one key so that they count once.

import { ApiError, request } from "../api.js";
import { health } from "./health.js";

const RETRY_MS = [300, 1000, 2000];
const SLOW_MS = 2000;

/**
 * Only for requests that are safe to repeat: reads, deletions, and the POSTs that take an Idempotency-Key.
 * @param {string} method
 * @param {string} path
 * @param {{body?: object, version?: number, wanted?: () => boolean}} [options] `wanted` can call off the retries
 */
export async function send(method, path, { body, version, wanted = () => true } = {}) {
  const key = method === "POST" ? newKey() : undefined;
  const source = {};
  const stopAsking = askWhyWhileSlow();
  try {
    for (let failures = 0; ;) {
      try {
        return await request(method, path, { body, version, key });
      } catch (error) {
        if (!(error instanceof ApiError && error.mayPass && wanted()) || failures === RETRY_MS.length) throw error;
        if (!health.has("warming")) health.report(source, "retrying");
        await pause(RETRY_MS[failures]);
        if (!health.has("warming")) failures += 1;
        if (!wanted()) throw error;
      }
    }
  } finally {
    stopAsking();
    health.report(source, null);
  }
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** A server's first start compiles the engine, which takes longer than a request waits. */
export function askWhyWhileSlow() {
  const source = {};
  let asking = true;
  const ask = async () => {
    const failure = await request("GET", "readyz").catch((error) => error);
    if (!asking) return;
    health.report(source, failure.code === "busy" ? "warming" : null);
    timer = setTimeout(ask, SLOW_MS);
  };
  let timer = setTimeout(ask, SLOW_MS);
  return () => {
    asking = false;
    clearTimeout(timer);
    health.report(source, null);
  };
}

// crypto.randomUUID needs HTTPS, which a server on a home network seldom has.
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
