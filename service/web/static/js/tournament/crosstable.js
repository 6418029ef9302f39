// @ts-check
// Every result at a glance: a Swiss by round, and a round robin by opponent. Each score leads to its game.

import { element, redraw } from "../dom.js";
import { gameAddress } from "../router.js";
import { drawRows } from "../rows.js";
import { inHalves } from "../words.js";
import { entrantName, isSwiss } from "./words.js";

const MOST_UNFOLDED = 32;

/** @typedef {{opponent: string | null, games: {id: string, score: string, kind: string}[]}} Meeting null for a bye */

/**
 * @param {Parts} parts
 * @param {import("./live.js").LiveTournament} live
 */
export function crosstable(parts, live) {
  const swiss = isSwiss(live.tournament);
  parts.cross.open = live.tournament.entrant_count <= MOST_UNFOLDED;
  parts.cross.addEventListener("toggle", render);

  /** @param {Meeting | "self" | null} meeting */
  function cell(meeting) {
    if (meeting === null || meeting === "self") return element("td", { class: meeting });
    const { opponent, games } = meeting;
    const scores = games.map(({ id, score, kind }) => {
      const label = `${score} against ${opponent}: ${kind}`;
      return element(
        "a",
        { href: gameAddress(id), "data-route": "", "data-result": kind, "aria-label": label, title: label },
        score,
      );
    });
    const bye = element("span", {}, String(live.tournament.games_per_pairing));
    const name = swiss ? [element("small", {}, opponent ?? "Bye")] : [];
    return element("td", {}, ...(opponent === null ? [bye] : scores), ...name);
  }

  function render() {
    const { tournament, own } = live;
    parts.cross.hidden = tournament.round === 0;
    if (parts.cross.hidden || !parts.cross.open) return;
    const { standings } = tournament;
    const meetings = meetingsOf(live, swiss);
    const rounds = Array.from({ length: tournament.round }, (_, index) => String(index + 1));
    const keys = swiss ? rounds : standings.map((entrant) => entrant.session_id);
    const heads = swiss ? rounds.map((round) => `Round ${round}`) : standings.map(entrantName);
    redraw(parts.crossColumns, heads, () => [
      element("th", { scope: "col", class: "who" }, "Player"),
      ...heads.map((head) => element("th", { scope: "col", title: head }, element("span", {}, head))),
      element("th", { scope: "col" }, "Points"),
    ]);
    const rows = standings.map((entrant) => {
      const id = entrant.session_id;
      const cells = keys.map((key) =>
        key === id ? /** @type {const} */ ("self") : (meetings.get(`${id} ${key}`) ?? null),
      );
      return { id, name: entrantName(entrant), points: entrant.points, isOwn: entrant === own, cells };
    });
    drawRows(parts.crossRows, rows, ({ name, points, isOwn, cells }) =>
      element(
        "tr",
        { class: isOwn ? "own" : null },
        element("th", { scope: "row" }, name),
        ...cells.map(cell),
        element("td", { class: "key" }, inHalves(points)),
      ),
    );
  }
  return render;
}

/**
 * @param {import("./live.js").LiveTournament} live
 * @param {boolean} byRound
 * @returns {Map<string, Meeting>} by an entrant's id, and the round or the opponent's id
 */
function meetingsOf(live, byRound) {
  const meetings = new Map();
  for (const { round, first, second, games } of live.tournament.pairings) {
    [first, second].forEach((id, side) => {
      const other = side ? first : second;
      const results = games.map((game) => ({ id: game.id, ...resultIn(game, side) }));
      const key = `${id} ${byRound ? round : other}`;
      if (id && other && (live.entrant(id).struck || live.entrant(other).struck)) return;
      meetings.set(key, { opponent: other && live.nameOf(other), games: results });
    });
  }
  return meetings;
}

/**
 * @param {Pairing["games"][number]} game
 * @param {number} side
 */
function resultIn({ scores, void: isVoid }, side) {
  if (isVoid) return { score: "–", kind: "void" };
  if (scores === null) return { score: "•", kind: "under way" };
  return { score: inHalves(scores[side]), kind: ["lost", "drawn", "won"][scores[side] * 2] };
}
