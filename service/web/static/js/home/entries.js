// @ts-check
// A list of games as rows, with what to do when it is long or did not load.

import { serverNow } from "../api.js";
import { element, onPress, setText } from "../dom.js";
import { boardInWords, demandOf, playersInWords, resultOf } from "../phrases.js";
import { gameAddress } from "../router.js";
import { drawRows } from "../rows.js";
import { awaitsDrawAnswer, isInCompetition, playerOf } from "../seats.js";
import { news } from "../session/news.js";
import { clockOf, moveCountOf } from "../time.js";
import { counted, duration, signed } from "../words.js";
import { removalOf, takeOffList } from "./removal.js";
import { Thumbnails } from "./thumbnails.js";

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
  const thumbnails = new Thumbnails(signal);
  /** @type {[HTMLElement, GameFacts[]][]} */
  let shown = [];
  const tick = () => shown.forEach(([node, games]) => games.forEach((game, row) => showClock(node.children[row], game)));
  const ticking = setInterval(tick, 1000);
  signal.addEventListener("abort", () => clearInterval(ticking));
  onPress(parts.retry, () => list.load());
  onPress(parts.more, async () => {
    const count = parts.list.childElementCount;
    await list.showMore();
    parts.list.children[count]?.querySelector("a").focus();
  });

  /** @param {GameFacts} game */
  async function remove(game) {
    if (!(await takeOffList(game, signal))) return;
    list.drop(game.id);
    parts.title.focus({ preventScroll: true });
  }

  return function render(sections) {
    for (const [node, games] of sections) {
      const rows = games.map((game) => ({ ...game, withdrawal: news.withdrawalFrom(game) }));
      drawRows(node, rows, (game) => entryOf(game, thumbnails, remove));
    }
    shown = sections;
    tick();
    parts.more.hidden = !list.hasMore || Boolean(list.error);
    parts.failure.hidden = !list.error;
    setText(parts.error, list.error);
    if (isPlaced || !list.isLoaded) return;
    isPlaced = true;
    if (scroll) scrollTo(0, scroll);
  };
}

/**
 * @param {import("../session/news.js").Seen} game
 * @param {Thumbnails} thumbnails
 * @param {(game: GameFacts) => void} remove
 */
function entryOf(game, thumbnails, remove) {
  const who = playersInWords(game);
  const demand = demandOf(game);
  const change = game.players.find((player) => player.yours)?.rating?.change ?? null;
  const outcome = `${resultOf(game)}${change === null ? "" : ` (${signed(change)})`}`;
  const kind = game.tournament_id ? "Tournament" : isInCompetition(game) ? "Competition" : game.rated && "Rated";
  const facts = [kind, game.event, boardInWords(game), counted(moveCountOf(game), "move"), game.played_on ?? ago(game.updated_at)];
  const link = element(
    "a",
    { href: gameAddress(game.id), "data-route": "" },
    thumbnails.draw(game),
    element("b", {}, who),
    element("span", { class: game.needs_you || awaitsDrawAnswer(game) ? "state urgent" : "state" }, demand ?? game.withdrawal ?? outcome),
    element("small", {}, facts.filter(Boolean).join(" · ")),
    element("span", { class: "clock" }),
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

/**
 * The clock of the player to move.
 * @param {Element} entry
 * @param {GameFacts} game
 */
function showClock(entry, game) {
  const clock = game.to_act === null ? null : clockOf(game, playerOf(game, game.to_act), serverNow());
  const face = entry.querySelector(".clock");
  setText(face, clock ? duration(Math.max(1, Math.ceil(clock.seconds))) : "");
  face?.classList.toggle("running", Boolean(clock?.running) && game.needs_you);
}

/** @param {string} time */
export function ago(time) {
  const seconds = (serverNow() - Date.parse(time)) / 1000;
  const unit = TIME_UNITS.find(([, length]) => seconds >= length);
  return unit ? `${counted(Math.floor(seconds / unit[1]), unit[0])} ago` : "just now";
}
