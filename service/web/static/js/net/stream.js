// @ts-check
// Reads server-sent events with fetch. EventSource hides the server's pings, so it cannot tell a quiet stream from a
// dead one.

// The server pings every 15 s.
const SILENCE_MS = 25_000;

/**
 * Listens until the stream is over, and says why it is.
 * @param {string} path
 * @param {(name: string, data: any) => void} onEvent
 * @param {AbortSignal} signal
 * @returns {Promise<"silent" | "ended">}
 */
export async function listen(path, onEvent, signal) {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  signal.addEventListener("abort", hangUp);
  let watchdog = setTimeout(hangUp, SILENCE_MS);
  const decoder = new TextDecoder();
  let unfinished = "";

  const response = await fetch(path, { cache: "no-store", signal: connection.signal }).catch(() => null);
  const reader = response?.ok ? response.body?.getReader() : null;
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    clearTimeout(watchdog);
    if (!chunk || chunk.done) return connection.signal.aborted ? "silent" : "ended";
    watchdog = setTimeout(hangUp, SILENCE_MS);
    const events = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) {
      const name = field(event, "event");
      if (name && !signal.aborted) onEvent(name, JSON.parse(field(event, "data") || "null"));
    }
  }
}

/**
 * @param {string} event
 * @param {string} name
 */
function field(event, name) {
  const line = event.split("\n").find((candidate) => candidate.startsWith(`${name}:`));
  return line?.slice(name.length + 1).trim();
}
