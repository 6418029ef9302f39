// @ts-check
// A tournament's screen, for its organiser, its entrants and anybody who watches.

import { copyLink } from "../clipboard.js";
import { element, onPress, redraw, setText } from "../dom.js";
import { keepDrawn } from "../model.js";
import { refusalInWords } from "../refusals.js";
import { openScreen, showDeadEnd } from "../screen.js";
import { account } from "../session/account.js";
import { crosstable } from "./crosstable.js";
import { entryForm, ownCard } from "./entrant.js";
import { following } from "./following.js";
import { LiveTournament } from "./live.js";
import { arrangements, controls, invite } from "./organiser.js";
import { pairings } from "./pairings.js";
import { standings } from "./standings.js";
import { progressOf, termsOf, tournamentAddress, winnersOf } from "./words.js";

const PANELS = [heading, controls, invite, arrangements, entryForm, ownCard, standings, pairings, crosstable];

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {AbortSignal} routeSignal
 */
export function showTournament(view, route, routeSignal) {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  routeSignal.addEventListener("abort", () => lifetime.abort());
  const live = new LiveTournament(route.query.get("tournament") ?? "", signal);
  /** @type {(() => void) | null} */
  let renderScreen = null;
  live.poll();
  following.include(live);
  if (route.moved) following.read(live.id);

  function render() {
    if (live.isGone) {
      lifetime.abort();
      showDeadEnd(view, "There is no such tournament", refusalInWords(404, { code: "tournament_not_found" }));
    } else if (live.isLoaded) {
      renderScreen ??= build(view, route, live);
      renderScreen();
    }
  }
  keepDrawn([live, account], render, signal);
}

/**
 * @param {HTMLElement} view
 * @param {Route} route
 * @param {LiveTournament} live
 */
function build(view, route, live) {
  const parts = openScreen("tournament", view, route, live.tournament.name);
  const panels = PANELS.map((create) => create(parts, live, route));
  return function render() {
    const focused = document.activeElement;
    for (const renderPanel of panels) renderPanel();
    // A control that has gone must not take the keyboard's place on the page with it.
    if (focused?.closest("[hidden]")) parts.title.focus({ preventScroll: true });
  };
}

/**
 * @param {Parts} parts
 * @param {LiveTournament} live
 */
function heading(parts, live) {
  onPress(parts.share, () => copyLink(tournamentAddress(live.id), "Link copied. Anyone who has it can watch."));
  return function render() {
    const { tournament } = live;
    const terms = termsOf(tournament);
    parts.root.dataset.status = tournament.status;
    setText(parts.title, tournament.name);
    setText(parts.progress, progressOf(tournament));
    setText(parts.error, live.error);
    redraw(parts.terms, terms, () => terms.map((term) => element("li", {}, term)));
    parts.victory.hidden = tournament.status !== "finished" || !tournament.standings.some(({ points }) => points);
    if (!parts.victory.hidden) setText(parts.winners, winnersOf(tournament));
  };
}
