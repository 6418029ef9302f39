// @ts-check
// The tournaments that the reader made or entered.

import { element, onPress, setText } from "../dom.js";
import { ago } from "../home/entries.js";
import { thumbnailOf } from "../home/thumbnails.js";
import { keepDrawn } from "../model.js";
import { send } from "../net/send.js";
import { drawRows } from "../rows.js";
import { Errand, openScreen } from "../screen.js";
import { counted } from "../words.js";
import { stageOf, systemOf, tournamentAddress } from "./words.js";

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} signal
 */
export function showTournaments(view, route, signal) {
  tournamentList(openScreen("tournaments", view, route, "Tournaments"), "v1/tournaments", signal);
}

/**
 * @param {Parts} parts
 * @param {string} path of the reader's tournaments, or of a club's
 * @param {AbortSignal} signal
 */
export function tournamentList(parts, path, signal) {
  const loading = new Errand();
  /** @type {TournamentOverview[]} */
  const all = [];
  /** @type {string | null} null after the last page */
  let cursor = "";

  function load() {
    if (loading.busy) return;
    loading.run(async () => {
      const page = await send("GET", `${path}?${new URLSearchParams({ cursor: cursor ?? "" })}`);
      all.push(...page.tournaments);
      cursor = page.next_cursor;
    });
  }
  onPress(parts.more, load);
  onPress(parts.retry, load);

  function render() {
    drawRows(parts.list, all, entryOf);
    parts.empty.hidden = cursor !== null || all.length > 0;
    parts.more.hidden = !cursor || Boolean(loading.error);
    parts.failure.hidden = !loading.error;
    setText(parts.error, loading.error);
  }
  keepDrawn([loading], render, signal);
  load();
}

/** @param {TournamentOverview} tournament */
function entryOf(tournament) {
  // Only a club's list gives others the invite, and it does not say who has entered.
  const invite = (!tournament.created_by_you && tournament.invite) || undefined;
  const role = tournament.created_by_you ? "You organise it" : invite ? "For members" : "You entered";
  const facts = [systemOf(tournament), counted(tournament.entrant_count, "entrant"), ago(tournament.created_at)];
  const link = element(
    "a",
    { href: tournamentAddress(tournament.id, invite), "data-route": "" },
    thumbnailOf(tournament.game, []),
    element("b", {}, tournament.name),
    element(
      "span",
      { class: tournament.status === "running" ? "state urgent" : "state" },
      `${stageOf(tournament)} · ${role}`,
    ),
    element("small", {}, facts.join(" · ")),
  );
  return element("li", { class: "card" }, link);
}
