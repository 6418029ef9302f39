// @ts-check
// A player's piece, as the board's look has it.

import { element, svgElement } from "../dom.js";
import { lookOf, plainColourOf } from "./look.js";
import { charactersOf, coloursOf, drawMark, isEmoji } from "./marks.js";

const LONGEST_INITIALS = 2;

/**
 * An emoji has colours of its own, which a player's colour would contradict.
 * @param {Setup} setup
 * @param {string | null | undefined} mark
 */
export function colourOf(setup, mark) {
  if (mark == null) return null;
  return plainColourOf(setup, mark) ?? (isEmoji(mark) ? "emoji" : coloursOf(setup.players).get(mark));
}

/**
 * @param {Setup} setup
 * @param {string} mark
 * @param {{brief: boolean}} options `brief` is for places where a long mark could not be read
 */
export function drawPiece(setup, mark, { brief }) {
  const look = lookOf(setup);
  const colour = colourOf(setup, mark);
  const kind = look === "stones" ? "stone" : "disc";
  if (plainColourOf(setup, mark)) return element("span", { class: kind, "data-colour": colour });
  const drawn = drawMark(mark, colour, { initials: brief || look === "discs" ? initialsOf(setup, mark) : null });
  return look === "discs" ? element("span", { class: kind, "data-colour": colour }, drawn) : drawn;
}

/**
 * @param {Setup} setup
 * @param {string} mark
 */
export function tokenOf(setup, mark) {
  const piece = drawPiece(setup, mark, { brief: true });
  return element("span", { class: "token", "data-colour": colourOf(setup, mark) }, piece);
}

/**
 * The shortest start of a mark that no other player's has: Ca, Co and C for Cat, Cow and C. Marks that begin alike
 * for longer are numbered.
 * @param {Setup} setup
 * @param {string} mark
 */
function initialsOf({ players }, mark) {
  const start = (/** @type {string} */ text, /** @type {number} */ length) =>
    charactersOf(text).slice(0, length).join("").toLowerCase();
  const marks = players.map((player) => player.mark).sort();
  for (let length = 1; length <= LONGEST_INITIALS; length += 1) {
    const alike = marks.filter((other) => start(other, length) === start(mark, length));
    if (alike.length === 1) return charactersOf(mark).slice(0, length).join("");
  }
  return `${charactersOf(mark)[0]}${marks.filter((other) => start(other, 1) === start(mark, 1)).indexOf(mark) + 1}`;
}

/**
 * The lines of a board of stones, with its star points, in units of one cell.
 * @param {Rules} rules
 */
export function drawLines({ rows, columns }) {
  const along = (/** @type {number} */ count) => Array.from({ length: count }, (_, index) => index + 0.5);
  const stars = (/** @type {number} */ count) => [3.5, count - 3.5];
  const points = stars(rows).flatMap((y) => stars(columns).map((x) => [x, y]));
  if (rows % 2 && columns % 2) points.push([columns / 2, rows / 2]);
  const d = [
    ...along(rows).map((y) => `M0.5 ${y}H${columns - 0.5}`),
    ...along(columns).map((x) => `M${x} 0.5V${rows - 0.5}`),
  ].join("");
  return svgElement(
    "svg",
    { class: "lines", viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": "true" },
    svgElement("path", { d }),
    ...points.map(([cx, cy]) => svgElement("circle", { cx, cy, r: 0.1 })),
  );
}
