// Calls to the service. Addresses are relative, so that the page works under a proxy's path prefix.

import { refusalInWords } from "./refusals.js";

const TIMEOUT_MS = 30_000;
// For a plain read, which waits for no engine: one that takes longer has gone down a dead connection.
export const QUICKLY = { timeout: 8000 };
// The Date header counts whole seconds and servers cache it, so a smaller difference says nothing.
const CREDIBLE_SKEW_MS = 2500;

export class ApiError extends Error {
  constructor(status, problem) {
    const { code, errors = [], games = [], game_count: gameCount = 0 } = problem;
    super(refusalInWords(status, problem));
    this.status = status;
    this.code = code;
    this.errors = errors;
    /** Those of a file that has several. */
    this.games = games;
    this.gameCount = gameCount;
    /** Whether the same request may succeed in a moment. */
    this.mayPass = [0, 502, 503, 504].includes(status);
  }
}

let skewMs = 0;
const answers = new EventTarget();

export function onAnswer(listener) {
  answers.addEventListener("answer", listener);
}

/** The time by the server's clock, which is the one that deadlines follow. */
export function serverNow() {
  return Date.now() + skewMs;
}

function noteSkew(response) {
  const difference = Date.parse(response.headers.get("Date")) + 500 - Date.now();
  if (!Number.isNaN(difference)) skewMs = Math.abs(difference) > CREDIBLE_SKEW_MS ? difference : 0;
}

export function gamePath(id, rest = "") {
  return `v1/games/${encodeURIComponent(id)}${rest}`;
}

/**
 * Returns the answer's JSON or throws an ApiError. With `version`, a game that has moved on refuses the change. With
 * `key`, a repeat changes nothing more. A `body` that is a Blob is sent as it is. A read answers null if its subject is
 * still at the version that is `known`. `signal` gives it up. `onVersion` is told the answer's ETag.
 */
export async function request(method, path, options = {}) {
  const { body, version, known, key, timeout = TIMEOUT_MS } = options;
  const headers = {};
  const isFile = body instanceof Blob;
  if (body && !isFile) headers["Content-Type"] = "application/json";
  if (key) headers["Idempotency-Key"] = key;
  if (version) headers["If-Match"] = `"${version}"`;
  if (known) headers["If-None-Match"] = `"${known}"`;
  let response, text;
  const connection = new AbortController();
  const { signal } = connection;
  const timer = setTimeout(() => connection.abort(), timeout);
  options.signal?.addEventListener("abort", () => connection.abort());
  try {
    const content = isFile ? body : JSON.stringify(body);
    response = await fetch(path, { method, headers, body: content, cache: "no-store", signal });
    text = await response.text();
  } catch {
    throw new ApiError(0, { code: "unreachable" });
  } finally {
    clearTimeout(timer);
  }
  noteSkew(response);
  if (response.ok) answers.dispatchEvent(new Event("answer"));
  options.onVersion?.(Number(response.headers.get("ETag")?.match(/\d+/)));
  if (response.status === 204 || response.status === 304) return null;
  const answer = parse(text);
  if (!response.ok || !answer) throw new ApiError(response.status, answer ?? {});
  return answer;
}

function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null; // a proxy's own error page
  }
}
