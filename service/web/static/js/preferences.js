// @ts-check
// What the reader has chosen once and should not have to choose again.

import { keep, recall } from "./kept.js";
import { Model } from "./model.js";

const DEFAULTS = { level: 4, watchLevel: 4, pace: 600, stones: true, numbers: false, sound: true, notify: false };

class Preferences extends Model {
  /** @type {typeof DEFAULTS} */
  chosen = { ...DEFAULTS, ...recall("localStorage", "preferences") };

  /** @param {Partial<typeof DEFAULTS>} choices */
  choose(choices) {
    this.chosen = { ...this.chosen, ...recall("localStorage", "preferences"), ...choices };
    keep("localStorage", "preferences", this.chosen);
    this.changed();
  }
}

export const preferences = new Preferences();
