// @ts-check
// The buttons that block an opponent, or whoever has sent a challenge.

import { element, onPress } from "../dom.js";
import { explain } from "../notices.js";
import { drawRows } from "../rows.js";
import { isChallenged, isSeated, rivalsIn } from "../seats.js";
import { account } from "../session/account.js";
import { blocks } from "../session/blocks.js";
import { rivalName } from "../words.js";

/**
 * @param {Parts} parts
 * @param {import("./controller.js").GameController} controller
 */
export function blocking(parts, controller) {
  const { signal } = controller;
  let hasAsked = false;
  blocks.watch(() => controller.changed(), signal);

  /** @param {import("../session/blocks.js").Person & {isBlocked: boolean}} person */
  function row(person) {
    const label = element("span", {}, `${person.isBlocked ? "Unblock" : "Block"} ${person.name}`);
    const button = element("button", { type: "button", class: "quiet", "data-icon": "block" }, label);
    onPress(button, () => (person.isBlocked ? blocks.remove(person) : blocks.add(person, signal)));
    return element("div", {}, button);
  }

  return function render() {
    const { game } = controller;
    /** @type {Player[]} */
    const rivals = isSeated(game) || isChallenged(game) ? rivalsIn(game) : [];
    if (rivals.length && account.me && !hasAsked) {
      hasAsked = true;
      blocks.load().catch(explain); // without the list, a button offers a block that is there already
    }
    const people = rivals.map((player) => ({
      id: String(player.session_id),
      name: rivalName(game, player),
      isBlocked: blocks.has(String(player.session_id)),
    }));
    const isOnForm = isChallenged(game) && !game.has_organiser;
    drawRows(parts.blockChallenger, isOnForm ? people : [], row);
    drawRows(parts.blockRivals, isOnForm ? [] : people, row);
  };
}
