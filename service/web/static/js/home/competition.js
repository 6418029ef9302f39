// @ts-check
// An organiser's view of the games that they created with one tag: the standings and the games, live.

import { element, onPress, onSubmit, redraw, setText } from "../dom.js";
import { keepDrawn, Model } from "../model.js";
import { send } from "../net/send.js";
import { noteFailure } from "../notices.js";
import { addressOf, navigate } from "../router.js";
import { openScreen } from "../screen.js";
import { account } from "../session/account.js";
import { counted, sessionName } from "../words.js";
import { entries } from "./entries.js";
import { GameList } from "./list.js";

class Table extends Model {
  /** @type {Standings | null} */
  answer = null;
  error = "";
  #tag;
  #isLoading = false;
  #isStale = false;
  /** @type {Map<string, string>} */
  #statuses = new Map();

  /**
   * @param {string} tag
   * @param {AbortSignal} signal
   */
  constructor(tag, signal) {
    super();
    this.#tag = tag;
    const load = () => this.load();
    account.follow({ onGame: (game) => this.#hear(game), onRemoved: load, onGap: load }, signal);
    load();
  }

  /** One read at a time, however many games end at once. */
  async load() {
    this.#isStale = true;
    if (this.#isLoading) return;
    this.#isLoading = true;
    while (this.#isStale) {
      this.#isStale = false;
      try {
        this.answer = await send("GET", `v1/standings?${new URLSearchParams({ tag: this.#tag })}`);
        this.error = "";
      } catch (error) {
        noteFailure(this, error);
      }
      this.changed();
    }
    this.#isLoading = false;
  }

  /** @param {GameFacts} game */
  #hear(game) {
    const status = `${game.status} ${game.players.map((player) => player.session_id)}`;
    if (game.tag !== this.#tag || this.#statuses.get(game.id) === status) return;
    this.#statuses.set(game.id, status);
    this.load();
  }
}

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export function showCompetition(view, route, signal) {
  const tag = route.query.get("tag") ?? "";
  const parts = openScreen("competition", view, route, tag || "Competitions");
  setText(parts.title, tag || "Competitions");
  parts.chooser.hidden = Boolean(tag);
  parts.chosen.hidden = !tag;
  onSubmit(parts.chooser, parts.follow, () => navigate(addressOf({ view: "tag", tag: parts.tag.value.trim() })));
  if (!tag) return;

  const table = new Table(tag, signal);
  const list = new GameList({ tag }, signal);
  const renderEntries = entries(parts, list, signal);
  onPress(parts.retry, () => table.load());

  function render() {
    const rows = table.answer?.standings ?? [];
    const unfinished = table.answer?.unfinished;
    const isEmpty = list.isLoaded && list.games.length === 0 && rows.length === 0;
    parts.table.hidden = rows.length === 0;
    redraw(parts.standings, rows, () => rows.map(standingRow));
    const progress = unfinished ? `${counted(unfinished, "game")} still to finish. Open one to rule on it.` : "";
    const idle = isEmpty ? "You have created no game with this tag." : table.answer ? "Every game is over." : "";
    setText(parts.progress, isEmpty ? idle : table.error || progress || idle);
    renderEntries([[parts.list, list.games]]);
  }
  keepDrawn([table, list], render, signal);
}

/** @param {Standings["standings"][number]} row */
function standingRow({ session_id: id, name, played, won, drawn, lost, points }) {
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, sessionName(id, name)),
    ...[played, won, drawn, lost, points].map((count) => element("td", {}, String(count))),
  );
}
