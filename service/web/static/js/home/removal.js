// @ts-check
// Takes a game off the reader's list: by deleting it if it is theirs alone, and else by leaving it to the others.

import { ApiError, gamePath } from "../api.js";
import { insist } from "../net/insist.js";
import { confirmed, showError } from "../notices.js";
import { isChallenged } from "../seats.js";
import { seek } from "../session/seek.js";

/**
 * @param {GameFacts} game
 * @returns {{verb: string, title: string, detail: string} | null} null for a game that has to be played out first
 */
export function removalOf(game) {
  if (game.can_delete) {
    return { verb: "Delete", title: "Delete this game?", detail: "Its moves and its links will be gone for good." };
  }
  // To leave a tournament's game before it begins is to lose it.
  if (!game.can_leave || (game.tournament_id && game.status === "waiting")) return null;
  if (isChallenged(game)) {
    return { verb: "Decline", title: "Decline this challenge?", detail: "It will be off your list." };
  }
  return game.status === "waiting"
    ? { verb: "Leave", title: "Give up your seat?", detail: "Somebody else can then be invited to it." }
    : { verb: "Remove", title: "Take this game off your list?", detail: "The others keep it, and your record stays." };
}

/**
 * @param {GameFacts} game
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether it is off the list
 */
export async function takeOffList(game, signal) {
  const removal = removalOf(game);
  if (!removal || !(await confirmed({ ...removal, yes: `Yes, ${removal.verb.toLowerCase()}` }, signal))) return false;
  try {
    // Or the search would open the game again.
    if (game.is_match && game.status === "waiting") await seek.cancel();
    await (game.can_delete ? insist("DELETE", gamePath(game.id)) : insist("POST", gamePath(game.id, "/leave")));
  } catch (error) {
    if (error instanceof ApiError && error.code === "game_not_found") return true;
    showError(error);
    return false;
  }
  return true;
}
