// @ts-check
// The best-rated players of one game.

import { clubOf } from "../clubs/words.js";
import { element, mount, onPress, redraw, setText } from "../dom.js";
import { GAMES, PRESETS } from "../home/draft.js";
import { keepDrawn } from "../model.js";
import { send } from "../net/send.js";
import { boardInWords, titleOf } from "../phrases.js";
import { addressOf } from "../router.js";
import { Errand, openScreen } from "../screen.js";
import { account } from "../session/account.js";
import { rulesOf } from "../session/starting.js";
import { ratingInWords, sessionName } from "../words.js";

/** @typedef {Rating & {rank: number, session_id: string, name: string | null}} Ranked */

/**
 * A club's is on its own screen.
 * @param {Rules} rules
 * @param {string | null} pool
 */
export function leaderboardAddress(rules, pool) {
  const club = clubOf(pool);
  const screen = club ? { club: club.id } : { view: "leaderboard" };
  return addressOf({ ...screen, ...rulesOf(rules), ...(pool && !club ? { pool } : {}) });
}

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export function showLeaderboard(view, route, signal) {
  const parts = openScreen("leaderboard", view, route, "Leaderboards");
  ranking(parts.ranking, route.query, route.query.get("pool") || null, signal);
}

/**
 * Adds a pool's leaderboard for the game that the query names. Returns what reads it again.
 * @param {HTMLElement} parent
 * @param {URLSearchParams} query
 * @param {string | null} pool
 * @param {AbortSignal} signal
 */
export function ranking(parent, query, pool, signal) {
  const parts = mount("ranking", parent);
  const rules = rulesIn(query);
  const here = leaderboardAddress(rules, pool);
  const loading = new Errand();
  /** @type {Ranked[] | null} */
  let players = null;
  /** @type {Ranked | null} */
  let you = null;
  const load = () =>
    loading.run(async () => {
      ({ players, you } = await send(
        "GET",
        `v1/leaderboard?${new URLSearchParams({ ...asText(rules), pool: pool ?? "" })}`,
      ));
    });

  for (const preset of Object.values(GAMES)) {
    const href = leaderboardAddress(preset, pool);
    const attributes = { class: "button", href, "data-route": "", "aria-current": href === here ? "page" : null };
    parts.tabs.append(element("a", attributes, titleOf(preset)));
  }
  setText(parts.subject, `${boardInWords(rules)}${pool && !clubOf(pool) ? `, in the pool ${pool}` : ""}`);
  parts.play.href = addressOf({ ...rules, opponent: "stranger", mode: "rated", pool: pool ?? "" });
  onPress(parts.retry, load);

  function render() {
    const own = you?.session_id;
    const below = you && !players?.some((player) => player.session_id === own) ? [you] : [];
    parts.table.hidden = !players?.length;
    parts.empty.hidden = players?.length !== 0;
    parts.retry.hidden = !loading.error;
    setText(parts.error, loading.error);
    redraw(parts.players, [players, you], () =>
      [...(players ?? []), ...below].map((player) => row(player, player.session_id === own)),
    );
  }
  keepDrawn([loading], render, signal);
  account.follow({ onGame: (game) => game.rated && game.status === "finished" && load() }, signal);
  load();
  return load;
}

/** @param {URLSearchParams} query */
function rulesIn(query) {
  const { classic } = PRESETS;
  const measure = (/** @type {"rows" | "columns" | "win_length"} */ name) => Number(query.get(name)) || classic[name];
  const variant = query.get("variant") ?? classic.variant;
  return { rows: measure("rows"), columns: measure("columns"), win_length: measure("win_length"), variant };
}

/** @param {Rules} rules */
function asText(rules) {
  return Object.fromEntries(Object.entries(rules).map(([name, value]) => [name, String(value)]));
}

/**
 * @param {Ranked} player
 * @param {boolean} isOwn
 */
function row({ rank, session_id: id, name, rating, deviation, provisional, games }, isOwn) {
  return element(
    "tr",
    { class: isOwn ? "own" : null },
    element("td", { class: "place" }, String(rank)),
    element("th", { scope: "row" }, sessionName(id, name), ...(isOwn ? [" ", element("small", {}, "You")] : [])),
    element("td", { class: "key" }, ratingInWords(rating, provisional)),
    element("td", {}, `±${2 * deviation}`),
    element("td", {}, String(games)),
  );
}
