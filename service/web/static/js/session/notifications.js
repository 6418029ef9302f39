// @ts-check
// The system's notifications, for a reader who has asked for them and is looking at another tab.

import { preferences } from "../preferences.js";
import { gameAddress, navigate } from "../router.js";

/** @type {Map<string, Notification>} by the key of its call */
const open = new Map();

/**
 * @param {Call[]} fresh the calls that have just come
 * @param {Call[]} all a notification closes when its call is over, or the reader is back
 */
export function notify(fresh, all) {
  for (const [key, notification] of open) {
    if (document.hidden && all.some((call) => call.key === key)) continue;
    notification.close();
    open.delete(key);
  }
  if (!document.hidden || !preferences.chosen.notify || window.Notification?.permission !== "granted") return;
  for (const { key, id, what, who, address } of fresh) {
    try {
      // Without `renotify`, a second one for the same game replaces the first in silence.
      const options = { body: who, tag: id, renotify: true };
      const notification = new Notification(what, options);
      notification.addEventListener("click", () => {
        focus();
        navigate(address ?? gameAddress(id));
      });
      open.set(key, notification);
    } catch {
      // Phones show only a service worker's notifications. The title still tells.
    }
  }
}
