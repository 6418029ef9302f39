// @ts-check
// A list of games as cards, with what to do when it is long or did not load.

import { serverNow } from "../api.js";
import { tokenOf } from "../board/pieces.js";
import { element, onPress, setText } from "../dom.js";
import { boardInWords, demandOf, playersInWords, standingOf } from "../phrases.js";
import { gameAddress } from "../router.js";
import { drawRows } from "../rows.js";
import { counted } from "../words.js";
import { removalOf, takeOffList } from "./removal.js";

const TIME_UNITS = /** @type {const} */ ([
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
]);

/**
 * @param {Parts} parts with `title`, `more`, `failure`, `error` and `retry`
 * @param {import("./list.js").GameList} list
 * @param {AbortSignal} signal
 * @returns {(sections: [HTMLElement, GameFacts[]][]) => void} draws each section's games into its element
 */
export function entries(parts, list, signal) {
  const scroll = history.state?.scroll ?? 0;
  let isPlaced = false;
  onPress(parts.retry, () => list.load());
  onPress(parts.more, async () => {
    const shown = parts.list.childElementCount;
    await list.showMore();
    parts.list.children[shown]?.querySelector("a").focus();
  });

  /** @param {GameFacts} game */
  async function remove(game) {
    if (!(await takeOffList(game, signal))) return;
    list.drop(game.id);
    parts.title.focus({ preventScroll: true });
  }

  return function render(sections) {
    for (const [node, games] of sections) drawRows(node, games, (game) => entryOf(game, remove));
    parts.more.hidden = !list.hasMore || Boolean(list.error);
    parts.failure.hidden = !list.error;
    setText(parts.error, list.error);
    if (isPlaced || !list.isLoaded) return;
    isPlaced = true;
    if (scroll) scrollTo(0, scroll);
  };
}

/**
 * @param {GameFacts} game
 * @param {(game: GameFacts) => void} remove
 */
function entryOf(game, remove) {
  const who = playersInWords(game);
  const demand = demandOf(game);
  const moves = game.move_count ?? /** @type {Game} */ (game).moves.length;
  const link = element(
    "a",
    { href: gameAddress(game.id), "data-route": "" },
    element("span", { class: "tokens" }, ...game.players.map(({ mark }) => tokenOf(game, mark))),
    element("b", {}, who),
    element("span", { class: game.needs_you ? "state urgent" : "state" }, demand ?? standingOf(game)),
    element("small", {}, `${boardInWords(game)} · ${counted(moves, "move")} · ${ago(game.updated_at)}`),
  );
  const entry = element("li", { class: "card" }, link);
  const removal = removalOf(game);
  if (removal) {
    const name = `${removal.verb} ${who}`;
    const button = element("button", { class: "quiet square", "data-icon": "bin", "aria-label": name, title: name });
    onPress(button, () => remove(game));
    entry.append(button);
  }
  return entry;
}

/** @param {string} time */
function ago(time) {
  const seconds = (serverNow() - Date.parse(time)) / 1000;
  const unit = TIME_UNITS.find(([, length]) => seconds >= length);
  return unit ? `${counted(Math.floor(seconds / unit[1]), unit[0])} ago` : "just now";
}
