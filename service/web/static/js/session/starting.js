// @ts-check
// Creates a game, and goes to it.

import { insist } from "../net/insist.js";
import { gameAddress, navigate } from "../router.js";
import { account } from "./account.js";

/**
 * @param {{players: object[], think_ms?: number, [field: string]: unknown}} body
 * @param {AbortSignal} signal a reader who has gone elsewhere meanwhile is left there
 * @param {string} [name] the reader's own, if they have typed one
 */
export async function startGame(body, signal, name) {
  await account.ensure(name);
  const game = await insist("POST", "v1/games", { body, thinkMs: (body.think_ms ?? 0) * (body.players.length - 1) });
  if (!signal.aborted) navigate(gameAddress(game.id), { fresh: true });
}

/** @param {Rules} rules */
export function rulesOf({ rows, columns, win_length, variant }) {
  return { rows, columns, win_length, variant };
}
