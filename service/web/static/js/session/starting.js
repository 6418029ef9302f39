// @ts-check
// Creates a game, and goes to it.

import { send } from "../net/send.js";
import { gameAddress, navigate } from "../router.js";
import { account } from "./account.js";

/**
 * @param {object} body
 * @param {AbortSignal} signal a reader who has gone elsewhere meanwhile is left there
 * @param {string} [name] the reader's own
 */
export async function startGame(body, signal, name) {
  await account.ensure(name);
  const game = await send("POST", "v1/games", { body });
  if (!signal.aborted) navigate(gameAddress(game.id), { fresh: true });
}

/** @param {Rules} rules */
export function rulesOf({ rows, columns, win_length, variant }) {
  return { rows, columns, win_length, variant };
}
