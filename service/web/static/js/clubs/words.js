// @ts-check
// Addresses of clubs, and what a pool is called.

import { addressOf } from "../router.js";
import { account } from "../session/account.js";

/**
 * @param {string} id
 * @param {string} [invite]
 */
export function clubAddress(id, invite) {
  return addressOf({ club: id }, invite ? { invite } : {});
}

/** @param {string} id */
export function clubPath(id, rest = "") {
  return `v1/clubs/${encodeURIComponent(id)}${rest}`;
}

/**
 * The reader's club that has this pool.
 * @param {string | null} pool
 */
export function clubOf(pool) {
  return account.me?.clubs.find((club) => club.pool === pool);
}

/** @param {string} pool */
export function poolInWords(pool) {
  const club = clubOf(pool);
  return club ? `Club ${club.name}` : `Pool ${pool}`;
}
