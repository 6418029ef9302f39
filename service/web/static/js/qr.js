// @ts-check
// A link as a QR code, which the server draws.

import { request } from "./api.js";

/**
 * The address goes in the body, which no log holds.
 * @param {string} address
 * @returns {Promise<string | null>} the picture's address; without one, the link can still be copied
 */
export async function qrCodeOf(address) {
  const answer = await request("POST", "qr", { body: new Blob([address]) }).catch(() => null);
  return answer?.picture ?? null;
}
