// @ts-check
// The entrants before the start, and then their ranks, points and tie-breaks.

import { element, onPress, redraw, setText } from "../dom.js";
import { confirmed } from "../notices.js";
import { drawRows } from "../rows.js";
import { inHalves } from "../words.js";
import { entrantName, isSwiss, leavingInWords, takesEntries, tournamentPath } from "./words.js";

/** @typedef {{short: string, long: string, kind?: string, of: (entrant: Entrant) => string}} Column */

/** @type {Column} */
const POINTS = { short: "Points", long: "", kind: "key", of: ({ points }) => inHalves(points) };
/** @type {Column} */
const BUCHHOLZ = { short: "Bh", long: "Buchholz", of: ({ buchholz }) => String(buchholz) };
/** @type {Column} */
const BERGER = { short: "SB", long: "Sonneborn-Berger", of: (entrant) => String(entrant.sonneborn_berger) };
/** @type {Column} */
const TALLY = {
  short: "W–D–L",
  long: "Won, drawn, lost",
  kind: "minor",
  of: (row) => `${row.won}–${row.drawn}–${row.lost}`,
};
/** @type {Column} */
const WINS = { short: "Wins", long: "", of: ({ won }) => String(won) };

const TIE_BREAKS = {
  swiss:
    "Ties go by Buchholz (Bh), the sum of your opponents’ points, and then by Sonneborn-Berger (SB), in which each " +
    "opponent’s points count as much as you scored against them. Rounds not played count as FIDE’s rules say.",
  roundRobin:
    "Ties go by Sonneborn-Berger (SB), in which each opponent’s points count as much as you scored against them, and " +
    "then by wins.",
};

/**
 * @param {Parts} parts
 * @param {import("./live.js").LiveTournament} live
 */
export function standings(parts, live) {
  const swiss = isSwiss(live.tournament);
  parts.csv.href = tournamentPath(live.id, "/standings.csv");
  setText(parts.tieBreaks, swiss ? TIE_BREAKS.swiss : TIE_BREAKS.roundRobin);

  /** @param {Entrant} entrant */
  async function remove(entrant) {
    const detail =
      live.tournament.status === "open"
        ? "They can enter again if they have the invite."
        : `They ${leavingInWords(live.tournament)}`;
    if (!(await confirmed({ title: `Remove ${entrantName(entrant)}?`, detail, yes: "Yes, remove" }, live.signal)))
      return;
    await live.withdraw(entrant.session_id);
    parts.standingsTitle.focus({ preventScroll: true });
  }

  /**
   * @param {Entrant} entrant
   * @param {boolean} bringsBack
   */
  function control(entrant, bringsBack) {
    const id = entrant.session_id;
    const name = `${bringsBack ? "Bring back" : "Remove"} ${entrantName(entrant)}`;
    const button = element("button", {
      class: "quiet",
      "data-icon": bringsBack ? "plus" : "close",
      "aria-label": name,
      title: name,
    });
    const bringBack = () => live.run(() => live.send("POST", "/entrants", { session_id: id }));
    onPress(button, () => (bringsBack ? bringBack() : remove(entrant)));
    return button;
  }

  return function render() {
    const { tournament, own } = live;
    const { status } = tournament;
    const isOpen = status === "open";
    const columns = isOpen ? [] : swiss ? [POINTS, BUCHHOLZ, BERGER, TALLY] : [POINTS, BERGER, WINS, TALLY];
    const manages = tournament.created_by_you && status !== "finished";
    setText(parts.standingsTitle, isOpen ? "Entrants" : status === "finished" ? "Final standings" : "Standings");
    parts.table.hidden = tournament.standings.length === 0;
    parts.nobody.hidden = tournament.standings.length > 0;
    parts.tieBreaks.hidden = parts.csv.hidden = isOpen;
    parts.csv.download = `${tournament.name}.csv`;
    redraw(parts.columns, [isOpen, manages], () => headOf(columns, manages));
    const rows = tournament.standings.map((entrant, index) => ({
      id: entrant.session_id,
      entrant,
      place: isOpen ? index + 1 : entrant.rank,
      isOwn: entrant === own,
      controls: [
        ...((entrant.withdrawn || entrant.paused) && takesEntries(tournament) ? [true] : []),
        ...(entrant.withdrawn ? [] : [false]),
      ],
      status,
    }));
    drawRows(parts.standings, rows, ({ entrant, place, isOwn, controls }) => {
      const remarks = [
        isOwn && "You",
        entrant.level && `Bot, level ${entrant.level}`,
        entrant.withdrawn && (entrant.struck ? "Withdrawn, games not counted" : "Withdrawn"),
        entrant.paused && status !== "finished" && "Paused",
      ]
        .filter(Boolean)
        .join(", ");
      return element(
        "tr",
        { class: isOwn ? "own" : null, "data-medal": status === "finished" && place <= 3 ? place : null },
        element("td", { class: "place" }, element("span", {}, String(place))),
        element("th", { scope: "row" }, entrantName(entrant), ...(remarks ? [" ", element("small", {}, remarks)] : [])),
        ...columns.map(({ kind, of }) => element("td", { class: kind }, of(entrant))),
        ...(manages ? [element("td", { class: "control" }, ...controls.map((each) => control(entrant, each)))] : []),
      );
    });
  };
}

/**
 * @param {Column[]} columns
 * @param {boolean} manages
 */
function headOf(columns, manages) {
  return [
    element("th", { scope: "col", class: "place" }, "#"),
    element("th", { scope: "col", class: "who" }, "Player"),
    ...columns.map(({ short, long, kind }) =>
      element("th", { scope: "col", class: kind }, long ? element("abbr", { title: long }, short) : short),
    ),
    ...(manages ? [element("th", { scope: "col" }, element("span", { class: "unseen" }, "Manage"))] : []),
  ];
}
