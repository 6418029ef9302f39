// @ts-check
// The devices that share the session, and the link that adds one.

import { ApiError, QUICKLY, request, serverNow } from "../api.js";
import { keep, recall } from "../kept.js";
import { send } from "../net/send.js";
import { qrCodeOf } from "../qr.js";
import { addressOf } from "../router.js";
import { Errand } from "../screen.js";
import { account } from "./account.js";
import { seek } from "./seek.js";

const LOOK_MS = 2000;
// Enough of a link to know it again, and too little to use it.
const TELLING_CHARACTERS = 6;

/** @param {string} link */
export function isMadeHere(link) {
  return recall("localStorage", "made link") === link.slice(-TELLING_CHARACTERS);
}

/** @typedef {{id: string, label: string | null, created_at: string, current: boolean}} Device */

export class Devices extends Errand {
  /** @type {Device[]} */
  all = [];
  /** @type {{address: string, picture: string | null, expires: number} | null} */
  link = null;
  /** Shown only once, since the server keeps only its hash. */
  recovery = "";

  /** @param {AbortSignal} signal */
  constructor(signal) {
    super();
    // No event tells of a new device.
    const looking = setInterval(() => this.link && this.#load().catch(() => null), LOOK_MS);
    signal.addEventListener("abort", () => clearInterval(looking));
  }

  load() {
    return this.run(async () => {
      await account.refresh();
      await this.#load();
    });
  }

  makeLink() {
    return this.run(async () => {
      await account.ensure();
      this.link = null;
      await this.#load();
      const { link, expires_at: expiry } = await request("POST", "v1/me/links");
      keep("localStorage", "made link", link.slice(-TELLING_CHARACTERS));
      const address = addressOf({}, { link });
      this.link = { address, picture: await qrCodeOf(address), expires: Date.parse(expiry) };
    });
  }

  makeRecovery() {
    return this.run(async () => {
      await account.ensure();
      this.recovery = ""; // even if the answer is lost, the old one is no more
      ({ recovery: this.recovery } = await request("POST", "v1/me/recovery"));
      await this.#load();
    });
  }

  /** @param {Device} device */
  signOut(device) {
    return this.run(async () => {
      if (device.current) await seek.cancel();
      if (device.current) this.recovery = "";
      await send("DELETE", `v1/me/tokens/${encodeURIComponent(device.id)}`).catch((error) => {
        if (!(error instanceof ApiError && [401, 404].includes(error.status))) throw error; // else it is out already
      });
      await account.refresh();
      await this.#load();
    });
  }

  async #load() {
    const before = this.all.length;
    this.all = account.me ? (await request("GET", "v1/me/tokens", QUICKLY)).tokens : [];
    const isSpent = this.all.length > before || !account.me;
    if (this.link && (isSpent || this.link.expires < serverNow())) this.link = null;
    this.changed();
  }
}
