// @ts-check
// Tells the reader, wherever they are, of games that need them or have news: in the title, the navigation, a notice
// and, if they have asked for it, a notification.

import { element, onPress, redraw, setAttribute, setText } from "../dom.js";
import { keep, recall } from "../kept.js";
import { keepDrawn } from "../model.js";
import { showError } from "../notices.js";
import { demandOf, playersInWords } from "../phrases.js";
import { gameAddress } from "../router.js";
import { sound } from "../sounds.js";
import { moveCountOf } from "../time.js";
import { setTitleCount } from "../title.js";
import { account } from "./account.js";
import { news } from "./news.js";
import { notify } from "./notifications.js";
import { seek } from "./seek.js";

const MOST_DISMISSALS = 200;
/** @type {string[]} */
let dismissed = recall("sessionStorage", "dismissed") ?? [];
/** @type {string[]} */
let announced = [];

/**
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export function showCalls({ query }, signal) {
  const gameId = query.get("game");
  const tournamentId = query.get("tournament");
  const screen = gameId ? null : tournamentId ? "tournaments" : (query.get("view") ?? "");
  for (const link of document.querySelectorAll("nav [data-view]")) {
    setAttribute(link, "aria-current", link.getAttribute("data-view") === screen ? "page" : null);
  }

  function render() {
    seek.seen(gameId);
    if (!document.hidden) news.read(gameId);
    const count = account.needing.length;
    setTitleCount(count);
    setText(document.getElementById("needing"), count ? String(count) : "");

    const all = calls();
    const fresh = all.filter(({ key }) => !announced.includes(key));
    announced = all.map(({ key }) => key);
    notify(fresh, all);
    // My games lists those that need the reader, but not the news. A tournament's screen has the reader's game in it.
    const onShow = account.needing.filter((game) => tournamentId && game.tournament_id === tournamentId);
    const unseen = all
      .filter((call) => !onShow.some((game) => game.id === call.id))
      .filter((call) => screen !== "games" || news.unread.includes(call))
      .filter(({ id, key }) => id !== gameId && !dismissed.includes(key));
    if (unseen.some((call) => fresh.includes(call))) sound("call");
    const seeking = seek.wish !== null && screen !== "stranger";
    const dismiss = () => {
      for (const { id } of unseen) news.read(id);
      dismissed = [...dismissed, ...unseen.map(({ key }) => key)].slice(-MOST_DISMISSALS);
      keep("sessionStorage", "dismissed", dismissed);
      render();
    };
    redraw(document.getElementById("calls"), [unseen, gameId, screen], () =>
      unseen.length ? [callToast(unseen, dismiss)] : [],
    );
    redraw(document.getElementById("seeking"), seeking, () => (seeking ? [seekingToast()] : []));
  }
  document.addEventListener("visibilitychange", render, { signal });
  keepDrawn([account, seek, news], render, signal);
}

/** @returns {Call[]} */
function calls() {
  const { found } = seek;
  const games = [...(found ? [found] : []), ...account.needing.filter((game) => game.id !== found?.id)];
  const demands = games.map((game) => {
    const what = game === found ? "An opponent is here" : (demandOf(game) ?? game.message);
    // Not by the version, or a request that comes and goes would call the reader to the same turn again.
    return { key: `${game.id} ${game.proposal?.id ?? moveCountOf(game)} ${what}`, id: game.id, what, who: playersInWords(game) };
  });
  return [...demands, ...news.unread.filter(({ id }) => !games.some((game) => game.id === id))];
}

/**
 * @param {Call[]} unseen
 * @param {() => void} dismiss
 */
function callToast([first, ...others], dismiss) {
  const close = element("button", { class: "quiet square", "data-icon": "close", "aria-label": "Not now" });
  onPress(close, dismiss);
  const detail = element("small", {}, others.length ? `${first.who}, and ${others.length} more` : first.who);
  const open = element("a", { class: "button", href: gameAddress(first.id), "data-route": "" }, "Go to game");
  return element("div", { class: "toast call" }, element("p", {}, first.what, " ", detail), open, close);
}

function seekingToast() {
  const stop = element("button", { class: "quiet" }, "Stop looking");
  onPress(stop, () => seek.cancel().catch(showError));
  return element("div", { class: "toast busy" }, element("p", {}, "Looking for an opponent"), stop);
}
