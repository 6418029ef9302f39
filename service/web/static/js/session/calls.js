// @ts-check
// Tells the reader, wherever they are, of games that need them or have news: in the title, the navigation, a notice
// and, if they have asked for it, a notification.

import { serverNow } from "../api.js";
import { element, onPress, redraw, setAttribute, setText } from "../dom.js";
import { keep, recall } from "../kept.js";
import { keepDrawn } from "../model.js";
import { showError } from "../notices.js";
import { demandOf, playersInWords } from "../phrases.js";
import { gameAddress } from "../router.js";
import { sound } from "../sounds.js";
import { moveCountOf } from "../time.js";
import { setTitleCount } from "../title.js";
import { following } from "../tournament/following.js";
import { duration } from "../words.js";
import { account } from "./account.js";
import { news } from "./news.js";
import { notify } from "./notifications.js";
import { seek } from "./seek.js";

const MOST_DISMISSALS = 200;
const TICK_MS = 250;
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
  const view = query.get("club") ? "clubs" : (query.get("view") ?? "");
  const screen = gameId ? null : tournamentId ? "tournaments" : view;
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
    // My games lists those that need the reader, but neither the news nor a deadline.
    const unseen = all
      .filter((call) => screen !== "games" || call.deadline || !account.needing.some(({ id }) => id === call.id))
      .filter(({ id, key }) => id !== gameId && !dismissed.includes(key));
    if (unseen.some((call) => fresh.includes(call))) sound("call");
    const seeking = seek.wish !== null && screen !== "stranger";
    const dismiss = () => {
      const calls = unseen.filter(({ deadline }) => !deadline);
      for (const { id } of calls) [news, following].forEach((source) => source.read(id));
      dismissed = [...dismissed, ...calls.map(({ key }) => key)].slice(-MOST_DISMISSALS);
      keep("sessionStorage", "dismissed", dismissed);
      render();
    };
    redraw(document.getElementById("calls"), [unseen, gameId, screen], () =>
      unseen.length ? [callToast(unseen, dismiss)] : [],
    );
    showTimeLeft();
    redraw(document.getElementById("seeking"), seeking, () => (seeking ? [seekingToast()] : []));
  }
  document.addEventListener("visibilitychange", render, { signal });
  const ticking = setInterval(showTimeLeft, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  keepDrawn([account, seek, news, following], render, signal);
}

function showTimeLeft() {
  const timer = document.querySelector("#calls time");
  if (!(timer instanceof HTMLTimeElement)) return;
  const seconds = (Date.parse(timer.dateTime) - serverNow()) / 1000;
  setText(timer, `${duration(Math.max(0, Math.ceil(seconds)))} left`);
}

/** @returns {Call[]} */
function calls() {
  const { found } = seek;
  const games = [...(found ? [found] : []), ...account.needing.filter((game) => game.id !== found?.id)];
  const demands = games.map((game) => {
    const what = game === found ? "An opponent is here" : (demandOf(game) ?? game.message);
    // Not by the version, or a request that comes and goes would call the reader to the same turn again.
    const key = `${game.id} ${game.proposal?.id ?? moveCountOf(game)} ${what}`;
    return { key, id: game.id, what, who: playersInWords(game), deadline: game.tournament_id && game.deadline };
  });
  demands.sort((one, other) => Number(!one.deadline) - Number(!other.deadline));
  return [...demands, ...following.unread, ...news.unread.filter(({ id }) => !games.some((game) => game.id === id))];
}

/**
 * @param {Call[]} unseen
 * @param {() => void} dismiss
 */
function callToast([first, ...others], dismiss) {
  const close = element("button", { class: "quiet square", "data-icon": "close", "aria-label": "Not now" });
  onPress(close, dismiss);
  const detail = element("small", {}, others.length ? `${first.who}, and ${others.length} more` : first.who);
  const href = first.address ?? gameAddress(first.id);
  const open = element("a", { class: "button", href, "data-route": "" }, first.address ? "See table" : "Go to game");
  const words = element("p", {}, first.what, " ", detail);
  if (!first.deadline) return element("div", { class: "toast call" }, words, open, close);
  // As a timer, it is not read out at every tick.
  const timer = element("time", { role: "timer", datetime: first.deadline });
  return element("div", { class: "toast call timed" }, words, timer, open);
}

function seekingToast() {
  const stop = element("button", { class: "quiet" }, "Stop looking");
  onPress(stop, () => seek.cancel().catch(showError));
  return element("div", { class: "toast busy" }, element("p", {}, "Looking for an opponent"), stop);
}
