// Calls to the service. Addresses are relative, so that the page works under a proxy's path prefix.

const TIMEOUT_MS = 30_000;
// For a plain read, which waits for no engine: one that takes longer has gone down a dead connection.
export const QUICKLY = { timeout: 8000 };
// The Date header counts whole seconds and servers cache it, so a smaller difference says nothing.
const CREDIBLE_SKEW_MS = 2500;

// The service's own `detail` is written for programmers; these are the refusals that players meet.
const PLAIN_WORDS = {
  unreachable: "The server cannot be reached. Check your connection and try again.",
  version_mismatch: "The game changed just before that. Have a look, then try again.",
  conflict: "The game changed at the same moment. Have a look, then try again.",
  game_not_found: "The link may be incomplete, or the game may have been deleted.",
  invalid_invite: "This invite is not valid for this game. Ask for the link again.",
  seat_taken: "Someone else has already used this invite. You can still watch.",
  session_required: "This browser is not signed in to the game. Playing needs cookies.",
  game_over: "The game ended just before that.",
  proposal_open: "Another request came first. Answer that one.",
  invalid_link: "This link has been used already, or is over ten minutes old. Make a new one on the other device.",
  hints_disabled: "Hints and review are off until this game is over.",
  engine_locked: "This server keeps its bots, hints and reviews for its organisers.",
  too_many_challenges: "This player has too many challenges from you to answer already.",
  no_proposal: "That request is no longer open.",
  busy: "The server is busy. Try again in a moment.",
  rate_limited: "That was too many requests. Try again in a moment.",
  storage_unavailable: "The server cannot reach its database. Try again in a moment.",
};

export class ApiError extends Error {
  constructor(status, { code, detail, errors = [] }) {
    super(PLAIN_WORDS[code] ?? detail ?? `The server answered with an error (${status}). Try again in a moment.`);
    this.status = status;
    this.code = code;
    this.errors = errors;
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
 * `key`, a repeat changes nothing more. A `body` that is a Blob is sent as it is.
 */
export async function request(method, path, options = {}) {
  const { body, version, key, timeout = TIMEOUT_MS } = options;
  const headers = {};
  const isFile = body instanceof Blob;
  if (body && !isFile) headers["Content-Type"] = "application/json";
  if (key) headers["Idempotency-Key"] = key;
  if (version) headers["If-Match"] = `"${version}"`;
  let response, text;
  try {
    const signal = AbortSignal.timeout(timeout);
    const content = isFile ? body : JSON.stringify(body);
    response = await fetch(path, { method, headers, body: content, cache: "no-store", signal });
    text = await response.text();
  } catch {
    throw new ApiError(0, { code: "unreachable" });
  }
  noteSkew(response);
  if (response.ok) answers.dispatchEvent(new Event("answer"));
  if (response.status === 204) return null;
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
