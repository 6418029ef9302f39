// @ts-check
// The ways in that this server offers, and the trip to its sign-in provider and back.

import { QUICKLY, request } from "../api.js";
import { keep, recall } from "../kept.js";
import { Model } from "../model.js";

/** @type {Record<string, string>} */
const FAILURES = {
  refused: "You were not signed in: it was cancelled, or the provider refused.",
  expired: "That sign-in took too long, or began in another browser. Try again.",
  not_welcome: "That account is not one that this server admits. Try another.",
  busy: "The sign-in provider cannot be reached. Try again in a moment.",
};

class Access extends Model {
  /** @type {{join_code: boolean, sign_in: boolean} | null} */
  ways = null;
  /** Why the last trip to the provider failed, in words. */
  failure = "";

  async load() {
    this.ways ??= await request("GET", "auth/options", QUICKLY);
    this.changed();
  }

  /** @param {string} address where to go on to. It may hold an invite, so it stays in this tab. */
  leaveForProvider(address) {
    keep("sessionStorage", "after sign-in", address);
    location.assign("auth/sign-in");
  }

  /**
   * @param {string} outcome as the server has put it in the address
   * @returns {string} where to go on to
   */
  returnFromProvider(outcome) {
    const address = recall("sessionStorage", "after sign-in") ?? "./";
    keep("sessionStorage", "after sign-in", null);
    this.failure = outcome === "done" ? "" : Object.hasOwn(FAILURES, outcome) ? FAILURES[outcome] : FAILURES.refused;
    return address;
  }
}

export const access = new Access();
